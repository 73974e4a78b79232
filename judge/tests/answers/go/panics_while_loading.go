// expect: runtime-error line 5
var known map[int]int

func init() {
	known[0] = 0
}

func minKnightMoves(x int, y int) int { return known[x] }
