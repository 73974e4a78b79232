class Solution:
    def findCelebrity(self, n: int) -> int:
        for a in range(n):
            if all(a == b or knows(b, a) and not knows(a, b) for b in range(n)):
                return a
        return -1
