// expect: accepted
// Everything in main, on a local board; a fall and the rotation are one pass; 100 is an empty cell.
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(st.nextToken());
        int[][] arr = new int[N][N];
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) {
                arr[i][j] = Integer.parseInt(st.nextToken());
            }
        }
        int[] dr = {-1, 0, 1, 0};
        int[] dc = {0, 1, 0, -1};
        int total = 0;

        while (true) {
            // 1. 가장 큰 블록 그룹
            ArrayList<Integer> best = new ArrayList<>();
            int bestRainbow = 0;
            int[][] visit = new int[N][N];
            int id = 0;
            for (int i = 0; i < N; i++) {
                for (int j = 0; j < N; j++) {
                    if (arr[i][j] <= 0 || arr[i][j] > M || visit[i][j] != 0) continue;
                    ArrayList<Integer> list = new ArrayList<>();
                    list.add(i * N + j);
                    visit[i][j] = ++id;
                    int rainbow = 0;
                    for (int k = 0; k < list.size(); k++) {
                        int r = list.get(k) / N;
                        int c = list.get(k) % N;
                        for (int d = 0; d < 4; d++) {
                            int nr = r + dr[d];
                            int nc = c + dc[d];
                            if (nr < 0 || nr >= N || nc < 0 || nc >= N) continue;
                            if (visit[nr][nc] == id) continue;
                            if (arr[nr][nc] != 0 && arr[nr][nc] != arr[i][j]) continue;
                            if (arr[nr][nc] == 0) rainbow++;
                            visit[nr][nc] = id;
                            list.add(nr * N + nc);
                        }
                    }
                    if (list.size() < best.size()) continue;
                    if (list.size() == best.size() && rainbow < bestRainbow) continue;
                    best = list;
                    bestRainbow = rainbow;
                }
            }
            if (best.size() <= 1) break;

            // 2. 제거
            for (int p : best) {
                arr[p / N][p % N] = 100;
            }
            total += (int) Math.pow(best.size(), 2);

            // 3. 떨어뜨리면서 회전한 자리에 바로 적는다
            int[][] next = new int[N][N];
            for (int i = 0; i < N; i++) {
                Arrays.fill(next[i], 100);
            }
            for (int c = 0; c < N; c++) {
                int floor = N - 1;
                for (int r = N - 1; r >= 0; r--) {
                    if (arr[r][c] == 100) continue;
                    if (arr[r][c] == -1) floor = r;
                    next[N - 1 - c][floor] = arr[r][c];
                    floor--;
                }
            }
            arr = next;

            // 4. 다시 중력
            for (int c = 0; c < N; c++) {
                for (int r = N - 1; r > 0; r--) {
                    if (arr[r][c] != 100) continue;
                    int k = r - 1;
                    while (k > 0 && arr[k][c] == 100) k--;
                    if (arr[k][c] == -1) continue;
                    arr[r][c] = arr[k][c];
                    arr[k][c] = 100;
                }
            }
        }
        System.out.println(total);
    }
}
