//! 323. Number of Connected Components in an Undirected Graph.

/// Start with every node on its own. An edge between two different components leaves one fewer, and any other edge
/// changes nothing.
///
/// Time O(n + E log n), space O(n).
pub mod union_find {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        let mut parent: Vec<usize> = (0..n as usize).collect();
        let mut components = n;
        for edge in &edges {
            let (a, b) = (find(&mut parent, edge[0] as usize), find(&mut parent, edge[1] as usize));
            if a != b {
                parent[a] = b;
                components -= 1;
            }
        }
        components
    }

    fn find(parent: &mut [usize], mut node: usize) -> usize {
        while parent[node] != node {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        node
    }
}

/// Each node that no earlier search has reached starts a new component. Search from it to mark the rest of that
/// component.
///
/// Time O(n + E), space O(n + E).
pub mod depth_first {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        let mut neighbours = vec![Vec::new(); n as usize];
        for edge in &edges {
            neighbours[edge[0] as usize].push(edge[1] as usize);
            neighbours[edge[1] as usize].push(edge[0] as usize);
        }
        let (mut seen, mut components) = (vec![false; n as usize], 0);
        for start in 0..n as usize {
            components += i32::from(!seen[start]);
            let mut stack = vec![start];
            while let Some(node) = stack.pop() {
                if !seen[node] {
                    seen[node] = true;
                    stack.extend(&neighbours[node]);
                }
            }
        }
        components
    }
}

pub mod edges_one_way {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        let mut neighbours = vec![Vec::new(); n as usize];
        for edge in &edges {
            neighbours[edge[0] as usize].push(edge[1] as usize); // Wrong: the way back is missing.
        }
        let (mut seen, mut components) = (vec![false; n as usize], 0);
        for start in 0..n as usize {
            components += i32::from(!seen[start]);
            let mut stack = vec![start];
            while let Some(node) = stack.pop() {
                if !seen[node] {
                    seen[node] = true;
                    stack.extend(&neighbours[node]);
                }
            }
        }
        components
    }
}

pub mod every_edge_merges {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        n - edges.len() as i32 // Wrong: this holds only in a forest.
    }
}

pub mod counts_parents_not_roots {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        let mut parent: Vec<usize> = (0..n as usize).collect();
        for edge in &edges {
            let (a, b) = (find(&mut parent, edge[0] as usize), find(&mut parent, edge[1] as usize));
            parent[a] = b;
        }
        parent.sort_unstable(); // Wrong: each parent must first be followed to its root.
        parent.dedup();
        parent.len() as i32
    }

    fn find(parent: &mut [usize], mut node: usize) -> usize {
        while parent[node] != node {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        node
    }
}

pub mod lone_nodes_missed {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        let mut neighbours = vec![Vec::new(); n as usize];
        for edge in &edges {
            neighbours[edge[0] as usize].push(edge[1] as usize);
            neighbours[edge[1] as usize].push(edge[0] as usize);
        }
        let (mut seen, mut components) = (vec![false; n as usize], 0);
        for start in 0..n as usize {
            // Wrong: a node without neighbours is a component too.
            components += i32::from(!seen[start] && !neighbours[start].is_empty());
            let mut stack = vec![start];
            while let Some(node) = stack.pop() {
                if !seen[node] {
                    seen[node] = true;
                    stack.extend(&neighbours[node]);
                }
            }
        }
        components
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (i32, Vec<Vec<i32>>) {
        let n = dice.size(2..=2000);
        // A tree with some edges removed, and a few added.
        let mut edges: Vec<_> = (1..n).map(|node| (node, dice.below(node))).collect();
        edges.retain(|&(node, _)| node == 1 || !dice.one_in(4));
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
