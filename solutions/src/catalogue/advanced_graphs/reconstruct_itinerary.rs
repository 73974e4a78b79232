//! 332. Reconstruct Itinerary.

/// Hierholzer's algorithm: always fly to the alphabetically first airport for which a ticket is left. An airport with
/// no ticket left must be the end of what remains of the trip, so write it down and step back. That builds the trip
/// from its end, and puts a flight off only if it would strand other tickets.
///
/// Time O(n log n), space O(n).
pub mod hierholzer {
    use std::collections::HashMap;

    pub fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
        tickets.sort_unstable();
        let mut flights: HashMap<&str, Vec<&str>> = HashMap::new();
        for ticket in tickets.iter().rev() {
            flights.entry(&ticket[0]).or_default().push(&ticket[1]);
        }
        let (mut path, mut route) = (vec!["JFK"], Vec::new());
        while let Some(&airport) = path.last() {
            match flights.get_mut(airport).and_then(Vec::pop) {
                Some(next) => path.push(next),
                None => {
                    route.push(airport.to_owned());
                    path.pop();
                }
            }
        }
        route.reverse();
        route
    }
}

/// Try the tickets in alphabetical order, and undo a flight if the rest cannot all be used after it. The first full
/// trip is the answer.
///
/// Time O(n!), space O(n).
pub mod backtracking {
    pub fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
        tickets.sort_unstable();
        let mut route = vec!["JFK".to_owned()];
        extend(&mut route, &mut tickets);
        route
    }

    fn extend(route: &mut Vec<String>, tickets: &mut Vec<Vec<String>>) -> bool {
        for i in 0..tickets.len() {
            if route.last() == tickets[i].first() {
                let ticket = tickets.remove(i);
                route.push(ticket[1].clone());
                if extend(route, tickets) {
                    return true;
                }
                route.pop();
                tickets.insert(i, ticket);
            }
        }
        tickets.is_empty()
    }
}

pub mod greedy_gets_stranded {
    pub fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
        tickets.sort_unstable();
        let mut route = vec!["JFK".to_owned()];
        // Wrong: a flight that strands other tickets must be put off.
        while let Some(next) = tickets.iter().position(|ticket| route.last() == ticket.first()) {
            route.push(tickets.remove(next).remove(1));
        }
        route
    }
}

pub mod equal_tickets_merged {
    pub fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
        tickets.sort_unstable();
        tickets.dedup(); // Wrong: each copy is a flight.
        let (mut path, mut route) = (vec!["JFK".to_owned()], Vec::new());
        while let Some(airport) = path.pop() {
            match tickets.iter().position(|ticket| ticket[0] == airport) {
                Some(next) => path.extend(tickets.remove(next)),
                None => route.insert(0, airport),
            }
        }
        route
    }
}

pub mod tickets_not_sorted {
    pub fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
        // Wrong: the tickets are tried in the order given.
        let (mut path, mut route) = (vec!["JFK".to_owned()], Vec::new());
        while let Some(airport) = path.pop() {
            match tickets.iter().position(|ticket| ticket[0] == airport) {
                Some(next) => path.extend(tickets.remove(next)),
                None => route.insert(0, airport),
            }
        }
        route
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<Vec<String>>,) {
        let mut airports = vec!["JFK".to_owned()];
        let alphabet = dice.pick(&["AZ", "AFJKZ"]);
        for _ in 0..dice.size(2..=30) {
            airports.push(dice.text(3, alphabet));
        }
        let (mut here, mut tickets) = (airports[0].clone(), Vec::new());
        for _ in 0..dice.size(4..=300) {
            let next = dice.pick(&airports);
            if next != here {
                tickets.push(vec![here, next.clone()]);
                here = next;
            }
        }
        (dice.shuffled(tickets),)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<Vec<String>>,)> {
        let mut trip = vec!["JFK", "ZRH", "JFK", "AMS"];
        trip.extend(["BER", "CAI", "AMS"].repeat(99));
        let tickets = dice.shuffled(trip.windows(2).map(|leg| vec![leg[0].to_owned(), leg[1].to_owned()]));
        vec![("the first choice is a dead end with many loops", (tickets,))]
    }
}
