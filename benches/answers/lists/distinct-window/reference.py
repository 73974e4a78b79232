class Solution:
    def longestDistinct(self, s):
        inside, start, best = set(), 0, 0
        for c in s:
            while c in inside:
                inside.remove(s[start])
                start += 1
            inside.add(c)
            best = max(best, len(inside))
        return best
