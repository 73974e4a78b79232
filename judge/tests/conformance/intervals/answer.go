func coveredTime(intervals []Interval) int {
	sort.Slice(intervals, func(i, j int) bool { return intervals[i].start < intervals[j].start })
	total, reach := 0, 0
	for _, interval := range intervals {
		total += max(0, interval.end-max(reach, interval.start))
		reach = max(reach, interval.end)
	}
	return total
}
