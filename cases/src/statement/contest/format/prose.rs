//! A format that is told in sentences, as those of Codeforces and Kattis are.

use super::cells::{self, Cell, Line};
use super::queries;
use super::shape::{Axis, Field, Item, Shape, Subscript};
use crate::statement::contest::page::Page;
use crate::statement::contest::phrase::phrase;

const NUMBERS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// Each way to read the sentences: as several tests if they speak of such, and as one.
pub fn read(page: &Page) -> Vec<Shape> {
    let sentences: Vec<String> = page.input_sentences().map(|sentence| without_bounds(sentence)).collect();
    let tests =
        phrase!(r"(?i)number of (?:test ?cases|tests|cases|sets of input|scenarios|data ?sets)|\b\w test ?cases");
    let has_tests = sentences.iter().any(|sentence| tests.is_match(sentence));
    let read = |is_counted: bool| {
        let mut reader = Reader { page, is_counted, shape: Shape::default(), announced: None };
        sentences.iter().flat_map(|it| clauses(it)).try_for_each(|clause| reader.clause(clause))?;
        reader.settle();
        (!reader.shape.rows.is_empty()).then_some(reader.shape)
    };
    [true, false].into_iter().filter(|is_counted| has_tests || !is_counted).filter_map(read).collect()
}

/// "an integer n (1 <= n <= 9)" and "an integer 1 <= n <= 9" are both "an integer n".
fn without_bounds(sentence: &str) -> String {
    let text = phrase!(r" ?\((?:[^()]|\([^()]*\))*[<>=](?:[^()]|\([^()]*\))*\)").replace_all(sentence, "");
    let chain = phrase!(
        r"(integers?|numbers?|and) -?[\d^*]+ <=? ([A-Za-z][\w{}]*(?:, ?[A-Za-z][\w{}]*)*) <=? [\w^*]+(?:\([\w^]*\))?"
    );
    phrase!(r"((?:integers?|numbers?|and) [A-Za-z]) <=? \d[\d^*]*")
        .replace_all(&chain.replace_all(&text, "$1 $2"), "$1")
        .into_owned()
}

/// A sentence may tell of several lines.
fn clauses(sentence: &str) -> Vec<&str> {
    let next = phrase!(
        r"(?:[,;]|,? and|,? (?:and )?then) (?:the (?:second|third|fourth|next|last)(?: line| one| contains)|each of the (?:next|following))|,? followed by [\w+*-]+ (?:lines?|rows)\b"
    );
    let mut ends: Vec<usize> = [0].into_iter().chain(next.find_iter(sentence).map(|it| it.start())).collect();
    ends.push(sentence.len());
    ends.windows(2).map(|ends| &sentence[ends[0]..ends[1]]).collect()
}

fn number(word: &str) -> Option<usize> {
    let spelt = NUMBERS.iter().position(|it| it.eq_ignore_ascii_case(word)).map(|at| at + 1);
    spelt.or(["a", "an", "single", "the", "only"].contains(&word).then_some(1)).or(word.parse().ok())
}

struct Reader<'a> {
    page: &'a Page,
    /// Whether the first line is the number of tests.
    is_counted: bool,
    shape: Shape,
    /// Lines that a sentence has counted, and whose contents are still to be told.
    announced: Option<Axis>,
}

