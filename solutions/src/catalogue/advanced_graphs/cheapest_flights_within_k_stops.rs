//! 787. Cheapest Flights Within K Stops.

/// Bellman-Ford, stopped after k + 1 rounds. Each round builds only on the costs from before it, so after i rounds a
/// city has its least cost by at most i flights.
///
/// Time O(k * (n + E)), space O(n).
pub mod bellman_ford {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let mut cost = vec![i32::MAX; n as usize];
        cost[src as usize] = 0;
        for _ in 0..=k {
            let before = cost.clone();
            for flight in &flights {
                let (from, to) = (flight[0] as usize, flight[1] as usize);
                cost[to] = cost[to].min(before[from].saturating_add(flight[2]));
            }
        }
        if cost[dst as usize] == i32::MAX { -1 } else { cost[dst as usize] }
    }
}

/// Try every flight out of the city, with one stop fewer for the rest of the trip.
///
/// Time O(E * n^k), space O(k).
pub mod every_trip {
    pub fn find_cheapest_price(_n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        cheapest(&flights, src, dst, k + 1).unwrap_or(-1)
    }

    fn cheapest(flights: &[Vec<i32>], city: i32, dst: i32, flights_left: i32) -> Option<i32> {
        if city == dst {
            return Some(0);
        }
        let onward = flights.iter().filter(|flight| flights_left > 0 && flight[0] == city);
        onward.filter_map(|flight| Some(flight[2] + cheapest(flights, flight[1], dst, flights_left - 1)?)).min()
    }
}

/// Take trips in order of price. A dearer trip to a city is worth following only if it has used fewer flights than all
/// the cheaper ones.
///
/// Time O(k * E * log(k * E)), space O(k * E).
pub mod dijkstra {
    use std::cmp::Reverse;
    use std::collections::BinaryHeap;

    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let mut onward = vec![Vec::new(); n as usize];
        for flight in &flights {
            onward[flight[0] as usize].push((flight[1] as usize, flight[2]));
        }
        let mut fewest = vec![k + 1; n as usize];
        let mut trips = BinaryHeap::from([Reverse((0, src as usize, 0))]);
        while let Some(Reverse((cost, city, used))) = trips.pop() {
            if city == dst as usize {
                return cost;
            }
            if used < fewest[city] {
                fewest[city] = used;
                for &(next, price) in &onward[city] {
                    trips.push(Reverse((cost + price, next, used + 1)));
                }
            }
        }
        -1
    }
}

pub mod stops_taken_for_flights {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let mut cost = vec![i32::MAX; n as usize];
        cost[src as usize] = 0;
        // Wrong: one round is missing.
        for _ in 0..k {
            let before = cost.clone();
            for flight in &flights {
                let (from, to) = (flight[0] as usize, flight[1] as usize);
                cost[to] = cost[to].min(before[from].saturating_add(flight[2]));
            }
        }
        if cost[dst as usize] == i32::MAX { -1 } else { cost[dst as usize] }
    }
}

pub mod costs_updated_in_place {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let mut cost = vec![i32::MAX; n as usize];
        cost[src as usize] = 0;
        for _ in 0..=k {
            for flight in &flights {
                let (from, to) = (flight[0] as usize, flight[1] as usize);
                // Wrong: cost[from] may have changed in this round.
                cost[to] = cost[to].min(cost[from].saturating_add(flight[2]));
            }
        }
        if cost[dst as usize] == i32::MAX { -1 } else { cost[dst as usize] }
    }
}

pub mod each_city_once {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let mut settled = vec![false; n as usize];
        let mut trips = std::collections::BinaryHeap::from([(0, src, 0)]);
        while let Some((negated_cost, city, used)) = trips.pop() {
            if city == dst {
                return -negated_cost;
            }
            if used <= k && !settled[city as usize] {
                settled[city as usize] = true; // Wrong: this ignores how many flights were used.
                for flight in flights.iter().filter(|flight| flight[0] == city) {
                    trips.push((negated_cost - flight[2], flight[1], used + 1));
                }
            }
        }
        -1
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (i32, Vec<Vec<i32>>, i32, i32, i32) {
        let n = dice.size(3..=40);
        let (label, spread) = (dice.shuffled(0..n as i32), dice.pick(&[2, 6]));
        let mut flights = Vec::new();
        // The cities lie on a line, and long flights cost more than the short ones that they skip.
        for from in 0..n {
            for to in 0..n {
                let span = from.abs_diff(to) as i32;
                if (to == from + 1 && !dice.one_in(8)) || (span > 0 && dice.one_in(3)) {
                    flights.push(vec![label[from], label[to], span * span * dice.int(1..=spread)]);
                }
            }
        }
        let mut flights = dice.shuffled(flights);
        flights.truncate(n * (n - 1) / 2);
        let k = dice.below(n).min(dice.size(1..=n));
        (n as i32, flights, label[0], label[n - 1], k as i32)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    type Input = (i32, Vec<Vec<i32>>, i32, i32, i32);

    pub fn inputs(dice: &mut Dice) -> Named<Input> {
        let mut flights = Vec::new();
        for from in 0..99 {
            for to in from + 1..99 {
                flights.push(vec![from, to, dice.int(1..=100)]);
            }
        }
        let mut dear_end = flights.clone();
        dear_end.push(vec![98, 99, 10_000]);
        vec![
            ("many trips, and none to the goal", (100, flights, 0, 99, 99)),
            ("many cheap trips, and a dear last flight", (100, dear_end, 0, 99, 50)),
        ]
    }
}
