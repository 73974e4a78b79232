class Solution:
    def dropLetter(self, letter: str, text: list[str]) -> int:
        text.sort(key=lambda c: c == letter)
        return len(text) - text.count(letter)
