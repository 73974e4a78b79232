// expect: accepted entries 2
#include "formula.h"

const int ORIGIN = 0;
class Solution {
public:
    int minKnightMoves(int x, int y) { return -1; }
};

const int ORIGIN = 0;
class Solution {
    int calls = 0;
    int minKnightMoves(int a, int b, bool) { return moves(a, b); }

public:
    int minKnightMoves(int x, int y);
};

int Solution::minKnightMoves(int x, int y) { return calls++ + minKnightMoves(abs(x - ORIGIN), abs(y), true); }

namespace second {
template <class T> T min_knight_moves(T x, T y) { return moves(abs(x), abs(y)); }
}  // namespace second
