class Ledger:
    def __init__(self, first: int) -> None:
        self.numbers = [first]

    def add(self, n: int) -> None:
        self.numbers.append(n)

    def last(self) -> int:
        return self.numbers[-1]

    def total(self) -> int:
        return sum(self.numbers)

    def entries(self) -> list[int]:
        return self.numbers

    def has(self, n: int) -> bool:
        return n in self.numbers

    def half(self, x: float) -> float:
        return x / 2

    def halves(self, xs: list[float]) -> list[float]:
        return [x / 2 for x in xs]

    def negate(self, flags: list[bool]) -> list[bool]:
        return [not flag for flag in flags]

    def initial(self, text: str) -> str:
        return text[0]

    def join(self, groups: list[list[str]]) -> str:
        return "".join(word for group in groups for word in group)

    def reverse(self, head: ListNode | None) -> ListNode | None:
        reversed_head = None
        while head:
            reversed_head, head = ListNode(head.val, reversed_head), head.next
        return reversed_head

    def children(self, root: TreeNode) -> list[TreeNode | None]:
        return [root.left, root.right]
