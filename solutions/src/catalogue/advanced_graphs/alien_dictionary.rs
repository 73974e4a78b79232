//! 269. Alien Dictionary.

/// Neighbouring words give one rule, at their first difference: this letter comes before that one. If they have no
/// difference, the longer must not come first. Then Kahn's algorithm keeps taking a letter that waits for no other;
/// letters left over mean that the rules form a cycle.
///
/// Time O(C), space O(C), for C letters in all.
pub mod topological_sort {
    pub fn alien_order(words: Vec<String>) -> String {
        let (mut later, mut waiting) = (vec![Vec::new(); 128], [0; 128]);
        for pair in words.windows(2) {
            match pair[0].bytes().zip(pair[1].bytes()).find(|(a, b)| a != b) {
                Some((a, b)) => {
                    later[a as usize].push(b);
                    waiting[b as usize] += 1;
                }
                None if pair[0].len() > pair[1].len() => return String::new(),
                None => {}
            }
        }
        let text = words.concat().into_bytes();
        let letters: Vec<u8> = (b'a'..=b'z').filter(|letter| text.contains(letter)).collect();
        let mut ready: Vec<u8> = letters.iter().copied().filter(|&letter| waiting[letter as usize] == 0).collect();
        let mut order = String::new();
        while let Some(letter) = ready.pop() {
            order.push(char::from(letter));
            for &next in &later[letter as usize] {
                waiting[next as usize] -= 1;
                if waiting[next as usize] == 0 {
                    ready.push(next);
                }
            }
        }
        if order.len() == letters.len() { order } else { String::new() }
    }
}

/// Take a rule from every pair of words, and add all that follows from them. A letter that precedes itself is a
/// contradiction. Otherwise a letter has more predecessors than any letter before it, so sort by that count.
///
/// Time O(n * C + 26^3), space O(C), for n words with C letters in all.
pub mod transitive_closure {
    pub fn alien_order(words: Vec<String>) -> String {
        let bit = |letter: u8| 1u32 << (letter - b'a');
        let mut before = [0u32; 128];
        for (i, first) in words.iter().enumerate() {
            for second in &words[i + 1..] {
                match first.bytes().zip(second.bytes()).find(|(a, b)| a != b) {
                    Some((a, b)) => before[b as usize] |= bit(a),
                    None if first.len() > second.len() => return String::new(),
                    None => {}
                }
            }
        }
        let text = words.concat().into_bytes();
        let mut letters: Vec<u8> = (b'a'..=b'z').filter(|letter| text.contains(letter)).collect();
        for &via in &letters {
            for &letter in &letters {
                if before[letter as usize] & bit(via) != 0 {
                    before[letter as usize] |= before[via as usize];
                }
            }
        }
        if letters.iter().any(|&letter| before[letter as usize] & bit(letter) != 0) {
            return String::new();
        }
        letters.sort_unstable_by_key(|&letter| before[letter as usize].count_ones());
        letters.into_iter().map(char::from).collect()
    }
}

pub mod prefix_not_checked {
    pub fn alien_order(words: Vec<String>) -> String {
        let mut rules = Vec::new();
        for pair in words.windows(2) {
            // Wrong: two words can be out of order without differing anywhere.
            rules.extend(pair[0].chars().zip(pair[1].chars()).find(|(a, b)| a != b));
        }
        let (text, mut order) = (words.concat(), String::new());
        let mut left: Vec<char> = ('a'..='z').filter(|&letter| text.contains(letter)).collect();
        while let Some(i) = left.iter().position(|&c| rules.iter().all(|&(a, b)| b != c || order.contains(a))) {
            order.push(left.remove(i));
        }
        if left.is_empty() { order } else { String::new() }
    }
}

pub mod every_difference_is_a_rule {
    pub fn alien_order(words: Vec<String>) -> String {
        let mut rules = Vec::new();
        for pair in words.windows(2) {
            if pair[0] != pair[1] && pair[0].starts_with(&pair[1]) {
                return String::new();
            }
            // Wrong: later differences say nothing.
            rules.extend(pair[0].chars().zip(pair[1].chars()).filter(|(a, b)| a != b));
        }
        let (text, mut order) = (words.concat(), String::new());
        let mut left: Vec<char> = ('a'..='z').filter(|&letter| text.contains(letter)).collect();
        while let Some(i) = left.iter().position(|&c| rules.iter().all(|&(a, b)| b != c || order.contains(a))) {
            order.push(left.remove(i));
        }
        if left.is_empty() { order } else { String::new() }
    }
}

