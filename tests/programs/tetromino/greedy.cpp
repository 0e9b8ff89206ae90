// expect: wrong-answer
// Grows each piece by its best neighbour, and so never crosses a low cell to reach a high one.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, best = 0;
    cin >> n >> m;
    vector<vector<int>> a(n + 2, vector<int>(m + 2));
    for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++) cin >> a[r][c];
    for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++) {
        vector<pair<int, int>> piece{{r, c}};
        int sum = a[r][c];
        while (piece.size() < 4) {
            tuple<int, int, int> next{0, 0, 0};
            for (auto [y, x] : piece)
                for (pair<int, int> p : {pair{y - 1, x}, {y + 1, x}, {y, x - 1}, {y, x + 1}})
                    if (!count(piece.begin(), piece.end(), p)) next = max(next, {a[p.first][p.second], p.first, p.second});
            sum += get<0>(next);
            piece.push_back({get<1>(next), get<2>(next)});
        }
        best = max(best, sum);
    }
    cout << best << endl;
}
