class Solution:
    def merge(self, intervals):
        events = sorted([(start, 0) for start, _ in intervals] + [(end, 1) for _, end in intervals])
        merged, depth = [], 0
        for time, closes in events:
            if depth == 0:
                opened = time
            depth += -1 if closes else 1
            if depth == 0:
                merged.append([opened, time])
        return merged
