// expect: time-limit
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(void) { for (;;) fputs("the same line, again and again and again\n", stderr); }
