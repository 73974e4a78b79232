//! Decides whether a grid of step numbers is a knight's tour. Any tour from the right start will do.

type Square = (usize, usize);

/// Says what is first wrong with `output` as a tour of an `m`×`n` board from (`r`, `c`), in O(m·n) time and space.
///
/// # Errors
/// One short sentence, however large the board. It never panics.
///
/// ```
/// use judge_solutions::knights_tour::check;
///
/// assert_eq!(check(1, 1, 0, 0, &[vec![0]]), Ok(()));
/// let fault = check(1, 2, 0, 0, &[vec![0, 1]]).unwrap_err();
/// assert_eq!(fault, "step 0 to step 1 is not a knight move: (0, 0) to (0, 1)");
/// ```
pub fn check(m: i32, n: i32, r: i32, c: i32, output: &[Vec<i32>]) -> Result<(), String> {
    check_shape(m as usize, n as usize, output)?;
    match output.get(r as usize).and_then(|row| row.get(c as usize)) {
        Some(0) => {}
        Some(step) => return Err(format!("the start ({r}, {c}) must be step 0, not {step}")),
        None => return Err(format!("the start ({r}, {c}) is off the board")),
    }
    let path = squares_in_order(output, m as usize * n as usize)?;
    match path.windows(2).position(|pair| !is_knight_move(pair[0], pair[1])) {
        None => Ok(()),
        Some(step) => {
            let (from, to) = (path[step], path[step + 1]);
            Err(format!("step {step} to step {} is not a knight move: {from:?} to {to:?}", step + 1))
        }
    }
}

fn check_shape(m: usize, n: usize, output: &[Vec<i32>]) -> Result<(), String> {
    if output.len() != m {
        return Err(format!("the number of rows must be {m}, not {}", output.len()));
    }
    match output.iter().position(|row| row.len() != n) {
        Some(r) => Err(format!("the length of row {r} must be {n}, not {}", output[r].len())),
        None => Ok(()),
    }
}

/// The square of each step, provided that every step is there exactly once.
fn squares_in_order(output: &[Vec<i32>], steps: usize) -> Result<Vec<Square>, String> {
    let mut squares = vec![None; steps];
    let mut stray = String::new();
    for (r, row) in output.iter().enumerate() {
        for (c, &step) in row.iter().enumerate() {
            match squares.get_mut(step as usize) {
                Some(Some(other)) => return Err(format!("step {step} is repeated, at {other:?} and ({r}, {c})")),
                Some(slot) => *slot = Some((r, c)),
                None if stray.is_empty() => stray = format!("({r}, {c}) holds {step}"),
                None => {}
            }
        }
    }
    let found =
        |(step, square): (usize, Option<Square>)| square.ok_or_else(|| format!("step {step} is missing, and {stray}"));
    squares.into_iter().enumerate().map(found).collect()
}

fn is_knight_move(from: Square, to: Square) -> bool {
    matches!((from.0.abs_diff(to.0), from.1.abs_diff(to.1)), (1, 2) | (2, 1))
}
