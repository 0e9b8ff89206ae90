// expect: wrong-answer
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(void) { fputs("\033[2J\033]0;title\a\xc2\x9b</pre><script>alert(1)</script>", stdout); for (int i = 0; i < 256; i++) putchar(i); }
