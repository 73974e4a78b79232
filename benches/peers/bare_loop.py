"""Only calls the answer, on every valid input: the least that any judge must do."""

from formula import Solution


def main() -> None:
    call = Solution().minKnightMoves
    for x in range(-300, 301):
        for y in range(abs(x) - 300, 301 - abs(x)):
            call(x, y)


main()
