func dropLetter(letter byte, text []byte) int {
	return copy(text, bytes.ReplaceAll(text, []byte{letter}, nil))
}
