// expect: compile-error line 8
struct Square { int x, y; };

class Solution {
public:
    int minKnightMoves(int x, int y) {
        vector<Square> squares{{x, y}};
        sort(squares.begin(), squares.end());
        return 0;
    }
};
