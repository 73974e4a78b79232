// expect: accepted
package main

import (
	"fmt"
	"sort"
)

func isBadVersion(version int) bool { return version >= 4 }

func firstBadVersion(n int) int {
	return 1 + sort.Search(n, func(i int) bool { return isBadVersion(i + 1) })
}

func main() { fmt.Println(firstBadVersion(5)) }
