class Solution:
    def pebbleSpread(self, places: List[int]) -> int:
        return max(places) - min(places)
