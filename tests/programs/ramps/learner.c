// expect: accepted
#include <stdio.h>
#include <stdlib.h>

int n, l;
int board[100][100];
int road[100];
int used[100];

int passable(void) {
    for (int i = 0; i < n; i++) used[i] = 0;
    for (int i = 1; i < n; i++) {
        if (road[i] == road[i - 1]) continue;
        if (abs(road[i] - road[i - 1]) > 1) return 0;
        if (road[i] > road[i - 1]) {
            for (int j = i - l; j < i; j++) {
                if (j < 0 || road[j] != road[i - 1] || used[j]) return 0;
                used[j] = 1;
            }
        } else {
            for (int j = i; j < i + l; j++) {
                if (j >= n || road[j] != road[i] || used[j]) return 0;
                used[j] = 1;
            }
        }
    }
    return 1;
}

int main(void) {
    scanf("%d %d", &n, &l);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            scanf("%d", &board[i][j]);
    int count = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) road[j] = board[i][j];
        count += passable();
        for (int j = 0; j < n; j++) road[j] = board[j][i];
        count += passable();
    }
    printf("%d\n", count);
    return 0;
}
