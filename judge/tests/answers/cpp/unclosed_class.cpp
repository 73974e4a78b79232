// expect: compile-error
class Solution {
public:
    int minKnightMoves(int x, int y) {
        return x + y;
    }
