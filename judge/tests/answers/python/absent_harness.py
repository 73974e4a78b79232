# expect: wrong-answer input [0,1]
import an_absent_test_runner as runner
from ..common import Timer
from an_absent_harness import *


class Solution:
    def minKnightMoves(self, x: Coordinate, y: Coordinate) -> int:
        return sum(abs(part) for part in (x, y))


@runner.repeat(3)
def test_origin():
    with Timer():
        expect(Solution().minKnightMoves(0, 0))
