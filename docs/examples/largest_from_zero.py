def largest(nums):
    best = 0
    for value in nums:
        best = max(best, value)
    return best
