func fillDots(letter byte, board [][]byte) {
	for _, row := range board {
		copy(row, bytes.ReplaceAll(row, []byte("."), []byte{letter}))
	}
}
