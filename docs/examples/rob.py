class Solution:
    def rob(self, nums: List[int]) -> int:
        skipped = best = 0
        for value in nums:
            skipped, best = best, max(best, skipped + value)
        return best
