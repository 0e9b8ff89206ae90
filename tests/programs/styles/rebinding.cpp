// expect: accepted
// A global vector that the rotation replaces, and groups as structs; -2 is an empty cell.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct Pos {
    int r, c;
};

struct Group {
    int rainbow = 0;
    int row = -1, col = -1;
    vector<Pos> cells;

    bool operator<(const Group& o) const {
        if (cells.size() != o.cells.size()) return cells.size() < o.cells.size();
        if (rainbow != o.rainbow) return rainbow < o.rainbow;
        if (row != o.row) return row < o.row;
        return col < o.col;
    }
};

const int EMPTY = -2;
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};
int n, m, score;
vector<vector<int>> board;
vector<vector<bool>> visited;

void input() {
    cin >> n >> m;
    board.assign(n, vector<int>(n));
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            cin >> board[i][j];
        }
    }
}

Group bfs(int r, int c) {
    Group g;
    g.row = r;
    g.col = c;
    queue<Pos> q;
    q.push({r, c});
    visited[r][c] = true;
    while (!q.empty()) {
        Pos cur = q.front();
        q.pop();
        g.cells.push_back(cur);
        for (int d = 0; d < 4; d++) {
            int nr = cur.r + dr[d];
            int nc = cur.c + dc[d];
            if (nr < 0 || nc < 0 || nr >= n || nc >= n) continue;
            if (visited[nr][nc]) continue;
            if (board[nr][nc] != 0 && board[nr][nc] != board[r][c]) continue;
            if (board[nr][nc] == 0) g.rainbow++;
            visited[nr][nc] = true;
            q.push({nr, nc});
        }
    }
    for (Pos p : g.cells) {
        if (board[p.r][p.c] == 0) visited[p.r][p.c] = false;
    }
    return g;
}

Group findGroup() {
    visited.assign(n, vector<bool>(n, false));
    Group best;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (board[i][j] > 0 && !visited[i][j]) {
                Group g = bfs(i, j);
                if (best < g) best = g;
            }
        }
    }
    return best;
}

void removeGroup(const Group& g) {
    for (Pos p : g.cells) {
        board[p.r][p.c] = EMPTY;
    }
    score += g.cells.size() * g.cells.size();
}

void gravity() {
    for (int c = 0; c < n; c++) {
        int gap = 0;
        for (int r = n - 1; r >= 0; r--) {
            if (board[r][c] == EMPTY) {
                gap++;
            } else if (board[r][c] == -1) {
                gap = 0;
            } else if (gap > 0) {
                board[r + gap][c] = board[r][c];
                board[r][c] = EMPTY;
            }
        }
    }
}

vector<vector<int>> rotated() {
    vector<vector<int>> ret(n, vector<int>(n));
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            ret[n - 1 - j][i] = board[i][j];
        }
    }
    return ret;
}

int main() {
    input();
    while (true) {
        Group g = findGroup();
        if (g.cells.size() < 2) break;
        removeGroup(g);
        gravity();
        board = rotated();
        gravity();
    }
    cout << score << endl;
}
