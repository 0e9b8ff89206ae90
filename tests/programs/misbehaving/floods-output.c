// expect: output-limit
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(void) { for (;;) puts("the same line, again and again and again"); }
