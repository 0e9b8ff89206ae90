// expect: accepted
// Macros and a global array that never rotates: gravity turns instead; -9 is an empty cell.
#include <bits/stdc++.h>
#define FOR(i, n) for (int i = 0; i < (n); i++)
#define X first
#define Y second
using namespace std;
using pii = pair<int, int>;

int n, m, dir;
int board[25][25];
bool vis[25][25];
// 아래, 왼쪽, 위, 오른쪽
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, -1, 0, 1};

bool OOB(int x, int y) {
    return x < 0 || x >= n || y < 0 || y >= n;
}

// dir번 돌린 격자의 (x, y)가 실제로 있는 자리
pii at(int x, int y) {
    FOR(k, dir) {
        int t = x;
        x = y;
        y = n - 1 - t;
    }
    return {x, y};
}

vector<pii> bfs(int x, int y) {
    vector<pii> ret;
    queue<pii> Q;
    Q.push({x, y});
    vis[x][y] = 1;
    while (!Q.empty()) {
        auto cur = Q.front();
        Q.pop();
        ret.push_back(cur);
        FOR(d, 4) {
            int nx = cur.X + dx[d];
            int ny = cur.Y + dy[d];
            if (OOB(nx, ny) || vis[nx][ny]) continue;
            if (board[nx][ny] != 0 && board[nx][ny] != board[x][y]) continue;
            vis[nx][ny] = 1;
            Q.push({nx, ny});
        }
    }
    return ret;
}

vector<pii> choose() {
    FOR(i, n) fill(vis[i], vis[i] + n, false);
    tuple<int, int, int, int> top = {0, 0, 0, 0};
    vector<pii> best;
    FOR(i, n) FOR(j, n) {
        auto [x, y] = at(i, j);
        if (board[x][y] <= 0 || vis[x][y]) continue;
        vector<pii> group = bfs(x, y);
        int rainbow = 0;
        for (auto p : group) {
            if (board[p.X][p.Y] != 0) continue;
            vis[p.X][p.Y] = 0;
            rainbow++;
        }
        auto key = make_tuple((int)group.size(), rainbow, i, j);
        if (key > top) {
            top = key;
            best = group;
        }
    }
    return best;
}

void gravity() {
    FOR(i, n) FOR(j, n) {
        auto [x, y] = at(n - 1 - i, j);
        if (board[x][y] < 0) continue;
        while (true) {
            int nx = x + dx[dir];
            int ny = y + dy[dir];
            if (OOB(nx, ny) || board[nx][ny] != -9) break;
            swap(board[x][y], board[nx][ny]);
            x = nx;
            y = ny;
        }
    }
}

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    cin >> n >> m;
    FOR(i, n) FOR(j, n) cin >> board[i][j];
    int ans = 0;
    while (true) {
        auto group = choose();
        int cnt = group.size();
        if (cnt < 2) break;
        for (auto p : group) board[p.X][p.Y] = -9;
        ans += cnt * cnt;
        gravity();
        dir = (dir + 1) % 4;
        gravity();
    }
    cout << ans;
}
