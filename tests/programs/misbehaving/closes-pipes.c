// expect: time-limit
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(void) { close(0); close(1); close(2); sleep(1000); }
