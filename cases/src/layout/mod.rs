//! How a contest problem's standard input is laid out, and which such texts are valid.
//!
//! The problem's inputs stay plain text. A layout reads a text into *tests*, each the arguments of an ordinary
//! [`Signature`], so that the constraints and the generator work on it as they do on a function's input.

mod format;
mod repetition;
mod spelling;
mod storage;
mod text;

use format::Format;
pub use repetition::{Repetition, Total};
use storage::Storage;

use crate::constraint::{Constraint, Expr};
use crate::{Constraints, Input, Parameter, Signature, Value};

/// The `input` lines of a problem, with the constraints on the names that they give.
///
/// | Line | Means |
/// | --- | --- |
/// | `N M` | Two integers |
/// | `S:word`, `c:char`, `x:real`, `x:real(2)`, `name:line` | Other types; `real(2)` always has two decimals |
/// | `A[N]`, `P[N-1]`, `W[N]:word` | So many values on one line |
/// | `M times: U V` | So many lines; `U` and `V` are lists |
/// | `H times: A[W]`, `N times: K A[K]`, `N times: A[i+1]` | Rows, where `i` counts the lines from 0 |
/// | `M times: K; A[K]` | A `;` ends a line |
/// | `N times in one line: X Y` | The same, without line ends |
/// | `Q times: 1 L R \| 2 X \| 'end'` | Each line is one of these, told by its first word |
/// | `T cases:` | The number of tests, on a line of its own; all that follows is one test |
///
/// Constraints count from 0, as in `U[i] < V[i]`. `(U, V)` is the list of those pairs, as in `(U, V) is a tree on the
/// nodes 1 to N`, and `total(N) <= 10^5` bounds a sum over the tests.
///
/// ```
/// # use judge_cases::Layout;
/// let layout = Layout::parse(&["N", "A[N]"], &["1 <= N <= 9", "0 <= A[i] < N"])?;
/// assert!(layout.gaps().is_empty() && layout.reads_back("2\n0 1\n"));
/// assert_eq!(layout.objection("2\n0 2\n").unwrap(), "it breaks the constraint 0 <= A[i] < N");
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    lines: Vec<String>,
    format: Format,
    storage: Storage,
    /// The lines as written.
    written: Constraints,
    /// Those that are about one test, and what the format itself demands.
    of_a_test: Constraints,
    repetition: Option<Repetition>,
}

impl Layout {
    /// Reads a layout. A constraint that is not understood is kept, without rules.
    ///
    /// # Errors
    /// Names the line of the layout that cannot be read, and why.
    pub fn parse(lines: &[impl AsRef<str>], constraints: &[impl AsRef<str>]) -> Result<Layout, String> {
        let lines: Vec<String> = lines.iter().map(|line| line.as_ref().trim().to_owned()).collect();
        let constraints: Vec<&str> = constraints.iter().map(AsRef::as_ref).collect();
        let format = Format::parse(&lines)?;
        let storage = Storage::choose(&format, &constraints);
        let mut repetition = format.counter.as_deref().map(Repetition::new);
        let of_all: Vec<Option<Constraint>> = constraints
            .iter()
            .map(|line| repetition.as_mut()?.learn(line, &|text| storage.number(&format, text)))
            .collect();
        let own = constraints.iter().zip(&of_all).filter(|(_, read)| read.is_none()).map(|(line, _)| *line);
        let caps = repetition.iter().flat_map(|it| &it.totals).map(|total| format!("{} <= {}", total.text, total.most));
        let texts: Vec<String> = own.map(str::to_owned).chain(caps).chain(format.demands()).collect();
        let of_a_test = storage.constraints(&format, &texts);
        let mut own = of_a_test.lines.iter().cloned();
        let written =
            Constraints { lines: of_all.into_iter().filter_map(|read| read.or_else(|| own.next())).collect() };
        Ok(Layout { lines, format, storage, written, of_a_test, repetition })
    }

