// expect: accepted
#include <stdio.h>

int n;
int board[20][20];
int order[400];
int like[401][4];
int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};
int score[5] = {0, 1, 10, 100, 1000};

int around(int r, int c, int who) {
    int count = 0;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d];
        int nc = c + dc[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
        if (board[nr][nc] == who) count++;
    }
    return count;
}

int friends(int r, int c, int student) {
    int count = 0;
    for (int k = 0; k < 4; k++) count += around(r, c, like[student][k]);
    return count;
}

void sit(int student) {
    int best_liked = -1, best_empty = -1, x = 0, y = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (board[r][c] != 0) continue;
            int liked = friends(r, c, student);
            int empty = around(r, c, 0);
            if (liked > best_liked || (liked == best_liked && empty > best_empty)) {
                best_liked = liked;
                best_empty = empty;
                x = r;
                y = c;
            }
        }
    }
    board[x][y] = student;
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) {
        scanf("%d", &order[i]);
        for (int j = 0; j < 4; j++) scanf("%d", &like[order[i]][j]);
    }
    for (int i = 0; i < n * n; i++) sit(order[i]);
    int sum = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            sum += score[friends(r, c, board[r][c])];
    printf("%d\n", sum);
    return 0;
}
