def scan(nums):
    best = 0
    for number in nums:
        if number > best:
            best = number
    return best


def largest(nums):
    scan(nums)
    return scan(nums)
