//! Finds the operators of an integer expression that divide by zero or leave 32 bits.

type Faults = Vec<(usize, char)>;

/// The least 32-bit integer is left out, since it cannot be negated.
const MOST: i64 = i32::MAX as i64;

/// A value in the making, as a sum and the last term, which may still be multiplied.
#[derive(Clone, Copy, Default)]
struct Partial {
    sum: i64,
    term: i64,
}

impl Partial {
    fn value(self) -> i64 {
        self.sum + self.term
    }

    fn then(self, operator: char, operand: i64) -> Option<Partial> {
        let next = match operator {
            '+' => Partial { sum: self.value(), term: operand },
            '-' => Partial { sum: self.value(), term: -operand },
            '*' => Partial { term: self.term * operand, ..self },
            _ => Partial { term: self.term.checked_div(operand)?, ..self },
        };
        (next.term.abs() <= MOST && next.value().abs() <= MOST).then_some(next)
    }

    /// Of a sum and a difference, one is no larger than the larger operand.
    fn then_mended(self, (position, operator): (usize, char), operand: i64, faults: &mut Faults) -> Partial {
        self.then(operator, operand).unwrap_or_else(|| {
            let sign = if self.then('+', operand).is_some() { '+' } else { '-' };
            faults.push((position, sign));
            self.then(sign, operand).unwrap_or_default()
        })
    }
}

pub(super) fn infix_faults(text: &str) -> Faults {
    let (mut faults, mut outer) = (Faults::new(), Vec::new());
    let (mut partial, mut operator) = (Partial::default(), (0, '+'));
    let mut chars = text.chars().enumerate().peekable();
    while let Some((position, c)) = chars.next() {
        match c {
            '+' | '-' | '*' | '/' => operator = (position, c),
            '(' => outer.push((std::mem::take(&mut partial), std::mem::replace(&mut operator, (position, '+')))),
            ')' if let Some((before, operator)) = outer.pop() => {
                partial = before.then_mended(operator, partial.value(), &mut faults);
            }
            '0'..='9' => {
                let rest = std::iter::from_fn(|| chars.next_if(|(_, c)| c.is_ascii_digit()).map(|(_, c)| c));
                let digits = std::iter::once(c).chain(rest).filter_map(|c| c.to_digit(10));
                let number = digits.fold(0, |number, digit| (10 * number + i64::from(digit)).min(MOST + 1));
                partial = partial.then_mended(operator, number, &mut faults);
            }
            _ => {}
        }
    }
    faults
}

pub(super) fn postfix_faults<'a>(tokens: impl Iterator<Item = &'a str>) -> Faults {
    let (mut faults, mut stack) = (Faults::new(), Vec::new());
    for (position, token) in tokens.enumerate() {
        let value = match token.parse() {
            Ok(operator @ ('+' | '-' | '*' | '/')) => {
                let (operand, term) = (stack.pop().unwrap_or(0), stack.pop().unwrap_or(0));
                Partial { sum: 0, term }.then_mended((position, operator), operand, &mut faults).value()
            }
            _ => token.parse::<i32>().map_or(0, i64::from),
        };
        stack.push(value);
    }
    faults
}
