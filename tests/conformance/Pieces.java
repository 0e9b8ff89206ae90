import java.util.*;

public class Pieces {
    static class Piece {
        int r, c;
        Piece(int r) { this(r, r + 1); }
        Piece(int r, int c) { this.r = r; this.c = c; }
    }

    static final boolean GOES_ON = true;
    static int[][] board = new int[2][2];
    static List<Piece> pieces = Arrays.asList(new Piece(0), new Piece(2));

    static int move(Piece piece) {
        int step = 0;
        while (GOES_ON) {
            piece.c += 1;
            if (++step == 2) return step;
        }
    }

    public static void main(String[] arguments) {
        int turns = new Scanner(System.in).nextInt(), total;
        total = 0;
        game:
        for (int turn = 0; turn < turns; turn++) {
            move(pieces.get(turn));
            board[turn][1] = pieces.get(turn).c;
            if (turn == 0) continue game;
            total += 5;
        }
        System.out.println(total);
    }
}
