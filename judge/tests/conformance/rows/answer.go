func stackRows(wide [][]int64, narrow [][]int32) [][]int64 {
	for _, row := range wide {
		for i, j := 0, len(row)-1; i < j; i, j = i+1, j-1 {
			row[i], row[j] = row[j], row[i]
		}
	}
	for _, row := range narrow {
		var widened []int64
		for _, n := range row {
			widened = append(widened, int64(n))
		}
		wide = append(wide, widened)
	}
	return wide
}
