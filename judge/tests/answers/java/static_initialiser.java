// expect: runtime-error line 6
class Solution {
    static int[] table = new int[300];

    static {
        table[300] = 1;
    }

    public int minKnightMoves(int x, int y) {
        return table[x];
    }
}
