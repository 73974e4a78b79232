impl Solution {
    pub fn covered_time(mut intervals: Vec<Interval>) -> i32 {
        intervals.sort_by_key(|it| it.start);
        let (mut total, mut reach) = (0, 0);
        for Interval { start, end } in intervals {
            total += (end - start.max(reach)).max(0);
            reach = reach.max(end);
        }
        total
    }
}
