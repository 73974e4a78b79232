//! 74. Search a 2D Matrix.

/// Read row after row, the values are one sorted list, whose item k is in row k / n and column k % n. Search that list
/// by halving.
///
/// Time O(log(m * n)), space O(1).
pub mod one_sorted_list {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let columns = matrix[0].len() as i32;
        let (mut low, mut high) = (0, matrix.len() as i32 * columns - 1);
        while low <= high {
            let middle = low + (high - low) / 2;
            let value = matrix[(middle / columns) as usize][(middle % columns) as usize];
            if value == target {
                return true;
            }
            if value < target { low = middle + 1 } else { high = middle - 1 }
        }
        false
    }
}

/// Look at every cell.
///
/// Time O(m * n), space O(1).
pub mod scan {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        matrix.iter().any(|row| row.contains(&target))
    }
}

pub mod last_candidate_skipped {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let columns = matrix[0].len() as i32;
        let (mut low, mut high) = (0, matrix.len() as i32 * columns - 1);
        // Wrong: the range includes both ends.
        while low < high {
            let middle = low + (high - low) / 2;
            let value = matrix[(middle / columns) as usize][(middle % columns) as usize];
            if value == target {
                return true;
            }
            if value < target { low = middle + 1 } else { high = middle - 1 }
        }
        false
    }
}

pub mod first_of_row_missed {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        // Wrong: the row may start with the target itself.
        matrix.iter().rfind(|row| row[0] < target).is_some_and(|row| row.contains(&target))
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<Vec<i32>>, i32) {
        let (rows, columns) = (dice.size(1..=30), dice.size(1..=30));
        let mut value = dice.pick(&[-9999, -20, 0]);
        let mut matrix = vec![Vec::new(); rows];
        for row in &mut matrix {
            for column in 0..columns {
                value += dice.int(i32::from(column == 0)..=4);
                row.push(value);
            }
        }
        let target = matrix[dice.below(rows)][dice.below(columns)] + dice.int(-1..=1);
        (matrix, target)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(Vec<Vec<i32>>, i32)> {
        let even: Vec<Vec<i32>> =
            (-50..50).map(|row| (0..100).map(|column| 200 * row + 2 * column).collect()).collect();
        vec![("the last cell", (even.clone(), 9998)), ("between two cells", (even, 4321))]
    }
}
