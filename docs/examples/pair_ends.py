def pair(nums: list[int], target: int) -> list[int]:
    low, high = 0, len(nums) - 1
    while low < high:
        total = nums[low] + nums[high]
        if total == target:
            return [nums[low], nums[high]]
        low, high = (low + 1, high) if total < target else (low, high - 1)
    return []
