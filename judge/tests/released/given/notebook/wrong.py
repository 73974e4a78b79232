class Notebook:
    def __init__(self):
        self.most = 0

    def write(self, word):
        self.most = len(word)

    def longest(self):
        return self.most
