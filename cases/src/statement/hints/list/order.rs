//! Sorted grids, intervals and parts of lists; mountains; unequal neighbours; leading zeros.

use regex::Regex;

use super::words::{Words, for_each, is_flat, is_integers, is_table, only};
use crate::statement::hints::Guess;
use crate::text::pattern;
use crate::{Parameter, Type, Value};

fn sorted() -> &'static Regex {
    pattern!(r"(?i)\b(?:sorted|ordered|ascend|descend|(?:non)?(?:in|de)creas)")
}

/// The orders that the clause may mean, the narrowest first.
fn directions(words: &Words) -> Vec<&'static str> {
    let falls =
        pattern!(r"(?i)non-?increasing|(?:not|never) increas|(?:^|[^-n])(?:descend|decreas)|(?:largest|greatest) to");
    let is_loose = words.says(pattern!(r"(?i)non-?(?:in|de)creasing|(?:not|never) (?:in|de)creas"));
    let is_strict = !is_loose && words.says(pattern!(r"(?i)strict|(?:in|de)creas"));
    let is_falling = words.says(falls) && !words.says(pattern!(r"(?:not|never) decreas"));
    let orders = if is_falling { ["decreasing", "descending"] } else { ["increasing", "ascending"] };
    orders[usize::from(!is_strict)..].to_vec()
}

fn has_integer_rows(ty: &Type) -> bool {
    ty.item().is_some_and(is_integers)
}

/// "Each row is sorted", "The first value of each row is greater than the last of the row before".
pub fn grid(words: &Words) -> Option<Guess> {
    let Parameter { name, .. } = only(words.meant(has_integer_rows))?;
    const ALL: &str =
        r"(?:each|every|all|whose|its|both|any|along|within|and|^the|^)\W*(?:of )?(?:the |its )?(?:\w+'s )?";
    let rows = words.says(pattern!(&format!(r"(?i){ALL}\brows?\b|row-? ?wise")));
    let columns = words.says(pattern!(&format!(r"(?i){ALL}\bcolumns?\b|column-? ?wise|top to bottom")));
    let follow = pattern!(
        r"(?ix) \b(?:first|start|begin|smallest|leftmost).*\b(?:greater|larger|bigger|higher|exceed|above|after).*\b(?:last|end|largest|final|rightmost)
          | \b(?:last|end|largest|final).*\b(?:less|smaller|lower|below).*\b(?:first|start|begin|smallest)
          | \b(?:greater|larger|less|smaller)\ than\ (?:all|every|any).*\b(?:previous|next|preceding|above|below|before)"
    );
    let is_one_run = words.says(sorted()) && words.says(pattern!(r"row.major|row (?:by|after) row"));
    let mut guess = Guess::new();
    for (_, lines) in
        [(rows || is_one_run, "row"), (columns, "column")].iter().filter(|it| it.0 && words.says(sorted()))
    {
        let line = |order| format!("Every {lines} of {name} is sorted in {order} order");
        guess.extend(words.first_line(directions(words).into_iter().map(line))?);
    }
    if is_one_run || words.says(follow) && words.says(pattern!(r"\brow")) {
        guess.extend(
            words.first_line(
                ["<", "<="].map(|link| format!("{name}[i][{name}[i].length - 1] {link} {name}[i + 1][0]")),
            )?,
        );
    }
    (!guess.is_empty()).then_some(guess)
}

/// "The intervals do not overlap, and are sorted by their starts."
pub fn intervals(words: &Words) -> Option<Guess> {
    let are_apart = words.says(pattern!(r"(?i)non-?overlapping|disjoint"))
        || words.is_negated() && words.says(pattern!(r"\b(?:overlap|intersect)"));
    (are_apart && words.page_says(pattern!(r"(?i)\b(?:interval|range|slot|segment)|\bl\w* <= \w+ <= r")))
        .then_some(())?;
    let has_pairs = |list: &&Parameter| {
        let mut rows = words.examples(list).into_iter().filter_map(Value::as_list).flatten();
        rows.all(|row| row.as_list().is_some_and(|row| row.len() == 2))
    };
    let lists = words.meant(has_integer_rows);
    lists.iter().all(has_pairs).then_some(())?;
    for_each(lists, |Parameter { name, .. }| match words.says(sorted()) {
        true => words.first_line(["<", "<="].map(|link| format!("{name}[i][1] {link} {name}[i + 1][0]"))),
        false => words.first_line([format!("The intervals of {name} do not overlap")]),
    })
}

/// "The rows are sorted by their left ends."
pub fn by_column(words: &Words) -> Option<Guess> {
    let by = pattern!(
        r"(?:sorted|ordered|order)(?: [\w -]*?)? (?:by|of|on) (?:their |the |its )?(?:(?:in|de)creasing |ascending )?(\w+)"
    );
    let (key, Parameter { name, .. }) = (&by.captures(&words.text)?[1], only(words.meant(has_integer_rows))?);
    (words.says(sorted()) && !words.says(pattern!(r"\bthen\b|\bties?\b"))).then_some(())?;
    let ends = [pattern!("^(?:start|left|begin|first)"), pattern!("^(?:end|right|finish|second)")];
    let column = ends.iter().position(|end| end.is_match(key)).map(|column| format!("{name}[i][{column}]"));
    let key = column.filter(|_| words.first_line([format!("{key} == {key}")]).is_none()).unwrap_or(key.to_owned());
    let line = |order| format!("{name} is sorted by {key} in {order} order");
    let mut guess = words.first_line(directions(words).into_iter().map(line))?;
    if words.says(pattern!(r"\b(?:distinct|unique)\b")) {
        guess.extend(words.first_line([format!("All the values of {key} are distinct")])?);
    }
    Some(guess)
}

