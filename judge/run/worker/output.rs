//! From what a driver replies to the output, where the two differ.

use judge_cases::{Signature, Value, Verdict};

use crate::run::executor::{Execution, Outcome, Runnable};
use crate::run::fault::Fault;

/// Reads back each table of nodes, and cuts each `[count, list]` to the first `count` items of the list.
pub fn read(Runnable { signature, presentation, .. }: &Runnable, inputs: &[&[Value]], executions: &mut [Execution]) {
    let Signature::Function(function) = signature else { return };
    let prefix = function.prefix().map(|position| &function.parameters[position].name);
    if prefix.is_none() && !presentation.takes_nodes() {
        return;
    }
    for (Execution { outcome, .. }, input) in executions.iter_mut().zip(inputs) {
        if let Outcome::Returned(reply) = outcome {
            let output = match prefix {
                Some(name) => first_items(reply, name),
                None => presentation.take(signature, input, std::mem::replace(reply, Value::Null)),
            };
            let wrong = |message| Outcome::Failed(Box::new(Fault::new(Verdict::WrongAnswer, message)));
            *outcome = output.map_or_else(wrong, Outcome::Returned);
        }
    }
}

fn first_items(reply: &Value, name: &str) -> Result<Value, String> {
    let Some([Value::Int(count @ 0..), Value::List(items)]) = reply.as_list() else {
        let returned = reply.as_list().and_then(<[Value]>::first).unwrap_or(reply).to_string();
        let returned = judge_cases::text::shorten(&returned, 60);
        return Err(format!(
            "it returned {returned}, where the number of items kept at the start of {name} is expected"
        ));
    };
    let kept = usize::try_from(*count).ok().and_then(|count| items.get(..count));
    let kept = kept.ok_or_else(|| format!("it returned {count}, but the length of {name} is only {}", items.len()))?;
    Ok(Value::List(kept.to_vec()))
}
