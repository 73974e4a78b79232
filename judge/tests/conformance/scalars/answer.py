class Solution:
    def describe(self, n: int, big: int, x: float, flag: bool, letter: str, text: str, words: list[str]) -> list[str]:
        return [str(n), str(big), str(int(4 * x)), "yes" if flag else "no", letter, text, *words]
