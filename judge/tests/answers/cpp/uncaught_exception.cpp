// expect: runtime-error line 5 input [0,0]
struct Solution {
    static int minKnightMoves(int x, int y) {
        map<pair<int, int>, int> known;
        return known.at({x, y});
    }
};
