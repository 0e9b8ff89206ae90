// expect: accepted
#include <stdio.h>

int n, m, room[50][50];
int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};

int main(void) {
    int r, c, d, count = 0;
    scanf("%d %d %d %d %d", &n, &m, &r, &c, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &room[i][j]);
    while (1) {
        if (room[r][c] == 0) {
            room[r][c] = 2;
            count++;
        }
        int moved = 0;
        for (int i = 0; i < 4 && !moved; i++) {
            d = (d + 3) % 4;
            int nr = r + dr[d], nc = c + dc[d];
            if (room[nr][nc] == 0) {
                r = nr;
                c = nc;
                moved = 1;
            }
        }
        if (moved) continue;
        r -= dr[d];
        c -= dc[d];
        if (room[r][c] == 1) break;
    }
    printf("%d\n", count);
    return 0;
}
