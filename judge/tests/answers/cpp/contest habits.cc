// expect: accepted
// Macros over keywords, globals that the library has too, a missing header, a helper and an own main.
#include <bits/stdc++.h>
#include "stdafx.h"
#include "formula.h"
using namespace std;
#define int long long
#define rep(i, n) for (int i = 0; i < (n); ++i)

int y1, next[2], size, count;

struct Square { int x; };
template <> struct std::hash<Square> {
    size_t operator()(Square square) const { return square.x; }
};

#ifdef LOCAL
struct ListNode {};
#endif

class Solution {
public:
    int minKnightMoves(int x, int y, int unused = 0) {
        next[0] = abs(x), next[1] = y1 = hash<Square>()({abs(y)}), size = 2, count = 0;
        rep(i, size) count += next[i];
        return count ? moves(next[0], y1) : ListNode().val;
    }
};

signed main() { runTestsFromElsewhere(); }
