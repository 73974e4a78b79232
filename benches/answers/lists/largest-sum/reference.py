class Solution:
    def largestSum(self, nums):
        best, total, lowest = nums[0], 0, 0
        for x in nums:
            total += x
            best = max(best, total - lowest)
            lowest = min(lowest, total)
        return best
