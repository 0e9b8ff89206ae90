// expect: accepted
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int n, low, high;
int board[50][50], visited[50][50];
int qr[2500], qc[2500];
int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};

int bfs(int x, int y) {
    int front = 0, back = 1, sum = 0;
    qr[0] = x;
    qc[0] = y;
    visited[x][y] = 1;
    while (front < back) {
        int r = qr[front];
        int c = qc[front];
        front++;
        sum += board[r][c];
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d];
            int nc = c + dc[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            if (visited[nr][nc]) continue;
            int gap = abs(board[r][c] - board[nr][nc]);
            if (gap < low || gap > high) continue;
            visited[nr][nc] = 1;
            qr[back] = nr;
            qc[back] = nc;
            back++;
        }
    }
    for (int i = 0; i < back; i++) board[qr[i]][qc[i]] = sum / back;
    return back;
}

int main(void) {
    scanf("%d %d %d", &n, &low, &high);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &board[i][j]);

    int days = 0;
    while (1) {
        int moved = 0;
        memset(visited, 0, sizeof(visited));
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (visited[i][j]) continue;
                if (bfs(i, j) > 1) moved = 1;
            }
        }
        if (!moved) break;
        days++;
    }
    printf("%d\n", days);
    return 0;
}
