// expect: wrong-answer input [0,1]
package practice

func MinKnightMoves(x, y int) int { return minKnightMoves(x, y) }

var minKnightMoves = func(x, y int) int {
	unused := square{x, y}
	return unused.blocks()
}
