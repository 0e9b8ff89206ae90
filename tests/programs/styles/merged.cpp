// expect: accepted
// A local vector passed around; recursion; rotation and fall in one pass; 100 is an empty cell.
#include <cstdio>
#include <utility>
#include <vector>
using namespace std;

typedef vector<vector<int>> Grid;
typedef vector<pair<int, int>> Cells;

const int BLANK = 100;

void dfs(const Grid& a, Grid& mark, int y, int x, int color, Cells& cells) {
    int n = a.size();
    if (y < 0 || y >= n || x < 0 || x >= n) return;
    if (mark[y][x] == color) return;
    if (a[y][x] != color && a[y][x] != 0) return;
    mark[y][x] = color;
    cells.push_back(make_pair(y, x));
    dfs(a, mark, y - 1, x, color, cells);
    dfs(a, mark, y + 1, x, color, cells);
    dfs(a, mark, y, x - 1, color, cells);
    dfs(a, mark, y, x + 1, color, cells);
}

Cells pick(const Grid& a) {
    int n = a.size();
    Grid mark(n, vector<int>(n, 0));
    Cells best;
    pair<int, int> bestKey(0, 0);
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < n; x++) {
            if (a[y][x] <= 0 || a[y][x] == BLANK || mark[y][x] != 0) continue;
            Cells cells;
            dfs(a, mark, y, x, a[y][x], cells);
            int rainbow = 0;
            for (auto p : cells) {
                if (a[p.first][p.second] == 0) rainbow++;
            }
            pair<int, int> key(cells.size(), rainbow);
            if (key >= bestKey) {
                bestKey = key;
                best = cells;
            }
        }
    }
    return best;
}

void fall(Grid& a) {
    int n = a.size();
    bool moved = true;
    while (moved) {
        moved = false;
        for (int y = n - 1; y > 0; y--) {
            for (int x = 0; x < n; x++) {
                if (a[y][x] == BLANK && a[y - 1][x] != BLANK && a[y - 1][x] != -1) {
                    swap(a[y][x], a[y - 1][x]);
                    moved = true;
                }
            }
        }
    }
}

// 돌린 뒤에는 왼쪽이 바닥이다
Grid turnAndFall(const Grid& a) {
    int n = a.size();
    Grid b(n, vector<int>(n, BLANK));
    for (int y = 0; y < n; y++) {
        int bottom = n - 1;
        for (int x = 0; x < n; x++) {
            if (a[y][x] == BLANK) continue;
            if (a[y][x] == -1) bottom = n - 1 - x;
            b[bottom][y] = a[y][x];
            bottom--;
        }
    }
    return b;
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    Grid a(n, vector<int>(n));
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            scanf("%d", &a[i][j]);
        }
    }

    int answer = 0;
    while (true) {
        Cells cells = pick(a);
        int cnt = cells.size();
        if (cnt <= 1) break;
        for (auto p : cells) {
            a[p.first][p.second] = BLANK;
        }
        answer += cnt * cnt;
        fall(a);
        a = turnAndFall(a);
    }
    printf("%d\n", answer);
    return 0;
}
