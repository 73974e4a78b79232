//! One input as people write it: `x = 2, y = 2`, `[2, 2]`, `{"x": 2, "y": 2}` or one argument a line.

use crate::literal::Cursor;
use crate::text::same_name;
use crate::{Input, Signature, Value};

/// Values as they were written, each with its name if it had one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Arguments(pub Vec<(Option<String>, Value)>);

impl Arguments {
    /// Reads all of `text`.
    pub fn parse(text: &str) -> Result<Arguments, String> {
        let mut cursor = Cursor::new(text);
        if cursor.peek() == Some('{') {
            let arguments = Arguments::object(&mut cursor)?;
            return if cursor.peek().is_none() { Ok(arguments) } else { Err(cursor.expected("nothing after `}`")) };
        }
        let mut arguments = Arguments::default();
        while cursor.peek().is_some() {
            arguments.read_one(&mut cursor)?;
        }
        Ok(arguments)
    }

    /// Reads a value, with any name before it and any comma after it on its line.
    pub fn read_one(&mut self, cursor: &mut Cursor) -> Result<(), String> {
        self.0.push((name(cursor), cursor.value()?));
        let _ = cursor.at_end_of_line() || [',', ';', '，'].into_iter().any(|separator| cursor.eat(separator));
        Ok(())
    }

    pub fn object(cursor: &mut Cursor) -> Result<Arguments, String> {
        let mut arguments = Vec::new();
        cursor.object(|cursor, name| cursor.value().map(|value| arguments.push((Some(name), value))))?;
        Ok(Arguments(arguments))
    }

    /// Puts the values in the signature's order and reads each as its parameter's type.
    pub fn conform(self, signature: &Signature) -> Result<Input, String> {
        let names = signature.input_names();
        if self.0.iter().any(|(name, _)| name.is_some()) {
            return signature.conform_input(self.by_name(&names)?);
        }
        let mut values: Vec<Value> = self.0.into_iter().map(|(_, value)| value).collect();
        // A lone list is either the only argument or the list of all the arguments.
        match values.as_mut_slice() {
            [Value::List(all)] if names.len() != 1 => signature.conform_input(std::mem::take(all)),
            [Value::List(all)] if all.len() == 1 => {
                let unwrapped = all.clone();
                signature.conform_input(values).or_else(|cause| signature.conform_input(unwrapped).map_err(|_| cause))
            }
            _ => signature.conform_input(values),
        }
    }

    fn by_name(self, names: &[&str]) -> Result<Vec<Value>, String> {
        let mut slots: Vec<Option<Value>> = vec![None; names.len()];
        for (written, (name, value)) in self.0.into_iter().enumerate() {
            let position = match &name {
                Some(name) => position_of(name, names),
                None => (written < names.len()).then_some(written),
            };
            let Some(position) = position else {
                let extra = name.unwrap_or_else(|| format!("number {}", written + 1));
                return Err(format!("there is no argument {extra}; the arguments are {}", names.join(", ")));
            };
            if slots[position].replace(value).is_some() {
                return Err(format!("{} is given twice", names[position]));
            }
        }
        slots.into_iter().zip(names).map(|(slot, name)| slot.ok_or_else(|| format!("{name} is missing"))).collect()
    }
}

/// Where `name` is among `names`, allowing for another case or other underscores.
pub(crate) fn position_of(name: &str, names: &[&str]) -> Option<usize> {
    names.iter().position(|known| *known == name).or_else(|| names.iter().position(|known| same_name(known, name)))
}

/// Reads `name =` or `name:`, if that is what comes next.
fn name(cursor: &mut Cursor) -> Option<String> {
    let mut ahead = *cursor;
    let name = ahead.word();
    (name.starts_with(|c: char| !c.is_ascii_digit()) && (ahead.eat('=') || ahead.eat(':'))).then(|| {
        *cursor = ahead;
        name.to_owned()
    })
}

impl Signature {
    /// Reads one input: `x = 2, y = 2` (in any order), `2, 2`, `[2, 2]`, `{"x": 2, "y": 2}` or one argument a line.
    ///
    /// ```
    /// # use judge_cases::{Signature, Value};
    /// let signature: Signature = "moves(x: int, y: int) -> int".parse()?;
    /// assert_eq!(signature.parse_input("y = 3, x = 2")?, [Value::Int(2), Value::Int(3)]);
    /// # Ok::<(), String>(())
    /// ```
    ///
    /// # Errors
    /// Names what could not be read, or the argument that is missing or does not fit.
    pub fn parse_input(&self, text: &str) -> Result<Input, String> {
        Arguments::parse(text)?.conform(self)
    }
}
