// expect: runtime-error
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int down(int depth) { volatile int frame[256] = {depth}; return down(depth + 1) + frame[0]; }
int main(void) { return down(0); }
