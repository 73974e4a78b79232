class Codec:
    def encode(self, strs: List[str]) -> str:
        return "".join(f"{len(word)}:{word}" for word in strs)

    def decode(self, s: str) -> List[str]:
        words = []
        while s:
            length, s = s.split(":", 1)
            words.append(s[: int(length)])
            s = s[int(length) :]
        return words
