//! Choosing a reading of each constraint line that the page's own examples obey.

use super::list::UNREAD;
use super::page::Page;
use super::{facts, powers, promises};
use crate::text::pattern;
use crate::{Case, Constraints, Signature};

/// Constraint lines in the making, with the examples that they must admit.
pub(super) struct Draft<'a> {
    pub signature: &'a Signature,
    pub cases: &'a [Case],
    pub lines: Vec<String>,
}

pub(super) fn read(page: &Page, signature: &Signature, cases: &[Case], notes: &mut Vec<String>) -> Constraints {
    let flattened = powers::are_flattened(page);
    let preferred = |line: &String| if flattened { powers::restore(line).0 } else { line.clone() };
    let mut draft = Draft { signature, cases, lines: page.constraints.iter().map(preferred).collect() };
    // What follows "If s is an email:" holds only then.
    let conditional =
        draft.lines.iter_mut().skip_while(|line| !pattern!(r"^(?:If|For|When)\b.*:$").is_match(line)).skip(1);
    conditional.for_each(|line| line.insert_str(0, UNREAD));
    let description: Vec<String> = page.description.iter().map(preferred).collect();
    draft.add_facts(&facts::propose(&description, signature), notes);
    draft.add_facts(&facts::rectangles(&draft.parse(), signature), notes);
    for (position, written) in page.constraints.iter().enumerate() {
        draft.settle(position, written, notes);
    }
    let footnotes = page.remarks.iter().filter(|remark| remark.starts_with("Note") && promises::is_promise(remark));
    let description: Vec<String> = description.into_iter().chain(footnotes.map(preferred)).collect();
    let promised = promises::unmet(&description, page, &draft.parse(), signature);
    for &promise in &promised {
        draft.lines.push(promise.clone());
        draft.settle(draft.lines.len() - 1, promise, notes);
    }
    let unclear = page.constraints.iter().filter_map(|line| line.strip_prefix(UNREAD));
    notes.extend(
        unclear.map(|line| format!("The dash of `{line}` may be a bullet or a minus, so that line is not used.")),
    );
    notes.extend(power_notes(&page.constraints, &draft.lines));
    draft.add_noticed(&description, page, notes);
    draft.read_by_hints(page, notes);
    draft.drop_met(&promised, &description, page);
    draft.parse()
}

impl Draft<'_> {
    pub fn parse(&self) -> Constraints {
        Constraints::parse(&self.lines, self.signature)
    }

    /// Whether the line at `position` is understood and admits every example; none if it is not understood.
    pub fn admits(&self, constraints: &Constraints, position: usize) -> Option<bool> {
        let line = &constraints.lines[position];
        line.rules.as_ref().map(|_| self.cases.iter().all(|case| line.holds(self.signature, &case.input)))
    }

    fn add_facts(&mut self, facts: &[Vec<String>], notes: &mut Vec<String>) {
        let added = facts.iter().filter(|fact| self.add_if_useful(fact));
        notes.extend(added.map(|fact| format!("Added `{}`, going by the description.", fact.join("` and `"))));
    }

    /// Drops the sentences of the description that were `promised`, and that the lines have since come to cover.
    fn drop_met(&mut self, promised: &[&String], description: &[String], page: &Page) {
        let mut known = self.parse();
        let unread: Vec<String> = known.unread().map(str::to_owned).collect();
        known.lines.retain(|line| line.rules.is_some());
        let unmet = promises::unmet(description, page, &known, self.signature);
        self.lines.retain(|line| !(promised.contains(&line) && unread.contains(line)) || unmet.contains(&line));
    }

    /// Adds lines that stand or fall together, if they fit the examples and say something new.
    pub fn add_if_useful(&mut self, fact: &[String]) -> bool {
        let (before, start) = (self.parse(), self.lines.len());
        self.lines.extend_from_slice(fact);
        let after = self.parse();
        let newly_broken =
            |position| self.admits(&after, position) == Some(false) && before.lines[position].rules.is_none();
        let fits = (start..self.lines.len()).all(|position| self.admits(&after, position) == Some(true))
            && !(0..start).any(newly_broken);
        let is_new = after.rules().any(|rule| before.rules().all(|known| !known.means(rule)));
        // A line such as `0 <= sx, tx` may be waiting for the names of two tuples.
        let is_kept =
            fits && (is_new || before.unread().any(|line| fact.iter().any(|tuple| uses_names_of(line, tuple))));
        if !is_kept {
            self.lines.truncate(start);
        }
        is_kept
    }

    /// Tries other readings of a line that is unread or that an example breaks.
    fn settle(&mut self, position: usize, written: &str, notes: &mut Vec<String>) {
        let first = self.lines[position].clone();
        let first_admits = self.admits(&self.parse(), position);
        let squared = pattern!(r"\b([mn])2\b").replace_all(&first, "$1^2").into_owned();
        let others = match first_admits {
            Some(true) => return,
            Some(false) => vec![powers::restore(written).0, written.to_owned()],
            None => vec![squared],
        };
        for reading in others.into_iter().filter(|reading| *reading != first) {
            self.lines[position] = reading;
            if self.admits(&self.parse(), position) == Some(true) {
                return;
            }
        }
        if first_admits.is_some() {
            notes.push(format!("An example breaks `{first}`, so that line is not used."));
        }
        self.lines[position] = if first_admits.is_some() { format!("{UNREAD}{first}") } else { first };
    }
}

fn uses_names_of(line: &str, tuple: &str) -> bool {
    let Some((_, names)) = tuple.split_once(" = ") else { return false };
    let word = pattern!(r"\w+");
    word.find_iter(line).any(|used| word.find_iter(names).any(|name| name.as_str() == used.as_str()))
}

fn power_notes(written: &[String], chosen: &[String]) -> Vec<String> {
    let (mut restored, mut literal) = (Vec::new(), Vec::new());
    for (written, chosen) in written.iter().zip(chosen) {
        for (flat, power) in powers::restore(written).1 {
            let (list, item) =
                if written == chosen { (&mut literal, flat) } else { (&mut restored, format!("{flat} as {power}")) };
            if !list.contains(&item) {
                list.push(item);
            }
        }
    }
    let note = |list: Vec<String>, ending| (!list.is_empty()).then(|| format!("Read {}{ending}", list.join(", ")));
    let notes =
        [note(restored, ", since pasting flattens powers."), note(literal, " as written, not as a flattened power.")];
    notes.into_iter().flatten().collect()
}
