// expect: runtime-error
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(void) { fputs("last words\n", stderr); abort(); }
