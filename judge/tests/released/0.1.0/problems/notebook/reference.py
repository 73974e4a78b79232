class Notebook:
    def __init__(self):
        self.words = []

    def write(self, word: str) -> None:
        self.words.append(word)

    def longest(self) -> int:
        return max(map(len, self.words), default=0)
