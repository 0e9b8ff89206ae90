// expect: accepted
// Every shape written out, box by box.
#include <stdio.h>

int n, m, v[500][500], top;

void offer(int sum) { if (top < sum) top = sum; }

int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) scanf("%d", &v[i][j]);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            if (j + 3 < m) offer(v[i][j] + v[i][j + 1] + v[i][j + 2] + v[i][j + 3]);
            if (i + 3 < n) offer(v[i][j] + v[i + 1][j] + v[i + 2][j] + v[i + 3][j]);
            if (i + 1 < n && j + 1 < m) offer(v[i][j] + v[i][j + 1] + v[i + 1][j] + v[i + 1][j + 1]);
            if (i + 1 < n && j + 2 < m) {
                for (int k = 0; k < 3; k++) {
                    offer(v[i][j] + v[i][j + 1] + v[i][j + 2] + v[i + 1][j + k]);
                    offer(v[i + 1][j] + v[i + 1][j + 1] + v[i + 1][j + 2] + v[i][j + k]);
                }
                offer(v[i][j] + v[i][j + 1] + v[i + 1][j + 1] + v[i + 1][j + 2]);
                offer(v[i + 1][j] + v[i + 1][j + 1] + v[i][j + 1] + v[i][j + 2]);
            }
            if (i + 2 < n && j + 1 < m) {
                for (int k = 0; k < 3; k++) {
                    offer(v[i][j] + v[i + 1][j] + v[i + 2][j] + v[i + k][j + 1]);
                    offer(v[i][j + 1] + v[i + 1][j + 1] + v[i + 2][j + 1] + v[i + k][j]);
                }
                offer(v[i][j] + v[i + 1][j] + v[i + 1][j + 1] + v[i + 2][j + 1]);
                offer(v[i][j + 1] + v[i + 1][j + 1] + v[i + 1][j] + v[i + 2][j]);
            }
        }
    printf("%d\n", top);
}
