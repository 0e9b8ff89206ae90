#include <iostream>
#include <vector>
#define FAST std::cin.tie(nullptr);

class Piece {
    friend int main();
  public:
    int r, c;
};
int **board;
std::vector<Piece> pieces{{0, 1}, {2, 3}};

auto move = [](Piece &piece) {
    for (int step = 0; step < 2; step++) piece.c += 1;
};

int main() {
    FAST
    int turns, total = 0;
    std::cin >> turns;
    board = new int *[2];
    board[0] = new int[2](), board[1] = new int[2]();
#ifdef LOCAL
    for (int turn = 1; turn <= turns; turn++) {
#else
    for (int turn = 0; turn < turns; turn++) {
#endif
        move(pieces[turn]);
        if (bool is_late = turn > 0) total += 5 * is_late;
        board[turn][1] = pieces[turn].c;
    }
    std::cout << total << '\n';
}
