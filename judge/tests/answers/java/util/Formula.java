package util;

public final class Formula {
    public static int moves(int x, int y) {
        int far = Math.max(Math.abs(x), Math.abs(y)), sum = Math.abs(x) + Math.abs(y);
        if (sum == 1) return 3;
        if (sum == 4 && far == 2) return 4;
        int moves = Math.max((far + 1) / 2, (sum + 2) / 3);
        return moves + (moves + sum) % 2;
    }
}
