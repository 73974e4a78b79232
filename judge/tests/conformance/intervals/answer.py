class Solution:
    def coveredTime(self, intervals: List[Interval]) -> int:
        total = reach = 0
        for interval in sorted(intervals, key=lambda it: it.start):
            total += max(0, interval.end - max(reach, interval.start))
            reach = max(reach, interval.end)
        return total
