#include <stdio.h>
int n, numbers[100], best = -1000000;
int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &numbers[i]);
    for (int start = 0; start < n - 1; start++) {
        int total = 0;
        for (int end = start; end < n; end++) {
            total += numbers[end];
            if (total > best) best = total;
        }
    }
    printf("%d\n", best);
}
