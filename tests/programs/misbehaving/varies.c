// expect: wrong-answer
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(void) { printf("%d\n", (int)getpid()); }
