// expect: runtime-error line 4 input [0,0]
func minKnightMoves(x int, y int) int {
	var known []int
	return known[x]
}
