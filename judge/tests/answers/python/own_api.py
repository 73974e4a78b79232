# expect: accepted
from bisect import bisect_left


def isBadVersion(version):
    return version >= 4


class Solution:
    def firstBadVersion(self, n: int) -> int:
        return bisect_left(range(n), True, 1, key=isBadVersion)


assert Solution().firstBadVersion(5) == 4
