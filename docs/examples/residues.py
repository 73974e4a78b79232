class Solution:
    def containsDuplicate(self, nums):
        return len({x % 999999937 for x in nums}) < len(nums)
