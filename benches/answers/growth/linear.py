def largest(nums):
    best = 0
    for number in nums:
        if number > best:
            best = number
    return best
