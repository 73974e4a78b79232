//go:build !go1.21

package main

// min stands in for the built-in of later versions.
func min[T ~int | ~int32 | ~int64 | ~uint | ~uint8 | ~uint32 | ~uint64 | ~float64 | ~string](best T, rest ...T) T {
	for _, value := range rest {
		if value < best {
			best = value
		}
	}
	return best
}
