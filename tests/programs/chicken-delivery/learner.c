// expect: accepted
#include <stdio.h>
#include <stdlib.h>

int n, m, houses, shops;
int hr[100], hc[100], sr[13], sc[13];
int picked[13];
int best = 1000000;

int total(void) {
    int sum = 0;
    for (int i = 0; i < houses; i++) {
        int near = 1000000;
        for (int j = 0; j < m; j++) {
            int d = abs(hr[i] - sr[picked[j]]) + abs(hc[i] - sc[picked[j]]);
            if (d < near) near = d;
        }
        sum += near;
    }
    return sum;
}

void pick(int start, int cnt) {
    if (cnt == m) {
        int sum = total();
        if (sum < best) best = sum;
        return;
    }
    for (int i = start; i < shops; i++) {
        picked[cnt] = i;
        pick(i + 1, cnt + 1);
    }
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            int x;
            scanf("%d", &x);
            if (x == 1) {
                hr[houses] = i;
                hc[houses] = j;
                houses++;
            }
            if (x == 2) {
                sr[shops] = i;
                sc[shops] = j;
                shops++;
            }
        }
    }
    pick(0, 0);
    printf("%d\n", best);
    return 0;
}
