//! 2013. Detect Squares.

/// The corner opposite the query lies on a diagonal through it, and fixes the other two corners. So keep the number of
/// copies of each point, and for each point on a diagonal multiply the copies of the three corners.
///
/// Time O(1) to add and O(n) to count, space O(n).
pub mod opposite_corner {
    use std::collections::HashMap;

    pub struct DetectSquares {
        copies: HashMap<(i32, i32), i32>,
    }

    impl DetectSquares {
        pub fn new() -> Self {
            DetectSquares { copies: HashMap::new() }
        }

        pub fn add(&mut self, point: Vec<i32>) {
            *self.copies.entry((point[0], point[1])).or_insert(0) += 1;
        }

        pub fn count(&self, point: Vec<i32>) -> i32 {
            let (x, y) = (point[0], point[1]);
            let copies_at = |corner| self.copies.get(&corner).unwrap_or(&0);
            let mut squares = 0;
            for (&(far_x, far_y), copies) in &self.copies {
                if far_x != x && (far_x - x).abs() == (far_y - y).abs() {
                    squares += copies * copies_at((far_x, y)) * copies_at((x, far_y));
                }
            }
            squares
        }
    }
}

/// Pick a point in the query's column and one as far away in its row, and count the points at the fourth corner.
///
/// Time O(1) to add and O(n^3) to count, space O(n).
pub mod every_triple {
    pub struct DetectSquares(Vec<Vec<i32>>);

    impl DetectSquares {
        pub fn new() -> Self {
            DetectSquares(Vec::new())
        }

        pub fn add(&mut self, point: Vec<i32>) {
            self.0.push(point);
        }

        pub fn count(&self, point: Vec<i32>) -> i32 {
            let (x, y, mut squares) = (point[0], point[1], 0);
            for a in self.0.iter().filter(|a| a[0] == x && a[1] != y) {
                for b in self.0.iter().filter(|b| b[1] == y && (b[0] - x).abs() == (a[1] - y).abs()) {
                    squares += self.0.iter().filter(|c| c[0] == b[0] && c[1] == a[1]).count() as i32;
                }
            }
            squares
        }
    }
}

pub mod no_area {
    pub struct DetectSquares(Vec<(i32, i32)>);

    impl DetectSquares {
        pub fn new() -> Self {
            DetectSquares(Vec::new())
        }

        pub fn add(&mut self, point: Vec<i32>) {
            self.0.push((point[0], point[1]));
        }

        pub fn count(&self, point: Vec<i32>) -> i32 {
            let (x, y) = (point[0], point[1]);
            let copies = |corner| self.0.iter().filter(|&&other| other == corner).count() as i32;
            // Wrong: the side may be 0.
            let opposite = self.0.iter().filter(|&&(a, b)| (a - x).abs() == (b - y).abs());
            opposite.map(|&(a, b)| copies((a, y)) * copies((x, b))).sum()
        }
    }
}

pub mod rectangles_counted {
    pub struct DetectSquares(Vec<(i32, i32)>);

    impl DetectSquares {
        pub fn new() -> Self {
            DetectSquares(Vec::new())
        }

        pub fn add(&mut self, point: Vec<i32>) {
            self.0.push((point[0], point[1]));
        }

        pub fn count(&self, point: Vec<i32>) -> i32 {
            let (x, y) = (point[0], point[1]);
            let copies = |corner| self.0.iter().filter(|&&other| other == corner).count() as i32;
            // Wrong: the width must equal the height.
            let opposite = self.0.iter().filter(|&&(a, b)| a != x && b != y);
            opposite.map(|&(a, b)| copies((a, y)) * copies((x, b))).sum()
        }
    }
}

pub mod copies_ignored {
    pub struct DetectSquares(Vec<(i32, i32)>);

    impl DetectSquares {
        pub fn new() -> Self {
            DetectSquares(Vec::new())
        }

        pub fn add(&mut self, point: Vec<i32>) {
            // Wrong: every copy counts.
            if !self.0.contains(&(point[0], point[1])) {
                self.0.push((point[0], point[1]));
            }
        }

        pub fn count(&self, point: Vec<i32>) -> i32 {
            let (x, y) = (point[0], point[1]);
            let copies = |corner| self.0.iter().filter(|&&other| other == corner).count() as i32;
            let opposite = self.0.iter().filter(|&&(a, b)| a != x && (a - x).abs() == (b - y).abs());
            opposite.map(|&(a, b)| copies((a, y)) * copies((x, b))).sum()
        }
    }
}

pub mod one_diagonal {
    pub struct DetectSquares(Vec<(i32, i32)>);

    impl DetectSquares {
        pub fn new() -> Self {
            DetectSquares(Vec::new())
        }

        pub fn add(&mut self, point: Vec<i32>) {
            self.0.push((point[0], point[1]));
        }

        pub fn count(&self, point: Vec<i32>) -> i32 {
            let (x, y) = (point[0], point[1]);
            let copies = |corner| self.0.iter().filter(|&&other| other == corner).count() as i32;
            // Wrong: the differences may have opposite signs.
            let opposite = self.0.iter().filter(|&&(a, b)| a != x && a - x == b - y);
            opposite.map(|&(a, b)| copies((a, y)) * copies((x, b))).sum()
        }
    }
}

pub mod generator {
    use crate::inputs::{Argument::Ints, Calls, Dice};

    pub fn generate(dice: &mut Dice) -> Calls {
        // The points lie on a small lattice, where squares are common.
        let (last, step) = (dice.pick(&[1, 2, 2, 3]), dice.pick(&[1, 1, 7, 333]));
        let corner = [0, 1].map(|_| dice.pick(&[0, 1, 1000 - last * step]));
        let mut calls = Calls::new("DetectSquares", []);
        for left in (0..dice.size(4..=100) + 2 * last as usize).rev() {
            let point = corner.map(|least| least + step * dice.int(0..=last));
            calls.call(if left < 2 || dice.one_in(4) { "count" } else { "add" }, [Ints(point.to_vec())]);
        }
        calls
    }
}

pub mod large {
    use crate::inputs::{Argument::Ints, Calls, Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<Calls> {
        let (mut dense, mut piled) = (Calls::new("DetectSquares", []), Calls::new("DetectSquares", []));
        for call in 0..3000 {
            dense.call(if call < 2000 { "add" } else { "count" }, [Ints(dice.ints(2, 0..=40))]);
        }
        for call in 0..2999 {
            piled.call("add", [Ints([[0, 9], [9, 0], [9, 9]][call % 3].to_vec())]);
        }
        piled.call("count", [Ints(vec![0, 0])]);
        vec![("a crowded grid", dense), ("three corners, a thousand times each", piled)]
    }
}
