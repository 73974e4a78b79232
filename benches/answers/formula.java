class Solution {
    public int minKnightMoves(int x, int y) {
        int high = Math.max(Math.abs(x), Math.abs(y)), low = Math.min(Math.abs(x), Math.abs(y));
        if (high == 1 && low == 0) return 3;
        if (high == 2 && low == 2) return 4;
        int moves = (high + 1) / 2;
        if (3 * moves < high + low) moves = (high + low + 2) / 3;
        return moves + (moves + high + low) % 2;
    }
}
