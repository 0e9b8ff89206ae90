// expect: accepted
// A flat board, union-find for each colour, and one number as the sort key.
#include <stdio.h>

int n, m, b[400], up[400], size[400], wild[400], first[400], doomed[400];

int find(int i) { return up[i] == i ? i : (up[i] = find(up[i])); }
int member(int i, int color) { return b[i] == color || b[i] == 0; }

void settle(void) {
    for (int moved = 1; moved;) {
        moved = 0;
        for (int i = 0; i + n < n * n; i++)
            if (b[i] > -1 && b[i + n] < -1) { b[i + n] = b[i]; b[i] = -5; moved = 1; }
    }
}

int main(void) {
    long long answer = 0;
    scanf("%d %d", &n, &m);
    int cells = n * n;
    for (int i = 0; i < cells; i++) scanf("%d", b + i);
    while (1) {
        int top = 0;
        for (int color = 1; color <= m; color++) {
            for (int i = 0; i < cells; i++) { up[i] = i; size[i] = 0; wild[i] = 0; first[i] = -1; }
            for (int i = 0; i < cells; i++) {
                if (!member(i, color)) continue;
                if (i % n > 0 && member(i - 1, color)) { int root = find(i - 1); up[find(i)] = root; }
                if (i >= n && member(i - n, color)) { int root = find(i - n); up[find(i)] = root; }
            }
            for (int i = 0; i < cells; i++) {
                if (!member(i, color)) continue;
                int root = find(i);
                size[root]++;
                if (b[i] == 0) wild[root]++;
                else if (first[root] < 0) first[root] = i;
            }
            for (int root = 0; root < cells; root++) {
                int key = (size[root] * 512 + wild[root]) * 512 + first[root];
                if (first[root] >= 0 && size[root] > 1 && key > top) {
                    top = key;
                    for (int i = 0; i < cells; i++) doomed[i] = find(i) == root;
                }
            }
        }
        if (top == 0) break;
        int count = 0, old[400];
        for (int i = 0; i < cells; i++) if (doomed[i]) { b[i] = -5; count++; }
        answer += count * count;
        settle();
        for (int i = 0; i < cells; i++) old[i] = b[i];
        for (int i = 0; i < cells; i++) b[(n - 1 - i % n) * n + i / n] = old[i];
        settle();
    }
    printf("%lld\n", answer);
}
