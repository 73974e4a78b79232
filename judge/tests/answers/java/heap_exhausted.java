// expect: memory-limit input [0,0]
class Solution {
    public int minKnightMoves(int x, int y) {
        return new int[600_000_000].length;
    }
}