/// Lists that the page calls sorted, although one has been rotated since, or ends in zeros that do not count.
pub fn partly_sorted(words: &Words) -> Option<Guess> {
    let turned = pattern!(r"(?i)\brotat(?:ed|ion|ing)|(?:cyclic|circular)\w* shift");
    (words.says(sorted()) || words.says(turned) && words.page_says(sorted())).then_some(())?;
    let orders = if words.says(sorted()) { directions(words) } else { vec!["ascending", "descending"] };
    let mut is_partial = false;
    let guess = for_each(words.all(is_integers), |Parameter { name, .. }| {
        let order = |order: &&str| format!("sorted in {order} order");
        let whole = words.first_line(orders.iter().map(|it| format!("{name} is {}", order(it))));
        is_partial |= whole.is_none();
        let rotated =
            orders.iter().filter(|_| words.page_says(turned)).map(|it| format!("{name} is {} and rotated", order(it)));
        let prefixes = words.all(Type::is_integer).into_iter().flat_map(|Parameter { name: length, .. }| {
            let padding = format!("{name}[i] == 0 for i >= {length}");
            let has_room = format!("{length} <= {name}.length");
            let prefix = move |it| format!("The first {length} items of {name} are {}", order(it));
            orders.iter().map(move |it| vec![prefix(it), padding.clone(), has_room.clone()])
        });
        let is_padded = words.page_says(pattern!(r"\b(?:first|leading|initial) \w\b|placeholder|padd"));
        let mut guess =
            whole.or_else(|| words.first_line(rotated)).or_else(|| words.first_fit(prefixes.filter(|_| is_padded)))?;
        if words.says(pattern!(r"\b(?:distinct|unique)\b")) && words.is_binding {
            guess.extend(words.first_line([format!("All the values of {name} are distinct")])?);
        }
        Some(guess)
    });
    guess.filter(|_| is_partial)
}

pub fn mountain(words: &Words) -> Option<Guess> {
    let shape = pattern!(
        r"\b(?:mountain|bitonic)\b|\b(?:increas|ris)\w*\b.*\bpeak\b.*\b(?:decreas|fall)|\b(?:increas|ris)\w*\b.*\bthen\b.*\b(?:decreas|fall)"
    );
    let Parameter { name, .. } = only(words.meant(is_integers)).filter(|_| words.says(shape))?;
    words.first_line([format!("{name} is a mountain")])
}

/// "No two adjacent cells are equal."
pub fn unequal_neighbours(words: &Words) -> Option<Guess> {
    let neighbours = pattern!(
        r"(?i)\b(?:(?:adjacent|neighbou?ring|consecutive) (?:elements|values|cells|numbers|integers|entries|items|characters)|neighbou?rs)\b"
    );
    let differ = match words.is_negated() {
        true => pattern!(r"\b(?:equal|the same(?: value)?|identical)(?:$|[,;]| to each other| in\b)"),
        false => pattern!(r"\b(?:differ|different(?: values)?|distinct)(?:$|[,;])"),
    };
    let is_goal = words.says(pattern!(r"\b(?:so|such) that\b|\b[3-9]\b"));
    (words.says(neighbours) && words.says(differ) && !is_goal).then_some(())?;
    let Parameter { name, ty } = only(words.meant(|ty| ty.item().is_some()))?;
    words.first_fit([match is_table(ty) {
        true => ["[i][j + 1]", "[i + 1][j]"].map(|next| format!("{name}[i][j] != {name}{next}")).into(),
        false => vec![format!("{name}[i] != {name}[i + 1]")],
    }])
}

/// Of numbers that are given as lists of digits.
pub fn no_leading_zeros(words: &Words) -> Option<Guess> {
    let zero = pattern!(r"leading (?:0|zero)|(?:start|begin)s? with (?:a |the digit )?0|most.significant digit.*\b0");
    (words.says(zero) && words.is_negated()).then_some(())?;
    let lists = words.meant(is_flat);
    lists.iter().all(|list| is_integers(&list.ty)).then_some(())?;
    let is_reversed = words.page_says(pattern!(
        r"(?i)in reverse|reversed? order|least.significant(?: digit)? (?:comes |is )?(?:first|at the head)"
    ));
    let is_forward = words.page_says(pattern!(
        r"(?i)from (?:the )?most.significant|most.significant(?: digit)? (?:comes |is )?(?:first|at the head)"
    ));
    let may_be_reversed = words.page_says(pattern!(
        r"(?i)revers|backward|(?:least|lowest).(?:significant|order)|(?:ones|units) (?:digit|place)"
    ));
    let ends: &[&[bool]] = match (is_forward, is_reversed) {
        (false, true) => &[&[true]],
        (true, false) => &[&[false]],
        _ if may_be_reversed => &[&[false, true], &[true], &[false]],
        _ => &[&[false]],
    };
    let allows_zero = words.page_says(pattern!(r"(?i)(?:except|unless|other than|apart from)\b.*\b(?:0|zero)\b"));
    let guess = |ends: &[bool], spares_zero: bool| {
        let line = |name: &str, is_last: bool| {
            let end = if is_last { format!("{name}.length - 1") } else { "0".to_owned() };
            format!("{name}[{end}] != 0{}", if spares_zero { format!(" if {name}.length > 1") } else { String::new() })
        };
        lists.iter().flat_map(|list| ends.iter().map(move |&is_last| line(&list.name, is_last))).collect::<Guess>()
    };
    words
        .first_fit(ends.iter().flat_map(|ends| [guess(ends, allows_zero), guess(ends, true)]))
        .filter(|lines| !lines.is_empty())
}