pub mod free_letters_dropped {
    pub fn alien_order(words: Vec<String>) -> String {
        let mut rules = Vec::new();
        for pair in words.windows(2) {
            if pair[0] != pair[1] && pair[0].starts_with(&pair[1]) {
                return String::new();
            }
            rules.extend(pair[0].chars().zip(pair[1].chars()).find(|(a, b)| a != b));
        }
        let mut order = String::new();
        // Wrong: every letter of the words is due.
        let mut left: Vec<char> = ('a'..='z').filter(|&c| rules.iter().any(|&(a, b)| a == c || b == c)).collect();
        while let Some(i) = left.iter().position(|&c| rules.iter().all(|&(a, b)| b != c || order.contains(a))) {
            order.push(left.remove(i));
        }
        if left.is_empty() { order } else { String::new() }
    }
}

pub mod cycle_not_noticed {
    pub fn alien_order(words: Vec<String>) -> String {
        let mut rules = Vec::new();
        for pair in words.windows(2) {
            if pair[0] != pair[1] && pair[0].starts_with(&pair[1]) {
                return String::new();
            }
            rules.extend(pair[0].chars().zip(pair[1].chars()).find(|(a, b)| a != b));
        }
        let (text, mut order) = (words.concat(), String::new());
        let mut left: Vec<char> = ('a'..='z').filter(|&letter| text.contains(letter)).collect();
        while let Some(i) = left.iter().position(|&c| rules.iter().all(|&(a, b)| b != c || order.contains(a))) {
            order.push(left.remove(i));
        }
        order // Wrong: some letters may be left over.
    }
}

pub mod checker {
    pub fn check(words: Vec<String>, output: String) -> Result<(), String> {
        let letters = super::topological_sort::alien_order(words.clone());
        match (letters.is_empty(), output.is_empty()) {
            (true, true) => return Ok(()),
            (true, false) => return Err("no order of the letters fits, so the empty string is due".to_owned()),
            (false, true) => return Err(format!("the string is empty, but the order {letters:?} fits")),
            (false, false) => {}
        }
        for (at, letter) in output.char_indices() {
            if !letters.contains(letter) {
                return Err(format!("{letter:?} occurs in no word"));
            }
            if output[..at].contains(letter) {
                return Err(format!("{letter:?} is listed twice"));
            }
        }
        if let Some(letter) = letters.chars().find(|&letter| !output.contains(letter)) {
            return Err(format!("{letter:?} is missing"));
        }
        let ranks = |word: &str| -> Vec<_> { word.chars().map(|letter| output.find(letter)).collect() };
        match words.windows(2).find(|pair| ranks(&pair[0]) > ranks(&pair[1])) {
            Some(pair) => Err(format!("in that order {:?} would come after {:?}", pair[0], pair[1])),
            None => Ok(()),
        }
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<String>,) {
        let mut alphabet: String = dice.shuffled('a'..='z').into_iter().collect();
        alphabet.truncate(dice.size(2..=26));
        let (count, longest) = (dice.size(2..=100), dice.pick(&[2, 3, 6]));
        let mut words = Vec::new();
        for _ in 0..count {
            let length = 1 + dice.below(longest);
            words.push(dice.text(length, &alphabet));
        }
        words.sort_by_key(|word| word.chars().map(|letter| alphabet.find(letter)).collect::<Vec<_>>());
        if dice.one_in(3) {
            let at = dice.below(count - 1);
            words.swap(at, at + 1);
        }
        (words,)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<String>,)> {
        let alphabet = "zyxwvutsrqponmlkjihgfedcba";
        let stem = dice.text(97, alphabet);
        let mut words: Vec<String> = (0..100).map(|_| stem.clone() + &dice.text(3, alphabet)).collect();
        words.sort_unstable();
        words.reverse();
        vec![("long words that differ at the end", (words,))]
    }
}
