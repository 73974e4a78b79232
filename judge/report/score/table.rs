//! A table of text, as CSV, as Markdown and for a terminal. Whatever its cells hold stays text.

use crate::report::style::{QUIET, columns, harmless, paint};

/// The first line of a Markdown report, by which a later one knows that it may replace it.
const MARKDOWN_MARK: &str = "<!-- Written by judge check -->\n";

/// What a spreadsheet takes for the start of a formula. Some read the full-width forms as the plain ones.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub struct Table {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new(headings: impl IntoIterator<Item = impl Into<String>>, rows: Vec<Vec<String>>) -> Table {
        Table { headings: headings.into_iter().map(Into::into).collect(), rows }
    }

    /// The same with only the columns that have something in them, and that are not `unwanted`.
    pub fn without(mut self, unwanted: &[&str]) -> Table {
        for column in (0..self.headings.len()).rev() {
            if unwanted.contains(&&*self.headings[column]) || self.rows.iter().all(|row| row[column].is_empty()) {
                self.rows.iter_mut().chain([&mut self.headings]).for_each(|row| drop(row.remove(column)));
            }
        }
        self
    }

    pub fn csv(&self) -> anyhow::Result<String> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in [&self.headings].into_iter().chain(&self.rows) {
            writer.write_record(row.iter().map(|cell| for_spreadsheet(cell)))?;
        }
        Ok(String::from_utf8(writer.into_inner()?)?)
    }

    /// Aligned columns under quiet headings.
    pub fn text(&self) -> String {
        let lines = columns([&self.headings].into_iter().chain(&self.rows).cloned());
        let line = |(number, line)| if number == 0 { paint(QUIET, line) } else { line } + "\n";
        lines.into_iter().enumerate().filter(|_| !self.rows.is_empty()).map(line).collect()
    }

    fn markdown(&self) -> String {
        let line = |row: &Vec<String>| {
            format!("|{}\n", row.iter().map(|cell| format!(" {} |", for_markdown(cell))).collect::<String>())
        };
        let rule = format!("|{}\n", " --- |".repeat(self.headings.len()));
        line(&self.headings) + &rule + &self.rows.iter().map(line).collect::<String>()
    }
}

/// A document of `tables`, then `sentences`, which are the judge's own.
pub fn markdown(tables: &[Table], sentences: &[String]) -> String {
    let tables = tables.iter().filter(|table| !table.rows.is_empty()).map(Table::markdown);
    let blocks = tables.chain(sentences.iter().map(|sentence| format!("{sentence}\n")));
    blocks.fold(MARKDOWN_MARK.to_owned(), |document, block| document + "\n" + &block)
}

/// Whether `text` is how such a document starts.
pub fn opens_markdown(text: &str) -> bool {
    text.starts_with(MARKDOWN_MARK)
}

fn on_one_line(cell: &str) -> String {
    harmless(cell).replace(['\n', '\t', '\u{2028}', '\u{2029}'], " ")
}

/// An apostrophe goes before a formula. Where the decimal mark is a comma, a semicolon starts a cell too.
fn for_spreadsheet(cell: &str) -> String {
    let disarm = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(FORMULA_STARTS) { format!("'{part}") } else { part.to_owned() }
    };
    on_one_line(cell).split(';').map(disarm).collect::<Vec<_>>().join(";")
}

fn for_markdown(cell: &str) -> String {
    let mut escaped = String::new();
    for c in on_one_line(cell).chars() {
        match c {
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '&' => escaped += "&amp;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '$' | '#' => escaped.extend(['\\', c]),
            // These would make links of addresses.
            ':' => escaped.extend(['\\', c]),
            '@' if !escaped.ends_with("pass") => escaped.extend(['\\', c]),
            '.' if escaped.ends_with("www") => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use pulldown_cmark::{Event, Options, Parser, Tag};

    use super::*;

    #[test]
    fn no_cell_starts_a_formula() {
        let cells = ["=1+1", " +1", "\t@SUM(A1)", "\n-2", "a;=B1", "a;\"=B1", "＝1", "a-b; c"].map(for_spreadsheet);
        assert_eq!(cells, ["'=1+1", "' +1", "' @SUM(A1)", "' -2", "a;'=B1", "a;'\"=B1", "'＝1", "a-b; c"]);
    }

    #[test]
    fn markdown_reads_back_as_the_text_that_went_in() {
        let cell = r"a|b \| `c` **d** _e_ ~~f~~ [g](h) ![i](j) <b>k</b> &amp; $l$ <!-- m \";
        let document = Table::new(["x"], vec![vec![format!("{cell}\n# n")]]).markdown();
        let mut text = String::new();
        for event in Parser::new_ext(&document, Options::all() - Options::ENABLE_SMART_PUNCTUATION) {
            match event {
                Event::Text(part) => text += &part,
                Event::Start(Tag::Table(_) | Tag::TableHead | Tag::TableRow | Tag::TableCell) | Event::End(_) => {}
                markup => panic!("{markup:?} in {document}"),
            }
        }
        assert_eq!(text, format!("x{cell} # n"));
    }
}