impl Reader<'_> {
    fn clause(&mut self, text: &str) -> Option<()> {
        let repeated = phrase!(
            r"(?:\b(?:next|following|subsequent|last|remaining|[Tt]hen|follows?|followed by|are|of the|of these|contains|of|come) |^)(\d?\([\w +*-]+\)|[\w{}^*]+(?: ?[-+*] ?\w+)?) (?:(?:following|subsequent|more|further|next) )?(?:lines|rows)\b"
        );
        let each = phrase!(
            r"(?i)\b(?:each|every|[ijk]-?th) (?:of (?:them|these|those|which|the (?:next |following )?lines)|(?:such |following )?(?:line|row)\b)|^each (?:contain|with|consist)"
        );
        let single = phrase!(
            r"(?i)\b(?:first|second|third|fourth|fifth|next|last|final|only|single|following|one|a) (?:input )?line\b|\bthe (?:second|third|next) (?:one|contains)|^(?:a single|one) |^(?:the )?input (?:file )?(?:contains|consists|is|starts|begins)|^each test(?: ?case)? (?:contains|consists|is)"
        );
        let counted = repeated.captures(text).and_then(|found| {
            let spelt = number(&found[1]).map(|it| it.to_string());
            let axis = self.shape.axis(1, spelt.as_deref().unwrap_or(&found[1]));
            // "Each test consists of two lines" is told again, line by line.
            let is_summary = spelt.is_some() && !text.contains("ach of") && !text.contains(", each");
            (axis.count.is_some() && !is_summary).then(|| (axis, found.get_match().end()))
        });
        let start = if let Some((axis, end)) = counted {
            self.settle();
            self.announced = Some(axis);
            end
        } else if let Some(found) = each.find(text).filter(|_| self.announced.is_some() || self.shape.rows.is_empty()) {
            found.end()
        } else if let Some(found) = single.find(text) {
            let cells = self.contents(&text[if found.as_str().ends_with(' ') { 0 } else { found.end() }..]);
            return if cells.is_empty() { Some(()) } else { self.single(&cells) };
        } else if self.announced.is_some()
            && phrase!(r"^(?:Each|The [ij]-?th) \w+ (?:is|contains|consists)").is_match(text)
        {
            0
        } else {
            return Some(());
        };
        let cells = self.contents(&text[start..]);
        match self.announced.clone() {
            _ if cells.is_empty() => Some(()),
            None => self.single(&cells),
            // The type of a query is no line of its own.
            Some(_) if text.contains("type") && queries::in_sentences(self.page).len() > 1 => Some(()),
            Some(axis) => {
                self.announced = None;
                let items =
                    cells.iter().map(|cell| queries::item(cell, &axis, &mut self.shape)).collect::<Option<_>>()?;
                self.shape.push_row(Some(&axis), vec![items])
            }
        }
    }

    /// Lines that were counted and never told are queries, if the page lists their forms.
    fn settle(&mut self) {
        if let Some(axis) = self.announced.take()
            && let Some(alternatives) = queries::alternatives(&queries::in_sentences(self.page), &axis, &mut self.shape)
        {
            self.shape.push_row(Some(&axis), alternatives);
        }
    }

    fn single(&mut self, cells: &[Cell]) -> Option<()> {
        self.settle();
        if self.is_counted && self.shape.counter.is_none() {
            let [cell] = cells else { return None };
            self.shape.counter = Some(cell.stem.clone());
            return Some(());
        }
        let items = cells.iter().map(|cell| self.item(cell)).collect::<Option<_>>()?;
        self.shape.push_row(None, vec![items])
    }

    fn item(&mut self, cell: &Cell) -> Option<Item> {
        let mut subscripts: Vec<Subscript> = cell.subscripts.iter().cloned().map(Subscript::Fixed).collect();
        let mut list = None;
        if let Some((position, last)) = &cell.run {
            subscripts[*position] = Subscript::List;
            list = Some(self.shape.axis(cell.subscripts[*position].parse::<i32>().ok()?.into(), last));
        }
        let is_joined = list.is_some() && cell.is_joined;
        self.shape.add(Field { stem: cell.stem.clone(), subscripts, list, is_joined, ..Field::default() })
    }

    /// What a line holds, from phrases such as "two integers n and m" and "n integers a_1, ..., a_n".
    fn contents(&self, text: &str) -> Vec<Cell> {
        let phrase = phrase!(
            r"(?:^| )(?:exactly )?([\w{}^*]+(?: ?[-+*] ?\w{1,2}\b)?)(?: (?:single|space[- ]separated|positive|non-?negative|distinct|different|pairwise|real|decimal|floating[- ]point|binary|non-?empty|lower-?case|upper-?case|Latin|English|even|odd|integer|more),?)* (integers?|numbers?|strings?|words?|characters?|letters?|digits|values?|elements)\b[:,]?"
        );
        let mut cells: Vec<Cell> = Vec::new();
        for found in phrase.captures_iter(text) {
            let (amount, rest) = (number(&found[1]), &text[found.get_match().end()..]);
            let is_characters = ["characters", "letters", "digits"].contains(&&found[2]);
            let is_count = amount.is_none()
                && found[2].ends_with('s')
                && phrase!(r"^(?:\d?[A-Za-z]\b|[A-Za-z]_|\d)").is_match(&found[1]);
            let mut named = names(rest);
            let after_word = cells.last().is_some_and(|last| last.run.is_none()) && is_characters && named.is_empty();
            // What comes later mostly explains, as in "the type of sock number i".
            let before = &text[..found.get_match().start()];
            let is_added = phrase!(r"(?:,|\band|\bby|\bthen)(?: a list of)?$").is_match(before) || &found[1] == "and";
            if after_word || !cells.is_empty() && !is_added || !is_count && amount.is_none() && named.is_empty() {
                continue;
            }
            if is_count && named.iter().all(|cell| cell.run.is_none()) {
                let later = phrase!(r"\b([A-Za-z])_\{([ij](?:,[ij])?)\}").captures(rest);
                let mut cell = later.map_or_else(
                    || self.unnamed(is_characters, &cells),
                    |it| Cell {
                        stem: it[1].to_owned(),
                        subscripts: cells::subscripts(&it[2], false),
                        ..Cell::default()
                    },
                );
                cell.subscripts.pop();
                cell.run = Some((cell.subscripts.len(), found[1].to_owned()));
                cell.subscripts.push("1".into());
                named = vec![Cell { is_joined: is_characters, ..cell }];
            } else if named.is_empty() && cells.is_empty() && amount == Some(1) && &found[1] != "the" {
                let later = phrase!(r"^ of [\w -]{1,40}? ([A-Za-z])(?:[,.]|$| -)")
                    .captures(rest)
                    .filter(|_| !rest.contains("length"));
                named = vec![later.map_or_else(
                    || self.unnamed(found[2].starts_with(['s', 'w']), &cells),
                    |it| Cell { stem: it[1].to_owned(), ..Cell::default() },
                )];
            }
            let is_known = |cell: &Cell| {
                let is_earlier = |it: &Field| it.stem == cell.stem && it.row.is_none() && it.subscripts.is_empty();
                cells.iter().any(|it| (&it.stem, &it.subscripts) == (&cell.stem, &cell.subscripts))
                    || cell.subscripts.is_empty() && self.shape.fields.iter().any(is_earlier)
            };
            named.retain(|cell| !is_known(cell));
            cells.extend(named);
        }
        if cells.is_empty() {
            let direct = phrase!(
                r"\b(?:contains?|containing|consists of|is)(?: the| an?)?(?: number of(?: [a-z]{2,}){1,4}| array| sequence| permutation| length)?,?( [A-Za-z]\b| [A-Za-z]_)"
            );
            cells =
                direct.captures(text).and_then(|it| it.get(1)).map(|it| names(&text[it.start()..])).unwrap_or_default();
        }
        cells
    }

    fn unnamed(&self, is_text: bool, beside: &[Cell]) -> Cell {
        let stems = if is_text { ["s", "w", "text"] } else { ["a", "b", "value"] };
        let is_free = |stem: &&str| {
            self.shape.fields.iter().all(|it| it.stem != *stem) && beside.iter().all(|it| it.stem != *stem)
        };
        Cell { stem: stems.into_iter().find(is_free).unwrap_or("item").to_owned(), ..Cell::default() }
    }
}

/// The names that `text` starts with.
fn names(text: &str) -> Vec<Cell> {
    let name = phrase!(
        r"^(?:,? and |, ?| |)(\.\.\.|(?:[A-Za-z][0-9]?'?|[A-Za-z]{2,5}?)_\{(?:[^{}]|\{[^{}]*\})*\}|[A-Za-z][0-9]?\b'?)"
    );
    let (mut drawn, mut rest) = (String::new(), text);
    while let Some(found) = name.captures(rest) {
        let after = &rest[found[0].len()..];
        // In "n and a string s" the `a` is no name, and in "k, k integers" the second `k` is a count.
        let is_word = phrase!(
            r"^(?:-th| (?:single|string|positive|list|line|sequence|real|space|integers?|numbers?|characters?)\b)"
        );
        if is_word.is_match(after) || drawn.split(' ').any(|known| *known == found[1]) {
            break;
        }
        drawn += &format!("{}{}", if found[0].len() > found[1].len() { " " } else { "" }, &found[1]);
        rest = after;
    }
    match cells::read(&[&drawn]).and_then(|mut lines| lines.pop()) {
        Some(Line::Cells(cells)) => cells,
        _ => Vec::new(),
    }
}
