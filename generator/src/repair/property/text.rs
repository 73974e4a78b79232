//! Meeting the properties of strings and of lists of tokens.

use judge_cases::Value;
use judge_cases::constraint::{Property, StackOperator, TextProperty};

use crate::chance::Chance;
use crate::draft::Draft;
use crate::model::flat::{self, Path};
use crate::model::{Argument, Structure, Taste};
use crate::repair::{Mending, Repair};

impl Repair<'_> {
    pub(super) fn meet_text(&mut self, kind: &TextProperty, property: &Property, drafts: &mut [Draft]) {
        let path = flat::locate(self.signature, &property.places[0]);
        let argument = &self.model.arguments[path.argument];
        match kind {
            TextProperty::Matches(_) | TextProperty::Balanced => self.spell(&path, &mut drafts[path.argument]),
            TextProperty::Precedes { .. } => {
                self.put_in_order([&path, &flat::locate(self.signature, &property.places[1])], drafts);
            }
            _ => {
                for part in drafts[path.argument].select(&path.indices) {
                    match kind {
                        TextProperty::Palindrome => mirror(part.items_mut()),
                        TextProperty::Computable => mend_faults(argument, path.indices.len(), part),
                        TextProperty::Stack { operators, leaves_one } => {
                            self.feed_stack(argument, operators, *leaves_one, part);
                        }
                        _ => {}
                    }
                }
            }
        }
    }

    fn spell(&mut self, path: &Path, draft: &mut Draft) {
        let Some(grammar) = self.model.grammars.iter().find(|grammar| grammar.path == *path) else { return };
        let level = self.model.arguments[path.argument].levels[path.indices.len()];
        let mut taste = None;
        for string in draft.select(&path.indices) {
            let wishes = string.atoms();
            if grammar.accepts(&wishes) {
                continue;
            }
            let is_scattered = self.mending == Mending::Scattered;
            taste = taste.or_else(|| is_scattered.then(|| Taste::any(grammar, self.random)));
            let keeps_length = is_scattered || level.uniform && !path.indices.is_empty();
            let least = if keeps_length { wishes.len() } else { self.model.hull[level.length].low as usize };
            *string = Draft::from_iter(grammar.spell(&wishes, (least, wishes.len()), taste.as_ref(), self.random));
        }
        // Different strings may have been mended into the same one.
        if self.model.structures.contains(&Structure::Distinct(path.clone())) && path.indices.len() == 1 {
            let mut seen = rustc_hash::FxHashSet::default();
            draft.list_mut().into_iter().for_each(|strings| strings.retain(|string| seen.insert(string.clone())));
        }
    }

    /// Swaps each pair of strings that is the wrong way round.
    fn put_in_order(&self, paths: [&Path; 2], drafts: &mut [Draft]) {
        let [earlier, later] = paths.map(|path| {
            let strings = drafts[path.argument].select(&path.indices).into_iter();
            Vec::from_iter(strings.map(|string| text(&self.model.arguments[path.argument], string)))
        });
        for (side, path) in paths.into_iter().enumerate() {
            let strings = drafts[path.argument].select(&path.indices).into_iter();
            for (string, (a, b)) in strings.zip(earlier.iter().zip(&later)) {
                if (a.len(), a) > (b.len(), b) {
                    *string = spelt(&self.model.arguments[path.argument], [b, a][side]);
                }
            }
        }
    }

    /// Turns an operator that lacks values into an operand, and an operand that could never be used into an operator.
    fn feed_stack(&mut self, argument: &Argument, operators: &[StackOperator], leaves_one: bool, list: &mut Draft) {
        let Some(tokens) = list.list_mut() else { return };
        if leaves_one && tokens.len() % 2 == 0 {
            tokens.pop();
        }
        let spellings: Vec<Draft> = operators.iter().map(|operator| spelt(argument, &operator.token)).collect();
        let mut operands: Vec<Draft> = tokens.iter().filter(|token| !spellings.contains(token)).cloned().collect();
        operands.extend(operands.is_empty().then(|| spelt(argument, "1")));
        let (mut height, count) = (0, tokens.len());
        for (position, token) in tokens.iter_mut().enumerate() {
            if leaves_one && height > count - position && !spellings.contains(token) {
                *token = self.one_of(&spellings);
            }
            match spellings.iter().position(|spelling| spelling == token).map(|found| &operators[found]) {
                Some(operator) if operator.takes <= height => height = height - operator.takes + operator.leaves,
                Some(_) => (*token, height) = (self.one_of(&operands), height + 1),
                None => height += 1,
            }
        }
    }

    fn one_of(&mut self, tokens: &[Draft]) -> Draft {
        tokens[if self.mending == Mending::Scattered { self.random.below(tokens.len()) } else { 0 }].clone()
    }
}

fn mirror(letters: &mut [Draft]) {
    for position in 0..letters.len() / 2 {
        letters[letters.len() - 1 - position] = letters[position].clone();
    }
}

/// `expression` lies `depth` lists down in `argument`.
fn mend_faults(argument: &Argument, depth: usize, expression: &mut Draft) {
    let is_postfix = argument.levels.len() > depth + 1;
    let value = match is_postfix {
        true => expression.items().iter().map(|token| Value::String(text(argument, token))).collect(),
        false => Value::String(text(argument, expression)),
    };
    for (position, sign) in TextProperty::faults(&value) {
        let sign = argument.kind.atom(&Value::Char(sign));
        expression.items_mut()[position] = if is_postfix { Draft::from_iter([sign]) } else { sign.into() };
    }
}

fn text(argument: &Argument, string: &Draft) -> String {
    let letters = string.items().iter().map(|atom| argument.kind.value(atom.number()));
    letters.filter_map(|letter| if let Value::Char(c) = letter { Some(c) } else { None }).collect()
}

fn spelt(argument: &Argument, text: &str) -> Draft {
    text.chars().map(|c| argument.kind.atom(&Value::Char(c))).collect()
}
