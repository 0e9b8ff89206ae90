// expect: accepted
#include <stdio.h>

int n, k, l;
int board[102][102];
char turn[10205];
int qr[10205], qc[10205];
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};

int main(void) {
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        int r, c;
        scanf("%d %d", &r, &c);
        board[r - 1][c - 1] = 1;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        int x;
        char c;
        scanf("%d %c", &x, &c);
        turn[x] = c;
    }

    int r = 0, c = 0, d = 0, t = 0;
    int head = 0, tail = 0;
    board[0][0] = 2;
    while (1) {
        t++;
        int nr = r + dr[d];
        int nc = c + dc[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= n) break;
        if (board[nr][nc] == 2) break;
        if (board[nr][nc] != 1) {
            board[qr[tail]][qc[tail]] = 0;
            tail++;
        }
        board[nr][nc] = 2;
        head++;
        qr[head] = nr;
        qc[head] = nc;
        r = nr;
        c = nc;
        if (turn[t] == 'D') d = (d + 1) % 4;
        if (turn[t] == 'L') d = (d + 3) % 4;
    }
    printf("%d\n", t);
    return 0;
}
