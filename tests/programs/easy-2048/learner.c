// expect: accepted
#include <stdio.h>
#include <string.h>

int n, best;
int board[20][20];

void rotate(void) {
    int tmp[20][20];
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) tmp[j][n - 1 - i] = board[i][j];
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) board[i][j] = tmp[i][j];
}

void left(void) {
    for (int i = 0; i < n; i++) {
        int line[20] = {0};
        int cnt = 0;
        int merged = 0;
        for (int j = 0; j < n; j++) {
            if (board[i][j] == 0) continue;
            if (cnt > 0 && !merged && line[cnt - 1] == board[i][j]) {
                line[cnt - 1] *= 2;
                merged = 1;
            } else {
                line[cnt++] = board[i][j];
                merged = 0;
            }
        }
        for (int j = 0; j < n; j++) board[i][j] = line[j];
    }
}

void dfs(int depth) {
    if (depth == 5) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (board[i][j] > best) best = board[i][j];
        return;
    }
    int saved[20][20];
    for (int d = 0; d < 4; d++) {
        memcpy(saved, board, sizeof board);
        left();
        dfs(depth + 1);
        memcpy(board, saved, sizeof board);
        rotate();
    }
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &board[i][j]);
    dfs(0);
    printf("%d\n", best);
    return 0;
}
