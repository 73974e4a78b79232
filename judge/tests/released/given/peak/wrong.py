def peak(heights):
    return heights.index(max(heights[:3]))
