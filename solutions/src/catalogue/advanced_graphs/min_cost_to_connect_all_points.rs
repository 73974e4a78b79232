//! 1584. Min Cost to Connect All Points.

/// Prim's algorithm: grow one tree, always by the cheapest link to a point outside it, since some best tree has that
/// link. Every pair can be linked, so keeping each outside point's cheapest link in a list beats a heap.
///
/// Time O(n^2), space O(n).
pub mod prim {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        let mut outside: Vec<_> = points.iter().map(|point| (i32::MAX, point[0], point[1])).collect();
        outside[0].0 = 0;
        let mut total = 0;
        while let Some(nearest) = (0..outside.len()).min_by_key(|&i| outside[i].0) {
            let (cost, x, y) = outside.swap_remove(nearest);
            total += cost;
            for (link, other_x, other_y) in &mut outside {
                *link = (*link).min((x - *other_x).abs() + (y - *other_y).abs());
            }
        }
        total
    }
}

/// Kruskal's algorithm: go through all links from the cheapest, and take each one that joins two separate groups.
///
/// Time O(n^2 log n), space O(n^2).
pub mod kruskal {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        let mut links = Vec::new();
        for (i, a) in points.iter().enumerate() {
            for (j, b) in points[..i].iter().enumerate() {
                links.push(((a[0] - b[0]).abs() + (a[1] - b[1]).abs(), i, j));
            }
        }
        links.sort_unstable_by_key(|link| link.0);
        let mut parent: Vec<usize> = (0..points.len()).collect();
        let mut total = 0;
        for (cost, i, j) in links {
            let (a, b) = (find(&mut parent, i), find(&mut parent, j));
            if a != b {
                parent[a] = b;
                total += cost;
            }
        }
        total
    }

    fn find(parent: &mut [usize], mut node: usize) -> usize {
        while parent[node] != node {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        node
    }
}

pub mod walks_to_the_nearest {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        let mut outside: Vec<_> = points.iter().map(|point| (i32::MAX, point[0], point[1])).collect();
        outside[0].0 = 0;
        let mut total = 0;
        while let Some(nearest) = (0..outside.len()).min_by_key(|&i| outside[i].0) {
            let (cost, x, y) = outside.swap_remove(nearest);
            total += cost;
            for (link, other_x, other_y) in &mut outside {
                *link = (x - *other_x).abs() + (y - *other_y).abs(); // Wrong: an earlier link may be cheaper.
            }
        }
        total
    }
}

pub mod both_ends_seen {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        let mut links = Vec::new();
        for (i, a) in points.iter().enumerate() {
            for (j, b) in points[..i].iter().enumerate() {
                links.push(((a[0] - b[0]).abs() + (a[1] - b[1]).abs(), i, j));
            }
        }
        links.sort_unstable_by_key(|link| link.0);
        let (mut linked, mut total) = (vec![false; points.len()], 0);
        for (cost, i, j) in links {
            // Wrong: linked does not mean linked to each other.
            if !linked[i] || !linked[j] {
                (linked[i], linked[j]) = (true, true);
                total += cost;
            }
        }
        total
    }
}

pub mod infinity_too_small {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        // Wrong: a link can cost four times as much.
        let mut outside: Vec<_> = points.iter().map(|point| (1_000_000, point[0], point[1])).collect();
        outside[0].0 = 0;
        let mut total = 0;
        while let Some(nearest) = (0..outside.len()).min_by_key(|&i| outside[i].0) {
            let (cost, x, y) = outside.swap_remove(nearest);
            total += cost;
            for (link, other_x, other_y) in &mut outside {
                *link = (*link).min((x - *other_x).abs() + (y - *other_y).abs());
            }
        }
        total
    }
}
