// expect: error
import "example.com/trees/redblacktree"

func minKnightMoves(x int, y int) int { return redblacktree.New().Size() }
