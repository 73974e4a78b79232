class Solution:
    def pebbleSpread(self, places: List[int]) -> int:
        return max(places) - places[0]
