// A closed knight's tour by divide and conquer, after Parberry (1997).
// It reads the rows and the columns, both even and at least 6, and
// prints the step on each square.
//
//     javac -encoding UTF-8 Divide.java
//     echo 12 20 | java Divide

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

public class Divide {
    static final int MAX_SQUARES = 4_000_000;
    static final int[][] MOVES = {{-2, -1}, {-2, 1}, {-1, 2}, {1, 2},
                                  {2, 1}, {2, -1}, {1, -2}, {-1, -2}};

    static class Square {
        final int row, col;
        // Each square's two neighbours on its loop. They have no
        // order, so no loop is ever reversed.
        Square one, other;

        Square(int row, int col) {
            this.row = row;
            this.col = col;
        }

        /** This square gives up one neighbour for another. */
        void relink(Square removed, Square added) {
            if (one == removed) one = added;
            else other = added;
        }
    }

    static Square[][] newBoard(int rows, int cols) {
        Square[][] squares = new Square[rows][cols];
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                squares[r][c] = new Square(r, c);
        return squares;
    }

    /** Finds the loop of a base board, whose sides are 6, 8 or 10. */
    static class BaseBoard {
        final List<Square> path = new ArrayList<>();
        private final int rows, cols;
        private final Square[][] grid, needed;
        private final boolean[][] visited;

        BaseBoard(int rows, int cols) {
            this.rows = rows;
            this.cols = cols;
            grid = newBoard(rows, cols);
            visited = new boolean[rows][cols];
            // The six edges that a join may remove. The loop must
            // have them all.
            int bottom = rows - 1, right = cols - 1;
            needed = new Square[][] {
                {grid[1][0], grid[0][2]},
                {grid[1][0], grid[3][1]},
                {grid[0][1], grid[1][3]},
                {grid[0][right - 1], grid[2][right]},
                {grid[bottom - 1][0], grid[bottom][2]},
                {grid[bottom - 1][right], grid[bottom][right - 2]}};
            extend(grid[0][0]);
        }

        private boolean isFree(int r, int c) {
            return r >= 0 && r < rows && c >= 0 && c < cols
                && !visited[r][c];
        }

        private List<Square> freeMoves(Square s) {
            List<Square> found = new ArrayList<>();
            for (int[] move : MOVES) {
                int r = s.row + move[0], c = s.col + move[1];
                if (isFree(r, c)) found.add(grid[r][c]);
            }
            return found;
        }

        /** The squares to try next, the most promising first. */
        private List<Square> choices(Square s) {
            // The last square must be a move away from the start.
            if (freeMoves(grid[0][0]).isEmpty())
                return Collections.emptyList();
            // A needed edge is taken at once. Two cannot both be taken.
            List<Square> forced = new ArrayList<>();
            for (Square[] edge : needed) {
                Square a = edge[0], b = edge[1];
                if (a == s && isFree(b.row, b.col)) forced.add(b);
                if (b == s && isFree(a.row, a.col)) forced.add(a);
            }
            if (forced.size() > 1) return Collections.emptyList();
            if (forced.size() == 1) return forced;
            // Warnsdorff's rule: the fewest onward moves first.
            List<Square> next = freeMoves(s);
            next.sort(Comparator.comparing(t -> freeMoves(t).size()));
            return next;
        }

        /**
         * Backtracking: puts the knight on s and tries to finish the
         * loop.
         */
        private boolean extend(Square s) {
            path.add(s);
            visited[s.row][s.col] = true;
            if (path.size() == rows * cols) return true;
            for (Square next : choices(s))
                if (extend(next)) return true;
            visited[s.row][s.col] = false;
            path.remove(path.size() - 1);
            return false;
        }
    }

    static final Map<String, List<Square>> known = new HashMap<>();

    /** Each size is searched for only once. */
    static List<Square> baseLoop(int rows, int cols) {
        return known.computeIfAbsent(rows + "x" + cols,
            size -> new BaseBoard(rows, cols).path);
    }

    static Square[][] board;

    /**
     * Copies the loop of a base board onto a block of the same size.
     */
    static void copyBase(int top, int left, int rows, int cols) {
        List<Square> loop = new ArrayList<>();
        for (Square s : baseLoop(rows, cols))
            loop.add(board[top + s.row][left + s.col]);
        int n = loop.size();
        for (int i = 0; i < n; i++) {
            loop.get(i).one = loop.get((i + n - 1) % n);
            loop.get(i).other = loop.get((i + 1) % n);
        }
    }

