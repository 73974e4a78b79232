//! 286. Walls and Gates.

/// Search breadth first from all the gates at once. Rooms are then reached in order of distance, so the first visit to
/// a room comes from its nearest gate.
///
/// Time O(m * n), space O(m * n).
pub mod from_all_gates {
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (rows, cols) = (rooms.len(), rooms[0].len());
        let mut queue = std::collections::VecDeque::new();
        for cell in 0..rows * cols {
            if rooms[cell / cols][cell % cols] == 0 {
                queue.push_back((cell / cols, cell % cols));
            }
        }
        while let Some((row, col)) = queue.pop_front() {
            for (r, c) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
                if r < rows && c < cols && rooms[r][c] == i32::MAX {
                    rooms[r][c] = rooms[row][col] + 1;
                    queue.push_back((r, c));
                }
            }
        }
    }
}

/// From each room, search breadth first until a gate turns up.
///
/// Time O((m * n)^2), space O(m * n).
pub mod from_each_room {
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (rows, cols) = (rooms.len(), rooms[0].len());
        for start in 0..rows * cols {
            let mut seen = vec![false; rows * cols];
            let mut queue = std::collections::VecDeque::from([(start / cols, start % cols, 0)]);
            while let Some((row, col, steps)) = queue.pop_front() {
                if row >= rows || col >= cols || rooms[row][col] == -1 || seen[row * cols + col] {
                    continue;
                }
                if rooms[row][col] == 0 {
                    rooms[start / cols][start % cols] = steps;
                    break;
                }
                seen[row * cols + col] = true;
                for (r, c) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
                    queue.push_back((r, c, steps + 1));
                }
            }
        }
    }
}

pub mod first_visit_stands {
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (rows, cols) = (rooms.len(), rooms[0].len());
        let mut queue = std::collections::VecDeque::new();
        for cell in 0..rows * cols {
            if rooms[cell / cols][cell % cols] == 0 {
                queue.push_back((cell / cols, cell % cols));
            }
        }
        // Wrong: a stack does not give the rooms in order of distance.
        while let Some((row, col)) = queue.pop_back() {
            for (r, c) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
                if r < rows && c < cols && rooms[r][c] == i32::MAX {
                    rooms[r][c] = rooms[row][col] + 1;
                    queue.push_back((r, c));
                }
            }
        }
    }
}

pub mod walls_ignored {
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (cols, cells) = (rooms[0].len(), rooms.concat());
        for gate in (0..cells.len()).filter(|&gate| cells[gate] == 0) {
            for cell in 0..cells.len() {
                let (row, col) = (cell / cols, cell % cols);
                let steps = row.abs_diff(gate / cols) + col.abs_diff(gate % cols); // Wrong: walls force detours.
                rooms[row][col] = rooms[row][col].min(steps as i32);
            }
        }
    }
}

pub mod only_the_first_gate {
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (rows, cols) = (rooms.len(), rooms[0].len());
        let mut queue = std::collections::VecDeque::new();
        for cell in 0..rows * cols {
            if rooms[cell / cols][cell % cols] == 0 {
                queue.push_back((cell / cols, cell % cols));
            }
        }
        queue.truncate(1); // Wrong: every gate is a start.
        while let Some((row, col)) = queue.pop_front() {
            for (r, c) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
                if r < rows && c < cols && rooms[r][c] == i32::MAX {
                    rooms[r][c] = rooms[row][col] + 1;
                    queue.push_back((r, c));
                }
            }
        }
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<Vec<i32>>,) {
        let (rows, cols) = (dice.size(1..=10), dice.size(1..=10));
        let (gate, wall) = (dice.pick(&[5, 10, 20]), dice.pick(&[3, 5, 10]));
        ((0..rows)
            .map(|_| {
                (0..cols)
                    .map(|_| {
                        if dice.one_in(gate) {
                            0
                        } else if dice.one_in(wall) {
                            -1
                        } else {
                            i32::MAX
                        }
                    })
                    .collect()
            })
            .collect(),)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(Vec<Vec<i32>>,)> {
        let open = vec![vec![i32::MAX; 250]; 250];
        let mut corridor = open.clone();
        for row in (1..250).step_by(2) {
            corridor[row].fill(-1);
            corridor[row][if row % 4 == 1 { 249 } else { 0 }] = i32::MAX;
        }
        corridor[0][0] = 0;
        vec![("one winding corridor", (corridor,)), ("no gate", (open,))]
    }
}
