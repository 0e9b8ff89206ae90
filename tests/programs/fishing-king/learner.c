// expect: accepted
#include <stdio.h>
#include <string.h>

typedef struct { int s, d, z; } Shark;
int n, m, k;
Shark sea[101][101], next[101][101];
int dr[] = {0, -1, 1, 0, 0}, dc[] = {0, 0, 0, 1, -1}, back[] = {0, 2, 1, 4, 3};

void swim(void) {
    memset(next, 0, sizeof next);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            Shark s = sea[i][j];
            if (s.z == 0) continue;
            int r = i, c = j;
            int steps = s.s % (s.d <= 2 ? 2 * (n - 1) : 2 * (m - 1));
            while (steps > 0) {
                int room = s.d == 1 ? r - 1 : s.d == 2 ? n - r : s.d == 3 ? m - c : c - 1;
                int go = steps < room ? steps : room;
                r += dr[s.d] * go;
                c += dc[s.d] * go;
                steps -= go;
                if (steps > 0) s.d = back[s.d];
            }
            if (next[r][c].z < s.z) next[r][c] = s;
        }
    memcpy(sea, next, sizeof sea);
}

int main(void) {
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 0; i < k; i++) {
        int r, c;
        scanf("%d %d", &r, &c);
        scanf("%d %d %d", &sea[r][c].s, &sea[r][c].d, &sea[r][c].z);
    }
    int total = 0;
    for (int c = 1; c <= m; c++) {
        for (int r = 1; r <= n; r++)
            if (sea[r][c].z > 0) {
                total += sea[r][c].z;
                sea[r][c].z = 0;
                break;
            }
        swim();
    }
    printf("%d\n", total);
    return 0;
}
