//! 684. Redundant Connection.

/// Add the edges in order, and keep track of which nodes are joined. There is just one cycle, and its last edge is the
/// only one whose ends are joined already.
///
/// Time O(n log n), space O(n).
pub mod union_find {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut parent: Vec<usize> = (0..=edges.len()).collect();
        for edge in edges {
            let (a, b) = (find(&mut parent, edge[0] as usize), find(&mut parent, edge[1] as usize));
            if a == b {
                return edge;
            }
            parent[a] = b;
        }
        Vec::new()
    }

    fn find(parent: &mut [usize], mut node: usize) -> usize {
        while parent[node] != node {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        node
    }
}

/// Remove leaves until none is left. What remains is the cycle, so take the last edge within it.
///
/// Time O(n), space O(n).
pub mod peel_the_leaves {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut neighbours = vec![Vec::new(); edges.len() + 1];
        for edge in &edges {
            neighbours[edge[0] as usize].push(edge[1] as usize);
            neighbours[edge[1] as usize].push(edge[0] as usize);
        }
        let mut degree: Vec<usize> = neighbours.iter().map(Vec::len).collect();
        let mut leaves: Vec<usize> = (0..degree.len()).filter(|&node| degree[node] == 1).collect();
        while let Some(leaf) = leaves.pop() {
            for &next in &neighbours[leaf] {
                degree[next] -= 1;
                if degree[next] == 1 {
                    leaves.push(next);
                }
            }
        }
        edges.into_iter().rfind(|edge| degree[edge[0] as usize] > 1 && degree[edge[1] as usize] > 1).unwrap_or_default()
    }
}

pub mod both_ends_seen {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut seen = vec![false; edges.len() + 1];
        for edge in edges {
            let (a, b) = (edge[0] as usize, edge[1] as usize);
            if seen[a] && seen[b] {
                return edge; // Wrong: seen does not mean joined.
            }
            (seen[a], seen[b]) = (true, true);
        }
        Vec::new()
    }
}

pub mod links_nodes_not_roots {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut parent: Vec<usize> = (0..=edges.len()).collect();
        for edge in edges {
            let (a, b) = (find(&mut parent, edge[0] as usize), find(&mut parent, edge[1] as usize));
            if a == b {
                return edge;
            }
            parent[edge[1] as usize] = a; // Wrong: the root b must be linked.
        }
        Vec::new()
    }

    fn find(parent: &mut [usize], mut node: usize) -> usize {
        while parent[node] != node {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        node
    }
}

pub mod leaves_peeled_once {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut degree = vec![0; edges.len() + 1];
        for node in edges.concat() {
            degree[node as usize] += 1;
        }
        // Wrong: the inner nodes of a tail have two edges too.
        edges.into_iter().rfind(|edge| degree[edge[0] as usize] > 1 && degree[edge[1] as usize] > 1).unwrap_or_default()
    }
}
