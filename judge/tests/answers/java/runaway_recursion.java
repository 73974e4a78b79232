// expect: runtime-error line 4 input [0,0]
class Solution {
    public int minKnightMoves(int x, int y) {
        return 1 + minKnightMoves(y, x);
    }
}
