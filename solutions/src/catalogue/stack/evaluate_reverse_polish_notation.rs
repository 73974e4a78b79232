//! 150. Evaluate Reverse Polish Notation.

/// Keep the values of the finished expressions on a stack. An operator follows its two operands directly, so they are
/// the top two, with the right one uppermost.
///
/// Time O(n), space O(n).
pub mod stack {
    pub fn eval_rpn(tokens: Vec<String>) -> i32 {
        let mut values = Vec::new();
        for token in &tokens {
            if let Ok(number) = token.parse::<i32>() {
                values.push(number);
            } else {
                let (right, left) = (values.pop().unwrap(), values.pop().unwrap());
                values.push(match token.as_str() {
                    "+" => left + right,
                    "-" => left - right,
                    "*" => left * right,
                    _ => left / right,
                });
            }
        }
        values[0]
    }
}

/// Read from the end. The last token is a number, or an operator with its right operand before it and its left operand
/// before that.
///
/// Time O(n), space O(n).
pub mod recursion {
    pub fn eval_rpn(mut tokens: Vec<String>) -> i32 {
        take_last(&mut tokens)
    }

    fn take_last(tokens: &mut Vec<String>) -> i32 {
        let token = tokens.pop().unwrap();
        let operation: fn(i32, i32) -> i32 = match token.as_str() {
            "+" => |a, b| a + b,
            "-" => |a, b| a - b,
            "*" => |a, b| a * b,
            "/" => |a, b| a / b,
            number => return number.parse().unwrap(),
        };
        let right = take_last(tokens);
        operation(take_last(tokens), right)
    }
}

pub mod rounds_down {
    pub fn eval_rpn(tokens: Vec<String>) -> i32 {
        let mut values = Vec::new();
        for token in &tokens {
            if let Ok(number) = token.parse::<i32>() {
                values.push(number);
            } else {
                let (right, left) = (values.pop().unwrap(), values.pop().unwrap());
                values.push(match token.as_str() {
                    "+" => left.wrapping_add(right),
                    "-" => left.wrapping_sub(right),
                    "*" => left.wrapping_mul(right),
                    _ => (f64::from(left) / f64::from(right)).floor() as i32, // Wrong: -7 / 2 is -3.
                });
            }
        }
        values[0]
    }
}

pub mod operands_swapped {
    pub fn eval_rpn(tokens: Vec<String>) -> i32 {
        let mut values = Vec::new();
        for token in &tokens {
            if let Ok(number) = token.parse::<i32>() {
                values.push(number);
            } else {
                // Wrong: the right operand is on top.
                let (left, right) = (values.pop().unwrap(), values.pop().unwrap());
                values.push(match token.as_str() {
                    "+" => left.wrapping_add(right),
                    "-" => left.wrapping_sub(right),
                    "*" => left.wrapping_mul(right),
                    _ => left.checked_div(right).unwrap_or(0),
                });
            }
        }
        values[0]
    }
}

pub mod negative_read_as_operator {
    pub fn eval_rpn(tokens: Vec<String>) -> i32 {
        let mut values = Vec::new();
        for token in &tokens {
            // Wrong: a number may start with a minus sign.
            if token.as_bytes()[0].is_ascii_digit() {
                values.push(token.parse::<i32>().unwrap());
            } else {
                let (right, left) = (values.pop().unwrap(), values.pop().unwrap());
                values.push(match token.as_str() {
                    "+" => left + right,
                    "-" => left - right,
                    "*" => left * right,
                    _ => left / right,
                });
            }
        }
        values[0]
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<String>,) {
        let (numbers, reach) = (dice.size(1..=5000), dice.pick(&[9, 200]));
        let mut tokens = Vec::new();
        write(dice, numbers, reach, &mut tokens);
        (tokens,)
    }

    /// Appends an expression with this many numbers, and returns its value.
    fn write(dice: &mut Dice, numbers: usize, reach: i32, tokens: &mut Vec<String>) -> i32 {
        if numbers == 1 {
            let number = dice.int(-reach..=reach);
            tokens.push(number.to_string());
            return number;
        }
        let on_left = 1 + dice.below(numbers - 1);
        let (a, b) = (write(dice, on_left, reach, tokens), write(dice, numbers - on_left, reach, tokens));
        loop {
            let choices =
                [("+", a.checked_add(b)), ("-", a.checked_sub(b)), ("*", a.checked_mul(b)), ("/", a.checked_div(b))];
            if let (operator, Some(value)) = dice.pick(&choices) {
                tokens.push(operator.to_owned());
                return value;
            }
        }
    }
}
