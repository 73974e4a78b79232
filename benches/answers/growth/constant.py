def largest(nums):
    return nums[-1]
