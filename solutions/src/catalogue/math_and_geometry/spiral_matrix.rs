//! 54. Spiral Matrix.

/// The spiral is a series of straight legs with a right turn after each. A leg uses up a row or a column, so the legs
/// across it become one shorter. The walk ends at the first leg of length 0.
///
/// Time O(m n), space O(1) beside the result.
pub mod shrinking_legs {
    pub fn spiral_order(matrix: Vec<Vec<i32>>) -> Vec<i32> {
        let (mut leg, mut next_leg) = (matrix[0].len(), matrix.len() - 1);
        let (mut row, mut column, mut down, mut right) = (0, -1, 0, 1);
        let mut values = Vec::new();
        while leg > 0 {
            for _ in 0..leg {
                (row, column) = (row + down, column + right);
                values.push(matrix[row as usize][column as usize]);
            }
            (down, right) = (right, -down);
            (leg, next_leg) = (next_leg, leg - 1);
        }
        values
    }
}

/// Take off the top row, and turn the rest anticlockwise so that the next leg is on top. Repeat until nothing is left.
///
/// Time O(m n min(m, n)), space O(m n).
pub mod peel_and_turn {
    pub fn spiral_order(mut matrix: Vec<Vec<i32>>) -> Vec<i32> {
        let mut values = Vec::new();
        while !matrix.is_empty() {
            let top = matrix.remove(0);
            matrix = (0..top.len()).rev().map(|column| matrix.iter().map(|row| row[column]).collect()).collect();
            values.extend(top);
        }
        values
    }
}

pub mod read_back_again {
    pub fn spiral_order(matrix: Vec<Vec<i32>>) -> Vec<i32> {
        let (mut values, mut ring, mut bottom, mut right) = (Vec::new(), 0, matrix.len(), matrix[0].len());
        while ring < bottom && ring < right {
            values.extend(&matrix[ring][ring..right]);
            values.extend(matrix[ring + 1..bottom].iter().map(|row| row[right - 1]));
            // Wrong: the way back needs a second row and a second column.
            values.extend(matrix[bottom - 1][ring..right - 1].iter().rev());
            values.extend((ring + 1..bottom - 1).rev().map(|row| matrix[row][ring]));
            (ring, bottom, right) = (ring + 1, bottom - 1, right - 1);
        }
        values
    }
}

pub mod middle_skipped {
    pub fn spiral_order(matrix: Vec<Vec<i32>>) -> Vec<i32> {
        let (mut values, mut ring, mut bottom, mut right) = (Vec::new(), 0, matrix.len() - 1, matrix[0].len() - 1);
        // Wrong: something is left when the bounds are equal.
        while ring < bottom && ring < right {
            values.extend(&matrix[ring][ring..right]);
            values.extend(matrix[ring..bottom].iter().map(|row| row[right]));
            values.extend(matrix[bottom][ring + 1..=right].iter().rev());
            values.extend(matrix[ring + 1..=bottom].iter().rev().map(|row| row[ring]));
            (ring, bottom, right) = (ring + 1, bottom - 1, right - 1);
        }
        values
    }
}

pub mod zero_marks_visited {
    pub fn spiral_order(mut matrix: Vec<Vec<i32>>) -> Vec<i32> {
        let (mut values, mut row, mut column, mut down, mut right) = (Vec::new(), 0, 0, 0, 1);
        for _ in 0..matrix.len() * matrix[0].len() {
            let Some(cell) = matrix.get_mut(row as usize).and_then(|cells| cells.get_mut(column as usize)) else {
                break;
            };
            values.push(std::mem::take(cell));
            let ahead = matrix.get((row + down) as usize).and_then(|cells| cells.get((column + right) as usize));
            // Wrong: 0 is also a value.
            if matches!(ahead, None | Some(0)) {
                (down, right) = (right, -down);
            }
            (row, column) = (row + down, column + right);
        }
        values
    }
}
