func minKnightMoves(x int, y int) int {
	a, b := math.Abs(float64(x)), math.Abs(float64(y))
	if a+b == 1 || a == 2 && b == 2 {
		return int(math.Max(a, b)) + 2
	}
	moves := int(math.Ceil(math.Max(math.Max(a, b)/2, (a+b)/3)))
	return moves + (moves+int(a+b))%2
}
