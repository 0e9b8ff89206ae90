// expect: accepted
#include <stdio.h>
#include <string.h>

#define EMPTY -2

int n, m, a[20][20], seen[20][20], tmp[20][20];
int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};

typedef struct { int size, rainbow, row, col, r[400], c[400]; } Group;
Group g, best;

void bfs(int sr, int sc) {
    int color = a[sr][sc];
    g.size = 1; g.rainbow = 0; g.r[0] = sr; g.c[0] = sc;
    g.row = sr; g.col = sc;
    seen[sr][sc] = 1;
    for (int h = 0; h < g.size; h++) {
        int r = g.r[h], c = g.c[h];
        if (a[r][c] == 0) g.rainbow++;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nc < 0 || nr >= n || nc >= n || seen[nr][nc]) continue;
            if (a[nr][nc] != color && a[nr][nc] != 0) continue;
            seen[nr][nc] = 1;
            g.r[g.size] = nr; g.c[g.size] = nc; g.size++;
        }
    }
    for (int i = 0; i < g.size; i++) if (a[g.r[i]][g.c[i]] == 0) seen[g.r[i]][g.c[i]] = 0;
}

int better(void) {
    if (g.size != best.size) return g.size > best.size;
    if (g.rainbow != best.rainbow) return g.rainbow > best.rainbow;
    if (g.row != best.row) return g.row > best.row;
    return g.col > best.col;
}

void gravity(void) {
    for (int c = 0; c < n; c++)
        for (int r = n - 2; r >= 0; r--) {
            if (a[r][c] < 0) continue;
            int k = r;
            while (k + 1 < n && a[k + 1][c] == EMPTY) k++;
            if (k != r) { a[k][c] = a[r][c]; a[r][c] = EMPTY; }
        }
}

void rotate(void) {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) tmp[r][c] = a[c][n - 1 - r];
    memcpy(a, tmp, sizeof a);
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &a[r][c]);
    int score = 0;
    while (1) {
        memset(seen, 0, sizeof seen);
        best.size = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                if (a[r][c] <= 0 || seen[r][c]) continue;
                bfs(r, c);
                if (g.size >= 2 && (best.size == 0 || better())) best = g;
            }
        if (best.size == 0) break;
        for (int i = 0; i < best.size; i++) a[best.r[i]][best.c[i]] = EMPTY;
        score += best.size * best.size;
        gravity();
        rotate();
        gravity();
    }
    printf("%d\n", score);
    return 0;
}
