class Solution {
  /**
   * @param {Interval[]} intervals
   * @returns {number}
   */
  coveredTime(intervals) {
    let [total, reach] = [0, 0];
    for (const interval of intervals.sort((a, b) => a.start - b.start)) {
      total += Math.max(0, interval.end - Math.max(reach, interval.start));
      reach = Math.max(reach, interval.end);
    }
    return total;
  }
}
