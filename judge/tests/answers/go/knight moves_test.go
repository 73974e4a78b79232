// expect: accepted entries 3
//go:build ignore

package leetcode

import (
	"fmt"
	"testing"

	"example.com/practice/geometry"
	"example.com/practice/structures"
)

type TreeNode = structures.TreeNode

func minKnightMoves(x int, y int) int { return -1 }

import "os"

var depth = descend(1_000_000)

func descend(levels int) int {
	if levels == 0 {
		return 0
	}
	return 1 + descend(levels-1)
}

func minKnightMoves(x int, y int) int {
	sort := &TreeNode{Val: depth - 1_000_000}
	return geometry.Moves(x, y) + max(sort.Val, bits.Len(0))
}

func minKnightMoves2[T int | int64](x, y T) T { return T(geometry.Moves(int(x), int(y))) }

type Solver struct{ calls int }

func (s *Solver) MinKnightMoves(x, y int64, _ ...bool) uint16 {
	s.calls++
	return uint16(s.calls * geometry.Moves(int(x), int(y)))
}

func TestOneMove(t *testing.T) { assert.Equal(t, 1, minKnightMoves(2, 1)) }

func main() {
	var x int
	fmt.Fscan(os.Stdin, &x)
	panic(x)
}

fmt.Println(minKnightMoves(2, 1))
