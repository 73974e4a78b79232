def largest(nums: list[int]) -> int:
    return sorted(nums)[-1]
