// expect: runtime-error line 7 input [0,0]
class Solution {
public:
    int minKnightMoves(int x, int y) {
        vector<int> spare(abs(x) + abs(y));
        spare.reserve(1000);
        return spare[0];
    }
};
