# expect: wrong-answer
# def isBadVersion(version: int) -> bool:


class Solution:
    def firstBadVersion(self, n: int) -> int:
        version = 1
        while not isBadVersion(version):
            version += 1
        return version
