//! A format that is told in sentences, as those of Codeforces and Kattis are.

use super::cells::Cell;
use super::contents::{contents, number};
use super::queries;
use super::shape::{Axis, Field, Item, Shape, Subscript};
use crate::statement::contest::page::Page;
use crate::statement::contest::phrase::phrase;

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
        r"(?:[,;]|,? and|,? (?:and )?then) (?:the (?:second|third|fourth|next|last)(?: line| one| contains)
          |each of the (?:next|following))|,? followed by [\w+*-]+ (?:lines?|rows)\b"
    );
    let mut ends: Vec<usize> = [0].into_iter().chain(next.find_iter(sentence).map(|it| it.start())).collect();
    ends.push(sentence.len());
    ends.windows(2).map(|ends| &sentence[ends[0]..ends[1]]).collect()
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
            r"(?:\b(?:next|following|subsequent|last|remaining|[Tt]hen|follows?|followed by|are|of the|of these
              |contains|of|come) |^)(\d?\([\w +*-]+\)|[\w{}^*]+(?: ?[-+*] ?\w+)?) (?:(?:following|subsequent|more
              |further|next) )?(?:lines|rows)\b"
        );
        let each = phrase!(
            r"(?i)\b(?:each|every|[ijk]-?th) (?:of (?:them|these|those|which|the (?:next |following )?lines)
              |(?:such |following )?(?:line|row)\b)|^each (?:contain|with|consist)"
        );
        let single = phrase!(
            r"(?i)\b(?:first|second|third|fourth|fifth|next|last|final|only|single|following|one
              |a) (?:input )?line\b|\bthe (?:second|third|next) (?:one|contains)|^(?:a single|one) |^
              (?:the )?input (?:file )?(?:contains|consists|is|starts|begins)|^each test(?: ?case)? (?:contains
              |consists|is)"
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
            let cells = contents(&self.shape, &text[if found.as_str().ends_with(' ') { 0 } else { found.end() }..]);
            return if cells.is_empty() { Some(()) } else { self.single(&cells) };
        } else if self.announced.is_some()
            && phrase!(r"^(?:Each|The [ij]-?th) \w+ (?:is|contains|consists)").is_match(text)
        {
            0
        } else {
            return Some(());
        };
        let cells = contents(&self.shape, &text[start..]);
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
}
