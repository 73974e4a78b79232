//! The output of a function that returns how many items at the start of a list are its result.

use judge_cases::{Signature, Value, Verdict};

use crate::run::executor::{Execution, Outcome};
use crate::run::fault::Fault;

/// Replaces each `[count, list]` that a driver gave by the first `count` items of the list.
pub fn cut(signature: &Signature, executions: &mut [Execution]) {
    let Signature::Function(function) = signature else { return };
    let Some(name) = function.prefix().map(|position| &function.parameters[position].name) else { return };
    for Execution { outcome, .. } in executions {
        if let Outcome::Returned(reply) = outcome {
            let wrong = |message| Outcome::Failed(Box::new(Fault::new(Verdict::WrongAnswer, message)));
            *outcome = first_items(reply, name).map_or_else(wrong, Outcome::Returned);
        }
    }
}

fn first_items(reply: &Value, name: &str) -> Result<Value, String> {
    let Some([Value::Int(count @ 0..), Value::List(items)]) = reply.as_list() else {
        let returned = reply.as_list().and_then(<[Value]>::first).unwrap_or(reply).to_string();
        let returned = judge_cases::text::shorten(&returned, 60);
        return Err(format!("it returned {returned}, where the number of items kept at the start of {name} is due"));
    };
    let kept = usize::try_from(*count).ok().and_then(|count| items.get(..count));
    let kept = kept.ok_or_else(|| format!("it returned {count}, but the length of {name} is only {}", items.len()))?;
    Ok(Value::List(kept.to_vec()))
}
