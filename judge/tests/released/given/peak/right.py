def peak(heights):
    return max(range(len(heights)), key=lambda i: (heights[i], i))
