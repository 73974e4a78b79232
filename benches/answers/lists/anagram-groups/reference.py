class Solution:
    def countGroups(self, words):
        groups = set()
        for word in words:
            counts = [0] * 26
            for c in word:
                counts[ord(c) - 97] += 1
            groups.add(tuple(counts))
        return len(groups)
