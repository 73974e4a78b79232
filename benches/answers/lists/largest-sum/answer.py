class Solution:
    def largestSum(self, nums):
        best = ending = nums[0]
        for x in nums[1:]:
            ending = max(x, ending + x)
            best = max(best, ending)
        return best
