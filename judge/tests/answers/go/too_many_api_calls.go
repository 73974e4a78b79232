// expect: wrong-answer
func firstBadVersion(n int) int {
	version := 1
	for !isBadVersion(version) {
		version++
	}
	return version
}
