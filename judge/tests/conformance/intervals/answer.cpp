class Solution {
public:
    int coveredTime(vector<Interval>& intervals) {
        sort(intervals.begin(), intervals.end(), [](auto& a, auto& b) { return a.start < b.start; });
        int total = 0, reach = 0;
        for (const Interval& interval : intervals) {
            total += max(0, interval.end - max(reach, interval.start));
            reach = max(reach, interval.end);
        }
        return total;
    }
};
