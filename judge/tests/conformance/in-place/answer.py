class Solution:
    def fillDots(self, letter: str, board: list[list[str]]) -> None:
        for row in board:
            row[:] = [letter if cell == "." else cell for cell in row]
