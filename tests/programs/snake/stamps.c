// expect: wrong-answer
// A cell holds the second at which the head came. The first cell gets none, so it is never hit.
#include <stdio.h>

int came[100][100];
char turn[10200];

int main(void) {
    int n, count, r, c;
    scanf("%d %d", &n, &count);
    while (count--) {
        scanf("%d %d", &r, &c);
        came[r - 1][c - 1] = -1;
    }
    scanf("%d", &count);
    while (count--) {
        scanf("%d", &r);
        scanf(" %c", &turn[r]);
    }
    int second = 1, length = 1, down = 0, right = 1;
    for (r = 0, c = 1; r >= 0 && c >= 0 && r < n && c < n; r += down, c += right, second++) {
        if (came[r][c] > 0 && second - came[r][c] <= length) break;
        if (came[r][c] < 0) length++;
        came[r][c] = second;
        int was = down;
        if (turn[second] == 'D') down = right, right = -was;
        if (turn[second] == 'L') down = -right, right = was;
    }
    printf("%d\n", second);
}
