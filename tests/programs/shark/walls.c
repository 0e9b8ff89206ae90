// expect: accepted
// A wall of black around the board, a recursive search, and a second search to erase.
#include <stdio.h>

int N, M, map[22][22], mark[22][22][6], stamp, cnt, rb;

void dfs(int y, int x, int k) {
    if (mark[y][x][k] == stamp) return;
    if (map[y][x] != k && map[y][x] != 0) return;
    mark[y][x][k] = stamp;
    cnt += 1;
    if (map[y][x] == 0) rb += 1;
    dfs(y - 1, x, k); dfs(y + 1, x, k); dfs(y, x - 1, k); dfs(y, x + 1, k);
}

void erase(int y, int x, int k) {
    if (map[y][x] != k && map[y][x] != 0) return;
    map[y][x] = 9;
    erase(y - 1, x, k); erase(y + 1, x, k); erase(y, x - 1, k); erase(y, x + 1, k);
}

void drop(void) {
    for (int x = 1; x <= N; x++) {
        int floor = N;
        for (int y = N; y >= 1; y--) {
            int v = map[y][x];
            if (v == -1) floor = y - 1;
            else if (v != 9) { map[y][x] = 9; map[floor][x] = v; floor--; }
        }
    }
}

void turn(void) {
    for (int y = 1; y <= N / 2; y++)
        for (int x = y; x <= N - y; x++) {
            int t = map[y][x];
            map[y][x] = map[x][N + 1 - y];
            map[x][N + 1 - y] = map[N + 1 - y][N + 1 - x];
            map[N + 1 - y][N + 1 - x] = map[N + 1 - x][y];
            map[N + 1 - x][y] = t;
        }
}

int main(void) {
    int total = 0;
    scanf("%d %d", &N, &M);
    for (int y = 0; y <= N + 1; y++) for (int x = 0; x <= N + 1; x++) map[y][x] = -1;
    for (int y = 1; y <= N; y++) for (int x = 1; x <= N; x++) scanf("%d", &map[y][x]);
    for (;;) {
        int bc = 0, br = 0, by = 0, bx = 0;
        stamp++;
        for (int y = 1; y <= N; y++)
            for (int x = 1; x <= N; x++) {
                if (map[y][x] < 1 || map[y][x] > M) continue;
                cnt = 0; rb = 0;
                dfs(y, x, map[y][x]);
                if (cnt > bc || (cnt == bc && rb >= br)) { bc = cnt; br = rb; by = y; bx = x; }
            }
        if (bc < 2) break;
        total += bc * bc;
        erase(by, bx, map[by][bx]);
        drop(); turn(); drop();
    }
    printf("%d\n", total);
}
