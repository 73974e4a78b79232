//! Between values and drafts.

use judge_cases::Value;

use super::{Draft, tree};
use crate::model::{Argument, Form};

impl Argument {
    pub fn encode(&self, value: &Value) -> Draft {
        self.encode_from(0, value)
    }

    pub fn decode(&self, draft: &Draft) -> Value {
        self.decode_from(0, draft)
    }

    pub fn encode_from(&self, depth: usize, value: &Value) -> Draft {
        match (self.levels.get(depth).map(|level| level.form), value) {
            (None, atom) => self.kind.atom(atom).into(),
            (Some(Form::Tree), Value::List(slots)) => tree::from_level_order(slots, &self.kind),
            (Some(_), Value::List(items)) => items.iter().map(|item| self.encode_from(depth + 1, item)).collect(),
            (Some(_), Value::String(text)) => text.chars().map(|c| self.kind.atom(&Value::Char(c))).collect(),
            (Some(_), _) => Draft::List(Vec::new()),
        }
    }

    pub fn decode_from(&self, depth: usize, draft: &Draft) -> Value {
        let items = draft.items().iter().map(|item| self.decode_from(depth + 1, item));
        match self.levels.get(depth).map(|level| level.form) {
            None => self.kind.value(draft.number()),
            Some(Form::List) if self.kind.is_integer() && depth + 1 == self.levels.len() => {
                draft.items().iter().map(|atom| Value::Int(atom.number())).collect()
            }
            Some(Form::List) => items.collect(),
            Some(Form::Text) => {
                let mut text = String::with_capacity(draft.items().len());
                text.extend(draft.items().iter().filter_map(|atom| self.kind.letter(atom.number())));
                Value::String(text)
            }
            Some(Form::Tree) => tree::to_level_order(draft.items(), &self.kind),
        }
    }
}
