class Ledger {
  private numbers: number[];

  constructor(first: number) {
    this.numbers = [first];
  }

  add(n: number): void {
    this.numbers.push(n);
  }

  last = (): number => this.numbers[this.numbers.length - 1];
  total = (): bigint => this.numbers.reduce((sum, n) => sum + BigInt(n), 0n);
  entries = (): number[] => this.numbers;
  has = (n: number): boolean => this.numbers.includes(n);
  half = (x: number): number => x / 2;
  halves = (xs: number[]): Float64Array => Float64Array.from(xs, this.half);
  negate = (flags: boolean[]): boolean[] => flags.map((flag) => !flag);
  initial = (text: string): string => text[0];
  join = (groups: string[][]): string => groups.flat().join("");
  children = (root: TreeNode): (TreeNode | null)[] => [root.left, root.right];

  reverse(head: ListNode | null): ListNode | null {
    let reversed: ListNode | null = null;
    for (; head; head = head.next) reversed = new ListNode(head.val, reversed);
    return reversed;
  }
}
