// expect: accepted
// A board object that never rotates: its coordinates turn instead; null is an empty cell.
import java.io.*;
import java.util.*;

class Point {
    int x, y;

    Point(int x, int y) {
        this.x = x;
        this.y = y;
    }
}

class Board {
    int n, turns;
    Integer[][] cells;

    Board(int n) {
        this.n = n;
        cells = new Integer[n][n];
    }

    // 돌린 격자의 (x, y)가 실제로 있는 자리
    Point real(int x, int y) {
        if (turns == 0) return new Point(x, y);
        if (turns == 1) return new Point(y, n - 1 - x);
        if (turns == 2) return new Point(n - 1 - x, n - 1 - y);
        return new Point(n - 1 - y, x);
    }

    Integer get(int x, int y) {
        Point p = real(x, y);
        return cells[p.x][p.y];
    }

    void set(int x, int y, Integer value) {
        Point p = real(x, y);
        cells[p.x][p.y] = value;
    }

    void turn() {
        turns = (turns + 1) % 4;
    }

    void gravity() {
        for (int y = 0; y < n; y++) {
            int bottom = n - 1;
            for (int x = n - 1; x >= 0; x--) {
                Integer value = get(x, y);
                if (value == null) continue;
                if (value == -1) {
                    bottom = x - 1;
                } else {
                    set(x, y, null);
                    set(bottom--, y, value);
                }
            }
        }
    }
}

public class Main {
    static int[] dx = {1, -1, 0, 0};
    static int[] dy = {0, 0, 1, -1};

    static List<Point> bfs(Board board, int x, int y, boolean[][] visited) {
        int color = board.get(x, y);
        List<Point> group = new ArrayList<>();
        Deque<Point> queue = new ArrayDeque<>();
        queue.offer(new Point(x, y));
        visited[x][y] = true;
        while (!queue.isEmpty()) {
            Point now = queue.poll();
            group.add(now);
            for (int i = 0; i < 4; i++) {
                int nx = now.x + dx[i];
                int ny = now.y + dy[i];
                if (Math.min(nx, ny) < 0 || Math.max(nx, ny) >= board.n) continue;
                Integer value = board.get(nx, ny);
                if (value == null || visited[nx][ny]) continue;
                if (value == 0 || value == color) {
                    visited[nx][ny] = true;
                    queue.offer(new Point(nx, ny));
                }
            }
        }
        return group;
    }

    static List<Point> choose(Board board) {
        boolean[][] visited = new boolean[board.n][board.n];
        List<Point> best = new ArrayList<>();
        int bestRank = 0;
        for (int x = 0; x < board.n; x++) {
            for (int y = 0; y < board.n; y++) {
                if (visited[x][y] || board.get(x, y) == null || board.get(x, y) < 1) continue;
                List<Point> group = bfs(board, x, y, visited);
                int rainbow = 0;
                for (Point p : group) {
                    if (board.get(p.x, p.y) == 0) {
                        visited[p.x][p.y] = false;
                        rainbow++;
                    }
                }
                int rank = group.size() * 1000 + rainbow;
                if (rank >= bestRank) {
                    bestRank = rank;
                    best = group;
                }
            }
        }
        return best;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().split(" ")[0]);
        Board board = new Board(n);
        for (int i = 0; i < n; i++) {
            String[] line = br.readLine().split(" ");
            for (int j = 0; j < n; j++) {
                board.set(i, j, Integer.parseInt(line[j]));
            }
        }

        int score = 0;
        while (true) {
            List<Point> group = choose(board);
            if (group.size() < 2) break;
            for (Point p : group) {
                board.set(p.x, p.y, null);
            }
            score += group.size() * group.size();
            board.gravity();
            board.turn();
            board.gravity();
        }
        System.out.println(score);
    }
}
