// expect: accepted
// A walk of four cells, and the T as a plus without one arm.
#include <stdio.h>

int N, M, ans, p[502][502], used[502][502];
int dy[4] = {-1, 0, 1, 0}, dx[4] = {0, 1, 0, -1};

int inside(int y, int x) { return y >= 1 && y <= N && x >= 1 && x <= M; }

void walk(int y, int x, int depth, int sum) {
    if (depth == 4) { if (sum > ans) ans = sum; return; }
    used[y][x] = 1;
    for (int d = 0; d < 4; d++) {
        int ny = y + dy[d], nx = x + dx[d];
        if (inside(ny, nx) && !used[ny][nx]) walk(ny, nx, depth + 1, sum + p[ny][nx]);
    }
    used[y][x] = 0;
}

void tee(int y, int x) {
    int arms = 0, sum = p[y][x], least = 1000;
    for (int d = 0; d < 4; d++) {
        if (!inside(y + dy[d], x + dx[d])) continue;
        int v = p[y + dy[d]][x + dx[d]];
        arms++;
        sum += v;
        if (v < least) least = v;
    }
    if (arms == 4) sum -= least;
    if (arms >= 3 && sum > ans) ans = sum;
}

int main(void) {
    scanf("%d %d", &N, &M);
    for (int y = 1; y <= N; y++) for (int x = 1; x <= M; x++) scanf("%d", &p[y][x]);
    for (int y = 1; y <= N; y++)
        for (int x = 1; x <= M; x++) {
            walk(y, x, 1, p[y][x]);
            tee(y, x);
        }
    printf("%d\n", ans);
}
