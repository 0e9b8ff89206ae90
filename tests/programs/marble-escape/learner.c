// expect: accepted
#include <stdio.h>

typedef struct {
    int rr, rc, br, bc, count;
} State;

int n, m;
char board[10][11];
int visited[10][10][10][10];
State queue[5000];
int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};

int roll(int *r, int *c, int d) {
    int moved = 0;
    while (board[*r][*c] != 'O' && board[*r + dr[d]][*c + dc[d]] != '#') {
        *r += dr[d];
        *c += dc[d];
        moved++;
    }
    return moved;
}

int bfs(State start) {
    int head = 0, tail = 0;
    queue[tail++] = start;
    visited[start.rr][start.rc][start.br][start.bc] = 1;
    while (head < tail) {
        State now = queue[head++];
        if (now.count >= 10) break;
        for (int d = 0; d < 4; d++) {
            State next = now;
            next.count++;
            int red = roll(&next.rr, &next.rc, d);
            int blue = roll(&next.br, &next.bc, d);
            if (board[next.br][next.bc] == 'O') continue;
            if (board[next.rr][next.rc] == 'O') return next.count;
            if (next.rr == next.br && next.rc == next.bc) {
                if (red > blue) {
                    next.rr -= dr[d];
                    next.rc -= dc[d];
                } else {
                    next.br -= dr[d];
                    next.bc -= dc[d];
                }
            }
            if (visited[next.rr][next.rc][next.br][next.bc]) continue;
            visited[next.rr][next.rc][next.br][next.bc] = 1;
            queue[tail++] = next;
        }
    }
    return -1;
}

int main(void) {
    State start = {0};
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", board[i]);
        for (int j = 0; j < m; j++) {
            if (board[i][j] == 'R') {
                start.rr = i;
                start.rc = j;
            }
            if (board[i][j] == 'B') {
                start.br = i;
                start.bc = j;
            }
        }
    }
    printf("%d\n", bfs(start));
    return 0;
}
