package geometry

import "math"

// Moves is the knight's distance from the origin.
func Moves(x, y int) int {
	a, b := math.Abs(float64(x)), math.Abs(float64(y))
	if a+b == 1 {
		return 3
	}
	if a == 2 && b == 2 {
		return 4
	}
	moves := int(math.Ceil(math.Max(math.Max(a, b)/2, (a+b)/3)))
	return moves + (moves+int(a+b))%2
}
