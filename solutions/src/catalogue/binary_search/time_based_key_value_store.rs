//! 981. Time Based Key-Value Store.

/// Keep a list of times and values for each key. The times come in rising order, so each list is sorted as it stands,
/// and a binary search finds the last entry that is not too late.
///
/// Time O(1) for `set` and O(log n) for `get`, space O(n).
pub mod search_the_history {
    use std::collections::HashMap;

    pub struct TimeMap {
        histories: HashMap<String, Vec<(i32, String)>>,
    }

    impl TimeMap {
        pub fn new() -> Self {
            TimeMap { histories: HashMap::new() }
        }

        pub fn set(&mut self, key: String, value: String, timestamp: i32) {
            self.histories.entry(key).or_default().push((timestamp, value));
        }

        pub fn get(&self, key: String, timestamp: i32) -> String {
            let Some(history) = self.histories.get(&key) else { return String::new() };
            let known = history.partition_point(|&(time, _)| time <= timestamp);
            history[..known].last().map_or(String::new(), |(_, value)| value.clone())
        }
    }
}

/// Keep one log of every `set`, and read it all for the latest entry that fits.
///
/// Time O(1) for `set` and O(n) for `get`, space O(n).
pub mod scan {
    pub struct TimeMap(Vec<(String, String, i32)>);

    impl TimeMap {
        pub fn new() -> Self {
            TimeMap(Vec::new())
        }

        pub fn set(&mut self, key: String, value: String, timestamp: i32) {
            self.0.push((key, value, timestamp));
        }

        pub fn get(&self, key: String, timestamp: i32) -> String {
            let found =
                self.0.iter().filter(|entry| entry.2 <= timestamp && entry.0 == key).max_by_key(|entry| entry.2);
            found.map_or(String::new(), |entry| entry.1.clone())
        }
    }
}

pub mod same_time_excluded {
    pub struct TimeMap(Vec<(String, String, i32)>);

    impl TimeMap {
        pub fn new() -> Self {
            TimeMap(Vec::new())
        }

        pub fn set(&mut self, key: String, value: String, timestamp: i32) {
            self.0.push((key, value, timestamp));
        }

        pub fn get(&self, key: String, timestamp: i32) -> String {
            // Wrong: an equal time counts.
            let found = self.0.iter().rfind(|entry| entry.0 == key && entry.2 < timestamp);
            found.map_or(String::new(), |entry| entry.1.clone())
        }
    }
}

pub mod exact_time_only {
    pub struct TimeMap(Vec<(String, String, i32)>);

    impl TimeMap {
        pub fn new() -> Self {
            TimeMap(Vec::new())
        }

        pub fn set(&mut self, key: String, value: String, timestamp: i32) {
            self.0.push((key, value, timestamp));
        }

        pub fn get(&self, key: String, timestamp: i32) -> String {
            // Wrong: a value lasts until the next one is set.
            let found = self.0.iter().rfind(|entry| entry.0 == key && entry.2 == timestamp);
            found.map_or(String::new(), |entry| entry.1.clone())
        }
    }
}

pub mod latest_value_only {
    pub struct TimeMap(Vec<(String, String, i32)>);

    impl TimeMap {
        pub fn new() -> Self {
            TimeMap(Vec::new())
        }

        pub fn set(&mut self, key: String, value: String, timestamp: i32) {
            self.0.push((key, value, timestamp));
        }

        pub fn get(&self, key: String, timestamp: i32) -> String {
            // Wrong: if the newest entry is too late, an older one may fit.
            let found = self.0.iter().rfind(|entry| entry.0 == key).filter(|entry| entry.2 <= timestamp);
            found.map_or(String::new(), |entry| entry.1.clone())
        }
    }
}

pub mod too_early_wraps_around {
    pub struct TimeMap(Vec<(String, String, i32)>);

    impl TimeMap {
        pub fn new() -> Self {
            TimeMap(Vec::new())
        }

        pub fn set(&mut self, key: String, value: String, timestamp: i32) {
            self.0.push((key, value, timestamp));
        }

        pub fn get(&self, key: String, timestamp: i32) -> String {
            let mut history = self.0.iter().filter(|entry| entry.0 == key);
            // Wrong: if every entry is too late, there is no value.
            let found = history.clone().rfind(|entry| entry.2 <= timestamp).or(history.next_back());
            found.map_or(String::new(), |entry| entry.1.clone())
        }
    }
}

pub mod generator {
    use crate::inputs::{
        Argument::{Int, Text},
        Calls, Dice,
    };

    pub fn generate(dice: &mut Dice) -> Calls {
        let mut calls = Calls::new("TimeMap", []);
        let (keys, mut now) = (dice.pick(&["a", "ab", "abc1"]), 0);
        for _ in 0..dice.size(3..=1000) {
            let key = Text(dice.text(1, keys));
            if dice.one_in(2) {
                now += dice.int(1..=4);
                calls.call("set", [key, Text(dice.text(2, "uvwxyz09")), Int(now)]);
            } else {
                calls.call("get", [key, Int(dice.int(1..=now + 3))]);
            }
        }
        calls
    }
}

pub mod large {
    use crate::inputs::{
        Argument::{Int, Text},
        Calls, Dice, Named,
    };

    pub fn inputs(_: &mut Dice) -> Named<Calls> {
        let mut calls = Calls::new("TimeMap", []);
        for time in 1..=100_000 {
            calls.call("set", [Text("k".to_owned()), Text(time.to_string()), Int(2 * time)]);
            calls.call("get", [Text("k".to_owned()), Int(2 * time + time % 3 - 1)]);
        }
        vec![("one key with a long history", calls)]
    }
}
