class Solution:
    def twoSum(self, nums: List[int], target: int) -> List[int]:
        seen = {}
        for i, value in enumerate(nums):
            seen[value] = i
            if target - value in seen:
                return [seen[target - value], i]
