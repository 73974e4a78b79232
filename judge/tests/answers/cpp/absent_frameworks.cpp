// expect: wrong-answer input [0,1]
#include "catch.hpp"
#include "gtest/gtest.h"

int testBit(int n) { return n & 1; }

class Solution {
public:
    int minKnightMoves(int x, int y) { return testBit(x + y); }
};

class SolutionTest : public ::testing::Test {
protected:
    Solution solution;
};

TEST_F(SolutionTest, Origin) { EXPECT_EQ(solution.minKnightMoves(0, 0), 0); }

void testOrigin() { REQUIRE(Solution().minKnightMoves(0, 0) == 0); }

TEST_CASE("origin", "[knight]") {
    SECTION("no moves") { testOrigin(); }
}

int _tmain(int argc, _TCHAR *argv[]) { return 0; }
