//! 146. LRU Cache.

/// Keep the entries in a doubly linked ring in order of use, and a map from each key to its node. A use moves the node
/// to the newest end in constant time, so the node at the other end is always the one to drop. The nodes live in a
/// vector and link by index; node 0 is a sentinel between the two ends.
///
/// Time O(1) for each call, space O(capacity).
pub mod map_and_linked_list {
    use std::collections::HashMap;

    #[derive(Default)]
    struct Entry {
        key: i32,
        value: i32,
        older: usize,
        newer: usize,
    }

    pub struct LRUCache {
        capacity: usize,
        slots: HashMap<i32, usize>,
        ring: Vec<Entry>,
    }

    impl LRUCache {
        pub fn new(capacity: i32) -> Self {
            LRUCache { capacity: capacity as usize, slots: HashMap::new(), ring: vec![Entry::default()] }
        }

        pub fn get(&mut self, key: i32) -> i32 {
            let Some(&slot) = self.slots.get(&key) else { return -1 };
            self.unlink(slot);
            self.link_as_newest(slot);
            self.ring[slot].value
        }

        pub fn put(&mut self, key: i32, value: i32) {
            let slot = if let Some(&slot) = self.slots.get(&key) {
                self.unlink(slot);
                slot
            } else if self.slots.len() == self.capacity {
                let oldest = self.ring[0].newer;
                self.slots.remove(&self.ring[oldest].key);
                self.unlink(oldest);
                oldest
            } else {
                self.ring.push(Entry::default());
                self.ring.len() - 1
            };
            (self.ring[slot].key, self.ring[slot].value) = (key, value);
            self.slots.insert(key, slot);
            self.link_as_newest(slot);
        }

        fn unlink(&mut self, slot: usize) {
            let Entry { older, newer, .. } = self.ring[slot];
            self.ring[older].newer = newer;
            self.ring[newer].older = older;
        }

        fn link_as_newest(&mut self, slot: usize) {
            let newest = self.ring[0].older;
            (self.ring[slot].older, self.ring[slot].newer) = (newest, 0);
            self.ring[newest].newer = slot;
            self.ring[0].older = slot;
        }
    }
}

/// Keep the entries in a plain list, oldest first. Search it for a key, and move what is used to the end.
///
/// Time O(capacity) for each call, space O(capacity).
pub mod scan {
    pub struct LRUCache {
        capacity: usize,
        entries: Vec<(i32, i32)>,
    }

    impl LRUCache {
        pub fn new(capacity: i32) -> Self {
            LRUCache { capacity: capacity as usize, entries: Vec::new() }
        }

        pub fn get(&mut self, key: i32) -> i32 {
            let Some(at) = self.entries.iter().position(|entry| entry.0 == key) else { return -1 };
            let entry = self.entries.remove(at);
            self.entries.push(entry);
            entry.1
        }

        pub fn put(&mut self, key: i32, value: i32) {
            self.entries.retain(|entry| entry.0 != key);
            if self.entries.len() == self.capacity {
                self.entries.remove(0);
            }
            self.entries.push((key, value));
        }
    }
}

pub mod get_is_no_use {
    pub struct LRUCache {
        capacity: usize,
        entries: Vec<(i32, i32)>,
    }

    impl LRUCache {
        pub fn new(capacity: i32) -> Self {
            LRUCache { capacity: capacity as usize, entries: Vec::new() }
        }

        pub fn get(&mut self, key: i32) -> i32 {
            let Some(at) = self.entries.iter().position(|entry| entry.0 == key) else { return -1 };
            self.entries[at].1 // Wrong: the entry stays where it is.
        }

        pub fn put(&mut self, key: i32, value: i32) {
            self.entries.retain(|entry| entry.0 != key);
            if self.entries.len() == self.capacity {
                self.entries.remove(0);
            }
            self.entries.push((key, value));
        }
    }
}

pub mod update_is_no_use {
    pub struct LRUCache {
        capacity: usize,
        entries: Vec<(i32, i32)>,
    }

    impl LRUCache {
        pub fn new(capacity: i32) -> Self {
            LRUCache { capacity: capacity as usize, entries: Vec::new() }
        }

        pub fn get(&mut self, key: i32) -> i32 {
            let Some(at) = self.entries.iter().position(|entry| entry.0 == key) else { return -1 };
            let entry = self.entries.remove(at);
            self.entries.push(entry);
            entry.1
        }

        pub fn put(&mut self, key: i32, value: i32) {
            if let Some(entry) = self.entries.iter_mut().find(|entry| entry.0 == key) {
                entry.1 = value; // Wrong: the entry stays where it is.
                return;
            }
            if self.entries.len() == self.capacity {
                self.entries.remove(0);
            }
            self.entries.push((key, value));
        }
    }
}

pub mod update_evicts {
    pub struct LRUCache {
        capacity: usize,
        entries: Vec<(i32, i32)>,
    }

    impl LRUCache {
        pub fn new(capacity: i32) -> Self {
            LRUCache { capacity: capacity as usize, entries: Vec::new() }
        }

        pub fn get(&mut self, key: i32) -> i32 {
            let Some(at) = self.entries.iter().position(|entry| entry.0 == key) else { return -1 };
            let entry = self.entries.remove(at);
            self.entries.push(entry);
            entry.1
        }

        pub fn put(&mut self, key: i32, value: i32) {
            // Wrong: the key may be there already, and then needs no room.
            if self.entries.len() == self.capacity {
                self.entries.remove(0);
            }
            self.entries.retain(|entry| entry.0 != key);
            self.entries.push((key, value));
        }
    }
}

pub mod generator {
    use crate::inputs::{Argument::Int, Calls, Dice};

    pub fn generate(dice: &mut Dice) -> Calls {
        let capacity = dice.size(1..=40).div_ceil(2) as i32;
        let keys = 0..=capacity + dice.int(0..=3);
        let mut calls = Calls::new("LRUCache", [Int(capacity)]);
        for _ in 0..4 * dice.size(1..=300) {
            let key = Int(dice.int(keys.clone()));
            if dice.one_in(2) { calls.call("get", [key]) } else { calls.call("put", [key, Int(dice.int(0..=30))]) }
        }
        calls
    }
}

pub mod large {
    use crate::inputs::{Argument::Int, Calls, Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<Calls> {
        let mut calls = Calls::new("LRUCache", [Int(3000)]);
        for _ in 0..100_000 {
            calls.call("put", [Int(dice.int(0..=10_000)), Int(dice.int(0..=100_000))]);
            calls.call("get", [Int(dice.int(0..=10_000))]);
        }
        vec![("a full cache of the greatest capacity", calls)]
    }
}
