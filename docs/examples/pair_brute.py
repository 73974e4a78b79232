def pair(nums: list[int], target: int) -> list[int]:
    found = [[a, b] for i, a in enumerate(nums) for b in nums[i + 1 :] if a + b == target]
    return max((sorted(both) for both in found), default=[])
