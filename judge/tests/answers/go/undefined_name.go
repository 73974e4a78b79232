// expect: compile-error line 5
package main

func minKnightMoves(x int, y int) int {
	return x + z
}
