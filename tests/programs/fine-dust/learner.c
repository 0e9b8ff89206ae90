// expect: accepted
#include <stdio.h>

int n, m, t, up, down;
int board[50][50], added[50][50];
int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};

void spread(void) {
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            if (board[r][c] < 5) continue;
            int share = board[r][c] / 5;
            for (int d = 0; d < 4; d++) {
                int nr = r + dr[d];
                int nc = c + dc[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                if (board[nr][nc] == -1) continue;
                added[nr][nc] += share;
                added[r][c] -= share;
            }
        }
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            board[i][j] += added[i][j];
            added[i][j] = 0;
        }
    }
}

void blow(void) {
    for (int i = up - 1; i > 0; i--) board[i][0] = board[i - 1][0];
    for (int j = 0; j < m - 1; j++) board[0][j] = board[0][j + 1];
    for (int i = 0; i < up; i++) board[i][m - 1] = board[i + 1][m - 1];
    for (int j = m - 1; j > 1; j--) board[up][j] = board[up][j - 1];
    board[up][1] = 0;

    for (int i = down + 1; i < n - 1; i++) board[i][0] = board[i + 1][0];
    for (int j = 0; j < m - 1; j++) board[n - 1][j] = board[n - 1][j + 1];
    for (int i = n - 1; i > down; i--) board[i][m - 1] = board[i - 1][m - 1];
    for (int j = m - 1; j > 1; j--) board[down][j] = board[down][j - 1];
    board[down][1] = 0;
}

int main(void) {
    scanf("%d %d %d", &n, &m, &t);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            scanf("%d", &board[i][j]);
            if (board[i][j] == -1) down = i;
        }
    }
    up = down - 1;

    for (int i = 0; i < t; i++) {
        spread();
        blow();
    }

    int sum = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (board[i][j] > 0) sum += board[i][j];
    printf("%d\n", sum);
    return 0;
}
