//! 261. Graph Valid Tree.

/// A connected graph needs n - 1 edges, and any further edge closes a cycle. So count the edges, and see whether one
/// search reaches every node.
///
/// Time O(n + E), space O(n + E).
pub mod count_and_search {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        let mut neighbours = vec![Vec::new(); n as usize];
        for edge in &edges {
            neighbours[edge[0] as usize].push(edge[1] as usize);
            neighbours[edge[1] as usize].push(edge[0] as usize);
        }
        let (mut seen, mut stack) = (vec![false; n as usize], vec![0]);
        while let Some(node) = stack.pop() {
            if !seen[node] {
                seen[node] = true;
                stack.extend(&neighbours[node]);
            }
        }
        edges.len() as i32 == n - 1 && !seen.contains(&false)
    }
}

/// An edge whose ends are joined already closes a cycle. If none does, n - 1 edges leave a single component.
///
/// Time O(n + E log n), space O(n).
pub mod union_find {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        let mut parent: Vec<usize> = (0..n as usize).collect();
        for edge in &edges {
            let (a, b) = (find(&mut parent, edge[0] as usize), find(&mut parent, edge[1] as usize));
            if a == b {
                return false;
            }
            parent[a] = b;
        }
        edges.len() as i32 == n - 1
    }

    fn find(parent: &mut [usize], mut node: usize) -> usize {
        while parent[node] != node {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        node
    }
}

pub mod only_counts_edges {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        edges.len() as i32 == n - 1 // Wrong: the graph must be connected too.
    }
}

pub mod forest_accepted {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        let mut parent: Vec<usize> = (0..n as usize).collect();
        for edge in &edges {
            let (a, b) = (find(&mut parent, edge[0] as usize), find(&mut parent, edge[1] as usize));
            if a == b {
                return false;
            }
            parent[a] = b;
        }
        true // Wrong: there may be several pieces.
    }

    fn find(parent: &mut [usize], mut node: usize) -> usize {
        while parent[node] != node {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        node
    }
}

pub mod cycles_accepted {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        let mut neighbours = vec![Vec::new(); n as usize];
        for edge in &edges {
            neighbours[edge[0] as usize].push(edge[1] as usize);
            neighbours[edge[1] as usize].push(edge[0] as usize);
        }
        let (mut seen, mut stack) = (vec![false; n as usize], vec![0]);
        while let Some(node) = stack.pop() {
            if !seen[node] {
                seen[node] = true;
                stack.extend(&neighbours[node]);
            }
        }
        !seen.contains(&false) // Wrong: there may be too many edges.
    }
}

pub mod edges_one_way {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        let mut neighbours = vec![Vec::new(); n as usize];
        for edge in &edges {
            neighbours[edge[0] as usize].push(edge[1] as usize); // Wrong: the way back is missing.
        }
        let (mut seen, mut stack) = (vec![false; n as usize], vec![0]);
        while let Some(node) = stack.pop() {
            if !seen[node] {
                seen[node] = true;
                stack.extend(&neighbours[node]);
            }
        }
        edges.len() as i32 == n - 1 && !seen.contains(&false)
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (i32, Vec<Vec<i32>>) {
        let n = dice.size(2..=2000);
        // A tree, perhaps with an edge removed and a few added.
        let mut edges: Vec<_> = (1..n).map(|node| (node, dice.below(node))).collect();
        if dice.one_in(3) {
            edges.swap_remove(dice.below(n - 1));
        }
        for _ in 0..dice.pick(&[0, 0, 1, 1, 2]) {
            let node = 1 + dice.below(n - 1);
            let edge = (node, dice.below(node));
            if !edges.contains(&edge) {
                edges.push(edge);
            }
        }
        let label = dice.shuffled(0..n as i32);
        let edges: Vec<_> = edges.into_iter().map(|(a, b)| dice.shuffled([label[a], label[b]])).collect();
        (n as i32, dice.shuffled(edges))
    }
}
