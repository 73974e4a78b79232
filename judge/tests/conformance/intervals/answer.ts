function coveredTime(intervals: Interval[]): number {
  let [total, reach] = [0, 0];
  for (const { start, end } of intervals.sort((a, b) => a.start - b.start)) {
    total += Math.max(0, end - Math.max(reach, start));
    reach = Math.max(reach, end);
  }
  return total;
}
