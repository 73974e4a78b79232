type Ledger struct {
	numbers []int
}

func Constructor(first int) Ledger { return Ledger{[]int{first}} }

func (l *Ledger) Add(n int) { l.numbers = append(l.numbers, n) }

func (l *Ledger) Last() int { return l.numbers[len(l.numbers)-1] }

func (l *Ledger) Total() (total int64) {
	for _, n := range l.numbers {
		total += int64(n)
	}
	return
}

func (l *Ledger) Entries() []int { return l.numbers }

func (l *Ledger) Has(n int) bool {
	for _, number := range l.numbers {
		if number == n {
			return true
		}
	}
	return false
}

func (l *Ledger) Half(x float64) float64 { return x / 2 }

func (l *Ledger) Halves(xs []float64) (halves []float64) {
	for _, x := range xs {
		halves = append(halves, x/2)
	}
	return
}

func (l *Ledger) Negate(flags []bool) []bool {
	for i := range flags {
		flags[i] = !flags[i]
	}
	return flags
}

func (l *Ledger) Initial(text string) byte { return text[0] }

func (l *Ledger) Join(groups [][]string) (joined string) {
	for _, group := range groups {
		joined += strings.Join(group, "")
	}
	return
}

func (l *Ledger) Reverse(head *ListNode) (reversed *ListNode) {
	for ; head != nil; head = head.Next {
		reversed = &ListNode{head.Val, reversed}
	}
	return
}

func (l *Ledger) Children(root *TreeNode) []*TreeNode { return []*TreeNode{root.Left, root.Right} }
