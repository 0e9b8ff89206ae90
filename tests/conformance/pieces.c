#include <stdio.h>
#define REP(i, n) for (int i = 0; i < n; i++)

typedef struct { int r, c; } Piece;
long long board[2][2];
Piece pieces[2] = {{0, 1}, {2, 3}};

void move(Piece *piece) { REP(step, 2) piece->c += 1; }

int main(void) {
    int turns, total = 0;
    scanf("%d", &turns);
    REP(turn, turns) {
        move(&pieces[turn]);
        if (turn > 0) total += 5;
        board[turn][1] = pieces[turn].c;
    }
    printf("%d\n", total);
}
