// expect: wrong-answer input [0,0]
class Solution {
    public String minKnightMoves(int x, int y) {
        return "0";
    }
}
