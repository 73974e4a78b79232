func solution(knows func(a int, b int) bool) func(n int) int {
	return func(n int) int {
		for a := 0; a < n; a++ {
			b := 0
			for b < n && (a == b || knows(b, a) && !knows(a, b)) {
				b++
			}
			if b == n {
				return a
			}
		}
		return -1
	}
}
