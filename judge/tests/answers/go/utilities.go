package practice

import "math"

type square struct{ x, y int }

func (s square) blocks() int { return size(s.x) + size(s.y) }

func size(n int) int { return int(math.Abs(float64(n))) }

func unused() int { return undefinedHere }
