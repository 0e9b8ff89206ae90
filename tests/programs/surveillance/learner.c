// expect: accepted
#include <stdio.h>

int n, m, cams;
int map[8][8], seen[8][8];
int cr[8], cc[8];
int dr[4] = {-1, 0, 1, 0};
int dc[4] = {0, 1, 0, -1};
int best = 100;

void look(int r, int c, int d, int add) {
    int nr = r + dr[d];
    int nc = c + dc[d];
    while (nr >= 0 && nr < n && nc >= 0 && nc < m) {
        if (map[nr][nc] == 6) break;
        seen[nr][nc] += add;
        nr += dr[d];
        nc += dc[d];
    }
}

void watch(int r, int c, int d, int add) {
    int kind = map[r][c];
    look(r, c, d, add);
    if (kind >= 3) look(r, c, (d + 1) % 4, add);
    if (kind == 2 || kind >= 4) look(r, c, (d + 2) % 4, add);
    if (kind == 5) look(r, c, (d + 3) % 4, add);
}

void dfs(int k) {
    if (k == cams) {
        int cnt = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (map[i][j] == 0 && seen[i][j] == 0) cnt++;
        if (cnt < best) best = cnt;
        return;
    }
    for (int d = 0; d < 4; d++) {
        watch(cr[k], cc[k], d, 1);
        dfs(k + 1);
        watch(cr[k], cc[k], d, -1);
    }
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            scanf("%d", &map[i][j]);
            if (map[i][j] >= 1 && map[i][j] <= 5) {
                cr[cams] = i;
                cc[cams] = j;
                cams++;
            }
        }
    }
    dfs(0);
    printf("%d\n", best);
    return 0;
}