    /// The lines of the layout, as written.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// The constraints as written, each with whether it was understood.
    pub fn constraints(&self) -> &Constraints {
        &self.written
    }

    /// The types of one test. Columns of integers that go together are one list of rows here.
    pub fn signature(&self) -> &Signature {
        &self.storage.signature
    }

    /// All that one test must obey, over [`Layout::signature`].
    pub fn test_constraints(&self) -> &Constraints {
        &self.of_a_test
    }

    /// How many tests an input holds, if that is not always one.
    pub fn repetition(&self) -> Option<&Repetition> {
        self.repetition.as_ref()
    }

    /// Each name that the layout gives, with its type.
    pub fn variables(&self) -> Vec<Parameter> {
        self.format.variables.iter().map(|it| Parameter { name: it.name.clone(), ty: it.ty() }).collect()
    }

    /// The value of each of [`Layout::variables`] in `test`. A query's column is null where its line has none.
    pub fn values(&self, test: &[Value]) -> Vec<Value> {
        self.storage.unpack(&self.format, test)
    }

    /// Why a generated input may be invalid; empty when the constraints are complete.
    pub fn gaps(&self) -> Vec<String> {
        let of_a_test = self.of_a_test.gaps(self.signature());
        let of_a_test = of_a_test.iter().map(|gap| self.storage.as_written(&self.format, gap));
        of_a_test.chain(self.repetition.iter().flat_map(Repetition::gaps)).collect()
    }

    /// The tests in `text`, whose words may be spaced in any way.
    ///
    /// # Errors
    /// Says where the text departs from the layout.
    pub fn read(&self, text: &str) -> Result<Vec<Input>, String> {
        let tests = text::read(&self.format, text)?;
        Ok(tests.into_iter().map(|values| self.storage.pack(values)).collect())
    }

    /// The text that holds `tests`. Without a [`Layout::repetition`] there must be one.
    pub fn write(&self, tests: &[Input]) -> String {
        let mut text = self.repetition.as_ref().map(|_| format!("{}\n", tests.len())).unwrap_or_default();
        tests.iter().for_each(|test| text::write(&self.format, &self.values(test), &mut text));
        text
    }

    /// Whether `text` is read and then written with the same words on the same lines.
    pub fn reads_back(&self, text: &str) -> bool {
        self.read(text).is_ok_and(|tests| text::is_same(&self.write(&tests), text))
    }

    /// The first constraint that `tests` break, as written.
    pub fn broken_by(&self, tests: &[Input]) -> Option<&str> {
        let of_all = self.repetition.as_ref().and_then(|it| it.broken_by(self.signature(), tests));
        let of_one = |test: &Input| {
            self.of_a_test.lines.iter().find(|line| !line.holds(self.signature(), test) && !self.is_idle(line, test))
        };
        of_all.or_else(|| tests.iter().find_map(of_one).map(|line| line.text.as_str()))
    }

    /// Whether `line` is about a column of text that none of the queries of `test` has.
    fn is_idle(&self, line: &Constraint, test: &[Value]) -> bool {
        let is_absent = |column: &Value| column.as_list().is_some_and(|items| items.contains(&Value::Null));
        let mut absent = self.signature().input_names().into_iter().zip(test).filter(|(_, column)| is_absent(column));
        absent.any(|(name, _)| line.text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name))
    }

    /// Why `text` is no valid input, if it is none.
    pub fn objection(&self, text: &str) -> Option<String> {
        match self.read(text) {
            Ok(tests) => self.broken_by(&tests).map(|line| format!("it breaks the constraint {line}")),
            Err(cause) => Some(format!("it does not fit the layout: {cause}")),
        }
    }

    /// Reads a number that is computed from one test, such as `N * M`.
    pub(crate) fn number(&self, text: &str) -> Option<Expr> {
        self.storage.number(&self.format, text)
    }
}
