// expect: accepted
// One board with a black border, rotated in place ring by ring; recursion; 6 is an empty cell.
import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static final int BLACK = -1, EMPTY = 6;
    static int n, m, size, rainbow, answer;
    static int[][] board;
    static boolean[][] check;
    static int[] dr = {0, 1, 0, -1};
    static int[] dc = {1, 0, -1, 0};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        board = new int[n + 2][n + 2];
        for (int[] line : board) {
            Arrays.fill(line, BLACK);
        }
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                board[r][c] = sc.nextInt();
            }
        }

        while (play()) {
            gravity();
            rotate();
            gravity();
        }
        System.out.println(answer);
    }

    static boolean play() {
        int maxSize = 0, maxRainbow = 0, row = 0, col = 0;
        check = new boolean[n + 2][n + 2];
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                if (check[r][c] || board[r][c] < 1 || board[r][c] > m) continue;
                size = 0;
                rainbow = 0;
                dfs(r, c, board[r][c]);
                resetRainbow();
                if (size > maxSize || (size == maxSize && rainbow >= maxRainbow)) {
                    maxSize = size;
                    maxRainbow = rainbow;
                    row = r;
                    col = c;
                }
            }
        }
        if (maxSize < 2) return false;
        erase(row, col, board[row][col]);
        answer += maxSize * maxSize;
        return true;
    }

    static void dfs(int r, int c, int color) {
        check[r][c] = true;
        size++;
        if (board[r][c] == 0) rainbow++;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d];
            int nc = c + dc[d];
            if (!check[nr][nc] && (board[nr][nc] == color || board[nr][nc] == 0)) {
                dfs(nr, nc, color);
            }
        }
    }

    static void resetRainbow() {
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                if (board[r][c] == 0) check[r][c] = false;
            }
        }
    }

    static void erase(int r, int c, int color) {
        if (board[r][c] != color && board[r][c] != 0) return;
        board[r][c] = EMPTY;
        for (int d = 0; d < 4; d++) {
            erase(r + dr[d], c + dc[d], color);
        }
    }

    static void gravity() {
        for (int r = n - 1; r >= 1; r--) {
            for (int c = 1; c <= n; c++) {
                if (board[r][c] != BLACK && board[r][c] != EMPTY) drop(r, c);
            }
        }
    }

    static void drop(int r, int c) {
        if (board[r + 1][c] != EMPTY) return;
        board[r + 1][c] = board[r][c];
        board[r][c] = EMPTY;
        drop(r + 1, c);
    }

    // 반시계 방향으로 네 칸씩 맞바꾼다
    static void rotate() {
        for (int i = 1; i <= n / 2; i++) {
            for (int j = i; j <= n - i; j++) {
                int tmp = board[i][j];
                board[i][j] = board[j][n + 1 - i];
                board[j][n + 1 - i] = board[n + 1 - i][n + 1 - j];
                board[n + 1 - i][n + 1 - j] = board[n + 1 - j][i];
                board[n + 1 - j][i] = tmp;
            }
        }
    }
}
