// expect: runtime-error input [-1,0]
import "./geometry"

func minKnightMoves(x uint, y int) int { return geometry.Moves(int(x), y) }
