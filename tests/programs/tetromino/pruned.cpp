// expect: accepted
// A walk that may branch at its second cell, and gives up when it can't beat the best.
#include <cstdio>

int rows, cols, paper[500][500], largest, result;
bool taken[500][500];
const int moves[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

void grow(int r, int c, int count, int total) {
    if (total + largest * (4 - count) <= result) return;
    if (count == 4) { result = total; return; }
    for (auto& move : moves) {
        int nr = r + move[0], nc = c + move[1];
        if (nr < 0 || nr > rows - 1 || nc < 0 || nc > cols - 1 || taken[nr][nc]) continue;
        taken[nr][nc] = true;
        if (count == 2) grow(r, c, count + 1, total + paper[nr][nc]);
        grow(nr, nc, count + 1, total + paper[nr][nc]);
        taken[nr][nc] = false;
    }
}

int main() {
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            scanf("%d", &paper[r][c]);
            if (paper[r][c] > largest) largest = paper[r][c];
        }
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            taken[r][c] = true;
            grow(r, c, 1, paper[r][c]);
            taken[r][c] = false;
        }
    printf("%d\n", result);
}
