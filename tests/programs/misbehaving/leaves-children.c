// expect: wrong-answer
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(void) {
    if (!fork()) sleep(1000);
    if (!fork()) { setsid(); sleep(1000); }
    if (!fork()) { setsid(); close(1); close(2); sleep(1000); }
    fclose(fopen("litter.txt", "w"));
    usleep(20000);
    puts("-1");
}
