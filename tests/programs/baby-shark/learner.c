// expect: accepted
#include <stdio.h>

int n;
int board[20][20], dist[20][20];
int qr[400], qc[400];
int dr[4] = {-1, 0, 0, 1};
int dc[4] = {0, -1, 1, 0};

void bfs(int x, int y, int size) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) dist[i][j] = -1;
    int front = 0, back = 1;
    qr[0] = x;
    qc[0] = y;
    dist[x][y] = 0;
    while (front < back) {
        int r = qr[front];
        int c = qc[front];
        front++;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d];
            int nc = c + dc[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            if (dist[nr][nc] != -1 || board[nr][nc] > size) continue;
            dist[nr][nc] = dist[r][c] + 1;
            qr[back] = nr;
            qc[back] = nc;
            back++;
        }
    }
}

int main(void) {
    int x = 0, y = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            scanf("%d", &board[i][j]);
            if (board[i][j] == 9) {
                x = i;
                y = j;
                board[i][j] = 0;
            }
        }
    }

    int size = 2, eaten = 0, answer = 0;
    while (1) {
        bfs(x, y, size);
        int best = -1;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (dist[i][j] == -1 || board[i][j] == 0 || board[i][j] >= size) continue;
                if (best == -1 || dist[i][j] < best) {
                    best = dist[i][j];
                    x = i;
                    y = j;
                }
            }
        }
        if (best == -1) break;
        answer += best;
        board[x][y] = 0;
        eaten++;
        if (eaten == size) {
            size++;
            eaten = 0;
        }
    }
    printf("%d\n", answer);
    return 0;
}
