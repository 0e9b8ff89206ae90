// expect: accepted
#include <stdio.h>

int n, m, best;
int map[8][8], tmp[8][8];
int dr[4] = {-1, 0, 1, 0};
int dc[4] = {0, 1, 0, -1};

void spread(int r, int c) {
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d];
        int nc = c + dc[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        if (tmp[nr][nc] != 0) continue;
        tmp[nr][nc] = 2;
        spread(nr, nc);
    }
}

int safe(void) {
    int cnt = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) tmp[i][j] = map[i][j];
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (map[i][j] == 2) spread(i, j);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (tmp[i][j] == 0) cnt++;
    return cnt;
}

void build(int start, int walls) {
    if (walls == 3) {
        int cnt = safe();
        if (cnt > best) best = cnt;
        return;
    }
    for (int i = start; i < n * m; i++) {
        int r = i / m;
        int c = i % m;
        if (map[r][c] != 0) continue;
        map[r][c] = 1;
        build(i + 1, walls + 1);
        map[r][c] = 0;
    }
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &map[i][j]);
    build(0, 0);
    printf("%d\n", best);
    return 0;
}
