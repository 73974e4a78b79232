//! 22. Generate Parentheses.

/// Build the string from the left. An opening parenthesis may come while any remain, and a closing one while some pair
/// is open. Every such prefix can be completed, so no branch is wasted.
///
/// Time O(4^n / sqrt(n)), space O(n^2) besides the result.
pub mod backtracking {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let mut found = Vec::new();
        extend(String::new(), n, n, &mut found);
        found
    }

    fn extend(prefix: String, to_open: i32, to_close: i32, found: &mut Vec<String>) {
        if to_open > 0 {
            extend(prefix.clone() + "(", to_open - 1, to_close, found);
        }
        if to_close > to_open {
            extend(prefix.clone() + ")", to_open, to_close - 1, found);
        }
        if to_open == 0 && to_close == 0 {
            found.push(prefix);
        }
    }
}

/// Every balanced string but the empty one is "(A)B" for exactly one choice of balanced A and B. So build the lists for
/// more and more pairs from those for fewer.
///
/// Time O(4^n / sqrt(n)), space O(4^n / sqrt(n)).
pub mod first_pair {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let mut with_pairs = vec![vec![String::new()]];
        for pairs in 1..=n as usize {
            let mut strings = Vec::new();
            for inside in 0..pairs {
                for a in &with_pairs[inside] {
                    for b in &with_pairs[pairs - 1 - inside] {
                        strings.push(format!("({a}){b}"));
                    }
                }
            }
            with_pairs.push(strings);
        }
        with_pairs.pop().unwrap()
    }
}

pub mod closes_too_early {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let mut found = Vec::new();
        extend(String::new(), n, n, &mut found);
        found
    }

    fn extend(prefix: String, to_open: i32, to_close: i32, found: &mut Vec<String>) {
        if to_open > 0 {
            extend(prefix.clone() + "(", to_open - 1, to_close, found);
        }
        // Wrong: there may be nothing to close.
        if to_close > 0 {
            extend(prefix.clone() + ")", to_open, to_close - 1, found);
        }
        if to_open == 0 && to_close == 0 {
            found.push(prefix);
        }
    }
}

pub mod wraps_or_appends {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let mut found = vec![String::new()];
        for _ in 0..n {
            // Wrong: two longer strings may stand side by side.
            found = found.iter().flat_map(|s| [format!("({s})"), format!("(){s}"), format!("{s}()")]).collect();
            found.sort_unstable();
            found.dedup();
        }
        found
    }
}
