// expect: accepted
// A search from every block, an anchor that is worked out, and columns rebuilt from a buffer.
#include <cstdio>

const int GONE = 100;
int n, m;
struct Board { int at[21][21]; } board;
struct Info {
    int blocks, rainbows, x, y;
    bool beats(const Info& o) const {
        if (blocks == o.blocks) {
            if (rainbows == o.rainbows) return x == o.x ? y > o.y : x > o.x;
            return rainbows > o.rainbows;
        }
        return blocks > o.blocks;
    }
};

Info take(Board& from, int sx, int sy) {
    const int step[] = {0, 1, 0, -1, 0};
    int stack[1700], top = 0, color = from.at[sx][sy];
    Info info = {0, 0, n, n};
    stack[top++] = sx * 32 + sy;
    while (top > 0) {
        top--;
        int x = stack[top] / 32, y = stack[top] % 32, v = from.at[x][y];
        if (v != color && v != 0) continue;
        from.at[x][y] = GONE;
        info.blocks++;
        if (v == 0) info.rainbows++;
        else if (x < info.x || (x == info.x && y < info.y)) { info.x = x; info.y = y; }
        for (int d = 0; d < 4; d++) {
            int nx = x + step[d], ny = y + step[d + 1];
            if (0 <= nx && nx < n && 0 <= ny && ny < n) stack[top++] = nx * 32 + ny;
        }
    }
    return info;
}

void pull() {
    for (int y = 0; y < n; y++) {
        int held[21], count = 0;
        for (int x = 0; x <= n; x++) {
            if (x == n || board.at[x][y] == -1) {
                for (int k = 0; k < count; k++) board.at[x - count + k][y] = held[k];
                count = 0;
            } else if (board.at[x][y] != GONE) {
                held[count++] = board.at[x][y];
                board.at[x][y] = GONE;
            }
        }
    }
}

int main() {
    scanf("%d %d", &n, &m);
    for (int x = 0; x < n; x++) for (int y = 0; y < n; y++) scanf("%d", &board.at[x][y]);
    int sum = 0;
    while (true) {
        Info best = {0, 0, 0, 0};
        for (int x = 0; x < n; x++)
            for (int y = 0; y < n; y++)
                if (board.at[x][y] > 0 && board.at[x][y] != GONE) {
                    Board copy = board;
                    Info info = take(copy, x, y);
                    if (info.beats(best)) best = info;
                }
        if (best.blocks <= 1) break;
        take(board, best.x, best.y);
        sum += best.blocks * best.blocks;
        pull();
        Board old = board;
        for (int x = 0; x < n; x++) for (int y = 0; y < n; y++) board.at[n - y - 1][x] = old.at[x][y];
        pull();
    }
    printf("%d\n", sum);
}
