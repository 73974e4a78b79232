class Solution:
    def stackRows(self, wide: list[list[int]], narrow: list[list[int]]) -> list[list[int]]:
        return [row[::-1] for row in wide] + narrow
