//! Sentences that sound like limits and rule out no input: permissions, and the laws of the story's world.

use super::{Clue, Guess};
use crate::text::pattern;

pub(super) fn remark(clue: &Clue) -> Vec<Guess> {
    let is_remark = permits(clue.text) || is_a_law(clue.text) || repeats_the_types(clue) || is_of_the_output(clue.text);
    is_remark.then(Vec::new).into_iter().collect()
}

/// "s can be made a palindrome" is a promise, so only some things may be permitted.
fn permits(text: &str) -> bool {
    let permission = pattern!(
        r"(?ix) \bthere\ (?:may|can|could|might)\ (?:also\ )?be\b
          | \b(?:may|can|could|might)\ (?:also\ )?(?:be|contain|have|include|hold|share)\ (?:any\ |the\ )?
            (?:duplicat|repeat|negative|empty|equal|same|disconnected|leading|self|cycle|multiple|parallel|in\ any\ order)
          | \b(?:may|can|could|might)\ (?:overlap|repeat|coincide|share)\b | \bmay\ or\ may\ not\b | \b(?:may|can)\ (?:start|begin)\ with\ [\w\ ]*zero
          | \b(?:loops?|edges|duplicates|repeats|cycles|ties)\ (?:(?:are|is)\ (?:possible|allowed|permitted)|(?:may|can|could|might)\ (?:occur|appear|exist))\b | \bnot\ necessarily\b
          | \b(?:need|may|might)\ not\ be\ (?:connected|sorted)\b | \bnot\ guaranteed\b"
    );
    let limit = pattern!(
        r"(?ix) \b(?: no | not | never | only | but | however | except | most | least | exactly | always | must | will | all | every
          | each | sorted | search | distinct | unique | valid | permutation | rotated | if | unless | up\ to | guaranteed | consists? | and\ (?:is|are|has|have) | (?:is|are)\ \w+\ (?:in|and) )\b | [<>=\d]"
    );
    permission.is_match(text) && !limit.is_match(&permission.replace_all(text, ""))
}

/// What lies beyond the grid, how long a step takes, and what the solver has to do.
fn is_a_law(text: &str) -> bool {
    let law = pattern!(
        r"(?ix) \b(?:grid|matrix|board|map|maze)\b.*\bsurrounded\ by\b | \b(?:water|walls?|sea|ocean)\b.*\b(?:surrounds?|beyond|around|outside)\b.*\b(?:grid|matrix|board|map|maze)\b
          | \b(?:outside|beyond)\ (?:of\ )?the\ (?:grid|matrix|board|map|array)\ (?:is|are)\b
          | \bborders?\ of\ the\ \w+\ (?:is|are)\ (?:all\ )?walls\b
          | \btakes?\ (?:no|zero|negligible)\ time\b | \binstant(?:aneous)?ly\b | \bis\ circular\b | \bwraps?\ around\b
          | ^(?:your\ (?:solution|algorithm|code)|you)\ (?:must|should)\b.*\b(?:time|space|memory|in.place|built-in|library)\b"
    );
    law.is_match(text)
        && !pattern!(r"(?i)\b(?:exactly|at least|at most|unique|distinct|always|never|valid)\b").is_match(text)
}

/// "You may return any answer."
fn is_of_the_output(text: &str) -> bool {
    pattern!(r"(?i)^(?:you (?:may|can) return|return) [\w ]+\.?$|^answers? will be accepted\b|^so (?:does|is) the (?:output|answer)\.?$")
        .is_match(text)
}

/// "All coordinates are integers", and an integer's lack of leading zeros.
fn repeats_the_types(clue: &Clue) -> bool {
    let mut parameters = clue.signature.members().flat_map(|member| &member.parameters);
    if pattern!(r"\b(?:no|not|without)\b[\w ]* leading zero(?:e?s)?\.?$").is_match(clue.text) {
        return parameters.all(|parameter| parameter.ty.is_integer());
    }
    pattern!(r"(?i)^(?:all|every|each)(?: the)?(?: given| input)? \w+ (?:are|is an) integers?\.?$").is_match(clue.text)
        && parameters.all(|parameter| parameter.ty.leaf().is_integer())
}
