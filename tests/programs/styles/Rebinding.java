// expect: accepted
// A static board that the rotation replaces, and groups in a priority queue; -2 is an empty cell.
import java.io.*;
import java.util.*;

public class Main {
    static class Group implements Comparable<Group> {
        int x, y, rainbow;
        List<int[]> cells = new ArrayList<>();

        Group(int x, int y) {
            this.x = x;
            this.y = y;
        }

        @Override
        public int compareTo(Group o) {
            if (cells.size() != o.cells.size()) return o.cells.size() - cells.size();
            if (rainbow != o.rainbow) return o.rainbow - rainbow;
            if (x != o.x) return o.x - x;
            return o.y - y;
        }
    }

    static int N, M;
    static int[][] map;
    static boolean[][] visited;
    static int[] dx = {-1, 1, 0, 0};
    static int[] dy = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        map = new int[N][N];
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
            }
        }

        int score = 0;
        while (true) {
            Group group = findGroup();
            if (group == null) break;
            score += remove(group);
            gravity();
            map = rotate();
            gravity();
        }
        System.out.println(score);
    }

    static Group findGroup() {
        PriorityQueue<Group> pq = new PriorityQueue<>();
        visited = new boolean[N][N];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                if (map[i][j] > 0 && !visited[i][j]) {
                    Group group = bfs(i, j);
                    if (group.cells.size() >= 2) pq.add(group);
                }
            }
        }
        return pq.poll();
    }

    static Group bfs(int x, int y) {
        Group group = new Group(x, y);
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {x, y});
        visited[x][y] = true;
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            group.cells.add(cur);
            for (int d = 0; d < 4; d++) {
                int nx = cur[0] + dx[d];
                int ny = cur[1] + dy[d];
                if (nx < 0 || ny < 0 || nx >= N || ny >= N || visited[nx][ny]) continue;
                if (map[nx][ny] == 0 || map[nx][ny] == map[x][y]) {
                    visited[nx][ny] = true;
                    q.add(new int[] {nx, ny});
                }
            }
        }
        // 무지개 블록은 방문 해제
        for (int[] cell : group.cells) {
            if (map[cell[0]][cell[1]] == 0) {
                group.rainbow++;
                visited[cell[0]][cell[1]] = false;
            }
        }
        return group;
    }

    static int remove(Group group) {
        for (int[] cell : group.cells) {
            map[cell[0]][cell[1]] = -2;
        }
        return group.cells.size() * group.cells.size();
    }

    static void gravity() {
        for (int j = 0; j < N; j++) {
            for (int i = N - 2; i >= 0; i--) {
                if (map[i][j] < 0) continue;
                int to = i;
                while (to + 1 < N && map[to + 1][j] == -2) to++;
                if (to != i) {
                    map[to][j] = map[i][j];
                    map[i][j] = -2;
                }
            }
        }
    }

    static int[][] rotate() {
        int[][] tmp = new int[N][N];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                tmp[i][j] = map[j][N - 1 - i];
            }
        }
        return tmp;
    }
}
