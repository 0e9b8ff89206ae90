// expect: accepted
#include <stdio.h>

int n, m, x, y, k;
int board[20][20];
int dice[6]; // top, bottom, east, west, north, south
int dr[5] = {0, 0, 0, -1, 1};
int dc[5] = {0, 1, -1, 0, 0};

void roll(int front, int back) {
    int top = dice[0];
    dice[0] = dice[back];
    dice[back] = dice[1];
    dice[1] = dice[front];
    dice[front] = top;
}

int main(void) {
    scanf("%d %d %d %d %d", &n, &m, &x, &y, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            scanf("%d", &board[i][j]);
    for (int i = 0; i < k; i++) {
        int d;
        scanf("%d", &d);
        int nr = x + dr[d];
        int nc = y + dc[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        x = nr;
        y = nc;
        if (d == 1) roll(2, 3);
        else if (d == 2) roll(3, 2);
        else if (d == 3) roll(4, 5);
        else roll(5, 4);
        if (board[x][y] == 0) {
            board[x][y] = dice[1];
        } else {
            dice[1] = board[x][y];
            board[x][y] = 0;
        }
        printf("%d\n", dice[0]);
    }
    return 0;
}
