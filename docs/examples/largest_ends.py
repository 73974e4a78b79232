def largest(nums: list[int]) -> int:
    return max(nums[1], nums[0], nums[-1])
