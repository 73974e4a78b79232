pub fn stack_rows(wide: &[Vec<i64>], narrow: Vec<Vec<i64>>) -> Vec<Vec<i64>> {
    wide.iter().map(|row| row.iter().rev().copied().collect()).chain(narrow).collect()
}
