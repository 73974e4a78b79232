//! The fewest moves between two points, where a move adds the larger coordinate to either one.

pub mod bfs;
#[doc(hidden)]
pub mod mistakes;
pub mod reverse_reduction;

sources!(bfs, reverse_reduction);

/// The points from `start` to `target`, both included, or none if no moves lead there.
///
/// There is never more than one such path. It takes time and space logarithmic in the target, and never panics.
///
/// ```
/// use judge_solutions::grid_target::path;
///
/// assert_eq!(path((0, 1), (2, 3)), Some(vec![(0, 1), (1, 1), (2, 1), (2, 3)]));
/// assert_eq!(path((1, 1), (2, 2)), None);
/// ```
pub fn path(start: (u64, u64), target: (u64, u64)) -> Option<Vec<(u64, u64)>> {
    let mut points: Vec<_> = reverse_reduction::walk_back(start, target).collect();
    points.truncate(points.iter().position(|&point| point == start)? + 1);
    points.reverse();
    Some(points)
}
