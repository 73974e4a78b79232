class Solution {
    public int coveredTime(List<Interval> intervals) {
        intervals.sort(Comparator.comparingInt(it -> it.start));
        int total = 0, reach = 0;
        for (Interval interval : intervals) {
            total += Math.max(0, interval.end - Math.max(reach, interval.start));
            reach = Math.max(reach, interval.end);
        }
        return total;
    }
}
