// expect: wrong-answer input [0,1]
#include "unity.h"

typedef struct { int x; } Square;
int minKnightMoves(int x, int y) { return -1; }

typedef struct { int x, y; } Square;
int minKnightMoves(int x, int y) {
    Square target = {x, y};
    return abs(target.x) + abs(target.y);
}

void test_origin(void) { TEST_ASSERT_EQUAL(0, minKnightMoves(0, 0)); }
int main(void) { RUN_TEST(test_origin); }
