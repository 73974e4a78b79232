func describe(n int, big int64, x float64, flag bool, letter rune, text string, words []string) []string {
	answer := map[bool]string{true: "yes", false: "no"}[flag]
	return append([]string{strconv.Itoa(n), fmt.Sprint(big), fmt.Sprint(int64(4 * x)), answer, string(letter), text}, words...)
}
