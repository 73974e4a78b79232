//! 743. Network Delay Time.

/// Dijkstra's algorithm: take the pending arrivals in order of time. No link takes negative time, so the first arrival
/// at a node is its earliest.
///
/// Time O(n + E log E), space O(n + E).
pub mod dijkstra {
    use std::cmp::Reverse;
    use std::collections::BinaryHeap;

    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut links = vec![Vec::new(); n as usize + 1];
        for link in &times {
            links[link[0] as usize].push((link[1] as usize, link[2]));
        }
        let mut reached = vec![false; n as usize + 1];
        let mut pending = BinaryHeap::from([Reverse((0, k as usize))]);
        let mut last = 0;
        while let Some(Reverse((time, node))) = pending.pop() {
            if reached[node] {
                continue;
            }
            (reached[node], last) = (true, time);
            for &(next, delay) in &links[node] {
                pending.push(Reverse((time + delay, next)));
            }
        }
        if reached[1..].contains(&false) { -1 } else { last }
    }
}

/// A fastest route has fewer than n links, so n - 1 rounds of improving along every link find them all.
///
/// Time O(n * E), space O(n).
pub mod bellman_ford {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut arrival = vec![i32::MAX; n as usize + 1];
        arrival[k as usize] = 0;
        for _ in 1..n {
            for link in &times {
                let (from, to) = (link[0] as usize, link[1] as usize);
                arrival[to] = arrival[to].min(arrival[from].saturating_add(link[2]));
            }
        }
        let last = arrival[1..].iter().copied().max().unwrap_or(0);
        if last == i32::MAX { -1 } else { last }
    }
}

pub mod first_discovery_stands {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut arrival = vec![i32::MAX; n as usize + 1];
        arrival[k as usize] = 0;
        for _ in 1..n {
            for link in &times {
                let (from, to) = (link[0] as usize, link[1] as usize);
                // Wrong: a time that is known can still improve.
                if arrival[to] == i32::MAX {
                    arrival[to] = arrival[from].saturating_add(link[2]);
                }
            }
        }
        let last = arrival[1..].iter().copied().max().unwrap_or(0);
        if last == i32::MAX { -1 } else { last }
    }
}

pub mod links_both_ways {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut arrival = vec![i32::MAX; n as usize + 1];
        arrival[k as usize] = 0;
        for _ in 1..n {
            for link in &times {
                let (from, to) = (link[0] as usize, link[1] as usize);
                arrival[to] = arrival[to].min(arrival[from].saturating_add(link[2]));
                arrival[from] = arrival[from].min(arrival[to].saturating_add(link[2])); // Wrong: links are one-way.
            }
        }
        let last = arrival[1..].iter().copied().max().unwrap_or(0);
        if last == i32::MAX { -1 } else { last }
    }
}

pub mod unreached_nodes_ignored {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut arrival = vec![i32::MAX; n as usize + 1];
        arrival[k as usize] = 0;
        for _ in 1..n {
            for link in &times {
                let (from, to) = (link[0] as usize, link[1] as usize);
                arrival[to] = arrival[to].min(arrival[from].saturating_add(link[2]));
            }
        }
        // Wrong: a node left out here makes the answer -1.
        arrival.into_iter().filter(|&time| time != i32::MAX).max().unwrap_or(0)
    }
}

pub mod zero_means_no_link {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut arrival = vec![i32::MAX; n as usize + 1];
        arrival[k as usize] = 0;
        for _ in 1..n {
            // Wrong: 0 is a valid time.
            for link in times.iter().filter(|link| link[2] > 0) {
                let (from, to) = (link[0] as usize, link[1] as usize);
                arrival[to] = arrival[to].min(arrival[from].saturating_add(link[2]));
            }
        }
        let last = arrival[1..].iter().copied().max().unwrap_or(0);
        if last == i32::MAX { -1 } else { last }
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<Vec<i32>>, i32, i32) {
        let n = dice.size(2..=100);
        let (label, slowest) = (dice.shuffled(1..=n as i32), dice.pick(&[3, 10, 100]));
        // A tree that leads from the first node to all the others, and more links at random.
        let mut pairs: Vec<_> = (1..n).map(|node| (dice.below(node), node)).collect();
        for _ in 0..dice.below(3 * n) {
            let pair = (dice.below(n), dice.below(n));
            if pair.0 != pair.1 && !pairs.contains(&pair) {
                pairs.push(pair);
            }
        }
        let times: Vec<_> = pairs.iter().map(|&(a, b)| vec![label[a], label[b], dice.int(0..=slowest)]).collect();
        let k = if dice.one_in(5) { dice.pick(&label) } else { label[0] };
        (dice.shuffled(times), n as i32, k)
    }
}
