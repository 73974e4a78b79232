class Solution:
    def countGroups(self, words):
        return len({"".join(sorted(word)) for word in words})