    /**
     * Joins loops, given the squares A, B, C, D and so on. It removes
     * the edges AB, CD, ... and links the loose ends in a ring: B to
     * C, and so on back to A.
     */
    static void join(Square... ends) {
        int n = ends.length;
        for (int i = 0; i < n; i += 2) {
            Square a = ends[i], b = ends[i + 1];
            a.relink(b, ends[(i + n - 1) % n]);
            b.relink(a, ends[(i + 2) % n]);
        }
    }

    // In each join, (r, c) is the top left square of the last part.
    static void joinFour(int r, int c) {
        // top left
        Square A = board[r - 1][c - 3], B = board[r - 2][c - 1];
        // top right
        Square C = board[r - 3][c + 1], D = board[r - 1][c];
        // bottom right
        Square E = board[r][c + 2], F = board[r + 1][c];
        // bottom left
        Square G = board[r + 2][c - 2], H = board[r][c - 1];
        join(A, B, C, D, E, F, G, H);
    }

    static void joinSideBySide(int r, int c) {
        // left part
        Square A = board[r][c - 2], B = board[r + 2][c - 1];
        // right part
        Square C = board[r + 3][c + 1], D = board[r + 1][c];
        join(A, B, C, D);
    }

    static void joinStacked(int r, int c) {
        // upper part
        Square A = board[r - 2][c], B = board[r - 1][c + 2];
        // lower part
        Square C = board[r + 1][c + 3], D = board[r][c + 1];
        join(A, B, C, D);
    }

    /**
     * A side of 12 or more is split, unless the other is at least
     * twice as long. That keeps the parts close to square.
     */
    static boolean isSplit(int side, int other) {
        return side >= 12 && 2 * side > other;
    }

    /** Half of a side, rounded up to an even number. */
    static int firstPart(int side) {
        int half = side / 2;
        return half + half % 2;
    }

    /** Makes one loop through a part of the board. */
    static void tour(int top, int left, int rows, int cols) {
        int h = firstPart(rows), w = firstPart(cols);
        if (isSplit(rows, cols) && isSplit(cols, rows)) {
            tour(top, left, h, w);
            tour(top, left + w, h, cols - w);
            tour(top + h, left, rows - h, w);
            tour(top + h, left + w, rows - h, cols - w);
            joinFour(top + h, left + w);
        } else if (isSplit(cols, rows)) {
            tour(top, left, rows, w);
            tour(top, left + w, rows, cols - w);
            joinSideBySide(top, left + w);
        } else if (isSplit(rows, cols)) {
            tour(top, left, h, cols);
            tour(top + h, left, rows - h, cols);
            joinStacked(top + h, left);
        } else {
            copyBase(top, left, rows, cols);
        }
    }

    /**
     * Walks the loop, never going back the way it came, and prints the
     * table of steps. Any square will do as the start.
     */
    static void printSteps(int rows, int cols) {
        int[][] steps = new int[rows][cols];
        Square here = board[0][0], before = here.one;
        for (int step = 1; step <= rows * cols; step++) {
            steps[here.row][here.col] = step;
            Square next = here.one == before ? here.other : here.one;
            before = here;
            here = next;
        }
        int width = String.valueOf(rows * cols).length();
        for (int[] row : steps) {
            StringBuilder line = new StringBuilder();
            for (int step : row) {
                String text = String.valueOf(step);
                for (int i = text.length(); i <= width; i++)
                    line.append(' ');
                line.append(text);
            }
            System.out.println(line.substring(1));
        }
    }

    static void require(boolean condition, String message) {
        if (condition) return;
        System.err.println(message);
        System.exit(1);
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        String line = input.hasNextLine() ? input.nextLine() : "";
        Scanner words = new Scanner(line);
        String usage = "Give rows and columns on one line, like: 12 20";
        require(words.hasNextInt(), usage);
        int rows = words.nextInt();
        require(words.hasNextInt(), usage);
        int cols = words.nextInt();
        require(!words.hasNext(), usage);
        boolean isEven = rows % 2 == 0 && cols % 2 == 0;
        require(isEven && rows >= 6 && cols >= 6,
            "Both sides must be even and at least 6.");
        require(rows <= MAX_SQUARES / cols,
            "The board may have at most " + MAX_SQUARES + " squares.");

        board = newBoard(rows, cols);
        tour(0, 0, rows, cols);
        printSteps(rows, cols);
    }
}
