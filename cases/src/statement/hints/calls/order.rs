//! Hints about the order of calls: times that rise, and methods that wait for others.

use super::class::{Class, before, calls, has, listed, words_of};
use crate::statement::hints::Guess;
use crate::text::pattern;
use crate::{Function, Parameter};

/// "Calls come in chronological order", "each t is larger than the one before".
pub(super) fn rises(class: &Class) -> Option<Vec<Guess>> {
    let says_so = pattern!(
        r"(?ix) chronolog | increas | ascending | \b(?:non-?|never\ |not\ )decreas | \b(?:time|timestamp)\ order | \border\ of\ (?:their\ )?time
          | \b(?:larger|greater|higher|later|bigger|(?:no|not|never)\ (?:\w+\ )?(?:smaller|less|earlier))\b.*\bthan\b.*\b(?:previous|preceding|before|earlier|last|prior)"
    );
    (class.says(says_so) && !class.has_numbers()).then_some(())?;
    let mut integers = class.parameters(&class.named_or_all());
    integers.retain(|parameter| parameter.ty.is_integer());
    let said: Vec<&Parameter> = integers.iter().copied().filter(|it| class.mentions(&it.name)).collect();
    let name = match said[..] {
        [only] => &only.name,
        _ => &integers.into_iter().find(|it| is_time(it) && said.iter().all(|other| is_time(other)))?.name,
    };
    let mut methods = class.named_or_all();
    // "Every call, such as hit", and a method's name that is a plain word, must not leave other methods free.
    if !class.says(pattern!(r"(?i)\b(?:to|of|in|for|call|calls|by) (?:the |method |function )*\w+"))
        || class.says(pattern!(r"(?i)\bacross\b|\ball (?:the )?(?:function|method)"))
    {
        methods = class.design.methods.iter().collect();
    }
    methods.retain(|method| has(method, name));
    let line = |verb: &str| vec![format!("{name} {verb} across calls to {}", listed(&methods, "and"))];
    let (strict, weak) = (line("increases"), line("never decreases"));
    let ties = pattern!(
        r"(?i)\b(?:non-?|never |not )decreas|\b(?:several|multiple|two|many|more than one)\b.*\b(?:same|share an?|one) (?:time|second|moment)"
    );
    Some(match class.page_says(pattern!(r"(?i)\bstrictly\b|\bt1 < t2")) {
        true => vec![strict],
        false if class.page_says(ties) => vec![weak],
        false => vec![strict, weak],
    })
}

/// As [`rises`], where the words may as well be about a result.
pub(super) fn rises_in_passing(class: &Class) -> Option<Vec<Guess>> {
    let is_about_calls = pattern!(r"(?i)chronolog|\b(?:calls?|arrives?|comes?|events|timestamps)\b");
    let is_not =
        pattern!(r"(?i)\b(?:returns?|sorted|results?)\b|(?:\bnot|n['’]t)\b (?:\w+ ){0,4}(?:order|increas|chronolog)");
    let has_time = class.parameters(&class.named_or_all()).into_iter().any(is_time);
    rises(class).filter(|_| has_time && class.says(is_about_calls) && !class.says(is_not))
}

fn is_time(parameter: &Parameter) -> bool {
    words_of(&parameter.name).iter().any(|word| pattern!(r"^(?:t|ts|time|timestamp|now|seconds?|day)$").is_match(word))
}

/// "max is called only after add", "build is called once, before search".
pub(super) fn follows(class: &Class) -> Option<Vec<Guess>> {
    let text = class.clue.text;
    let joint = pattern!(
        r"(?i)\b(?:after|before|until|prior to|precede[sd]?|first|(?:once|when|if|unless) \w+(?:\(\))? (?:has|was))\b"
    )
    .find(text)?;
    let is_about_calls = class.says(pattern!(r"(?i)\b(?:call|called|calls|invoked)\b"));
    let methods = class.named();
    let is_keyed =
        class.parameters(&methods).iter().any(|it| class.mentions(&it.name)) || class.says(pattern!(r"(?i)\bsame\b"));
    (is_about_calls && !is_keyed && !class.has_numbers() && !class.says(pattern!(r"(?i)\breturns?\b"))).then_some(())?;
    let (left, right) = (class.named_in(&text[..joint.start()]), class.named_in(&text[joint.end()..]));
    let (first, mut later): (Vec<&Function>, Vec<&Function>) = methods.iter().partition(|method| class.adds(method));
    let ([first], true) = (&first[..], class.removers().is_empty()) else {
        // Only the order of the words tells which comes first.
        let (first, later) = if joint.as_str() == "after" { (right, left) } else { (left, right) };
        let is_clear =
            first.len() == 1 && !later.is_empty() && class.says(pattern!(r"(?i)\bonly after\b|\bonce,? before\b"));
        return is_clear.then(|| vec![waits(class, first[0], &later)]);
    };
    if later.is_empty() {
        later = class.design.methods.iter().filter(|method| method != first).collect();
    }
    Some(vec![waits(class, first, &later)])
}

fn waits(class: &Class, first: &Function, later: &[&Function]) -> Guess {
    let is_once = class.says(pattern!(r"(?i)\b(?:once|one time|single|exactly one)\b"))
        && !class.says(pattern!(r"(?i)\bat least\b|\bonce \w+(?:\(\))? (?:has|was)\b"));
    let count = calls(&[first]);
    let once = is_once.then(|| before(&[first], &format!("{count} < 1")));
    std::iter::once(before(later, &format!("{count} >= 1"))).chain(once).collect()
}
