// expect: accepted
// Everything in main, on global arrays with a black border, changed in place; 6 is an empty cell.
#include <cstring>
#include <iostream>
using namespace std;

int N, M;
int arr[22][22];
int tmp[22][22];
bool visited[22][22];
int qx[400], qy[400];
int bx[400], by[400];
int dx[4] = {0, 0, 1, -1};
int dy[4] = {1, -1, 0, 0};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    memset(arr, -1, sizeof(arr));
    cin >> N >> M;
    for (int i = 1; i <= N; i++) {
        for (int j = 1; j <= N; j++) {
            cin >> arr[i][j];
        }
    }

    int ans = 0;
    while (true) {
        // 1. 가장 큰 그룹 찾기
        int maxCnt = 0, maxRainbow = 0;
        memset(visited, false, sizeof(visited));
        for (int i = 1; i <= N; i++) {
            for (int j = 1; j <= N; j++) {
                if (visited[i][j] || arr[i][j] < 1 || arr[i][j] == 6) continue;
                int cnt = 1, rainbow = 0;
                qx[0] = i;
                qy[0] = j;
                visited[i][j] = true;
                for (int head = 0; head < cnt; head++) {
                    for (int d = 0; d < 4; d++) {
                        int nx = qx[head] + dx[d];
                        int ny = qy[head] + dy[d];
                        if (visited[nx][ny]) continue;
                        if (arr[nx][ny] == 0 || arr[nx][ny] == arr[i][j]) {
                            visited[nx][ny] = true;
                            qx[cnt] = nx;
                            qy[cnt] = ny;
                            cnt++;
                        }
                    }
                }
                for (int k = 0; k < cnt; k++) {
                    if (arr[qx[k]][qy[k]] == 0) {
                        visited[qx[k]][qy[k]] = false;
                        rainbow++;
                    }
                }
                if (cnt > maxCnt || (cnt == maxCnt && rainbow >= maxRainbow)) {
                    maxCnt = cnt;
                    maxRainbow = rainbow;
                    memcpy(bx, qx, sizeof(qx));
                    memcpy(by, qy, sizeof(qy));
                }
            }
        }
        if (maxCnt < 2) break;

        // 2. 제거
        for (int k = 0; k < maxCnt; k++) {
            arr[bx[k]][by[k]] = 6;
        }
        ans += maxCnt * maxCnt;

        // 3. 중력
        for (int j = 1; j <= N; j++) {
            for (int i = N - 1; i >= 1; i--) {
                if (arr[i][j] == -1 || arr[i][j] == 6) continue;
                for (int x = i; arr[x + 1][j] == 6; x++) {
                    swap(arr[x][j], arr[x + 1][j]);
                }
            }
        }

        // 4. 반시계 회전
        memcpy(tmp, arr, sizeof(arr));
        for (int i = 1; i <= N; i++) {
            for (int j = 1; j <= N; j++) {
                arr[i][j] = tmp[j][N + 1 - i];
            }
        }

        // 5. 중력
        for (int j = 1; j <= N; j++) {
            for (int i = N - 1; i >= 1; i--) {
                if (arr[i][j] == -1 || arr[i][j] == 6) continue;
                for (int x = i; arr[x + 1][j] == 6; x++) {
                    swap(arr[x][j], arr[x + 1][j]);
                }
            }
        }
    }
    cout << ans << '\n';
    return 0;
}
