// expect: runtime-error line 5 input [0,0]
class Solution {
    public int minKnightMoves(int x, int y) {
        Map<Integer, Integer> known = new HashMap<>();
        return known.get(x);
    }
}
