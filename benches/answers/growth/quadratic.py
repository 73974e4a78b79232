def largest(nums):
    return [max(nums) for _ in nums][0]
