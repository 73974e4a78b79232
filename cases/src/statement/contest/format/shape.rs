//! A format in the page's terms: its names, how it numbers their items, and the layout that they make.

use crate::statement::contest::phrase::phrase;
use crate::statement::contest::rules::count_of;

/// As many as a layout may have.
const MOST_FIELDS: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Shape {
    /// The name of the number of tests.
    pub counter: Option<String>,
    pub fields: Vec<Field>,
    pub rows: Vec<Row>,
}

/// One line of the layout.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub times: Option<String>,
    pub is_one_line: bool,
    pub alternatives: Vec<Vec<Item>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Literal(String),
    Field(usize),
    LineEnd,
}

#[derive(Clone, Debug, Default)]
pub struct Field {
    /// As in the layout: `x1`.
    pub name: String,
    /// As on the page, without subscripts: `x`.
    pub stem: String,
    pub subscripts: Vec<Subscript>,
    /// How its lines are numbered, if it comes on several.
    pub row: Option<Axis>,
    /// How its items on one line are numbered.
    pub list: Option<Axis>,
    /// Whether those items are the characters of one word.
    pub is_joined: bool,
    pub kind: Kind,
    /// The line of the layout that it is in.
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Subscript {
    Fixed(String),
    Row,
    List,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Axis {
    /// The page's number for the first item; none where that differs from row to row.
    pub first: Option<i64>,
    /// The page's number for the last item, as written.
    pub last: String,
    /// How many there are, over the layout's names; none if the input does not say.
    pub count: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    Integer,
    Real(Option<usize>),
    Char,
    #[default]
    Word,
    /// An integer too large for 64 bits.
    Numeral,
    Line,
}

impl Field {
    pub fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Numeral | Kind::Line)
    }

    /// How many indices lead to one number, character or word.
    pub fn depth(&self) -> usize {
        usize::from(self.row.is_some()) + usize::from(self.list.is_some() && !self.is_joined)
    }

    /// Any one of those, as a constraint names it.
    pub fn item(&self) -> String {
        format!("{}{}", self.name, ["", "[i]", "[i][j]"][self.depth()])
    }

    /// Any one of its characters.
    pub fn character(&self) -> String {
        let depth = self.depth() + usize::from(self.is_text());
        format!("{}{}", self.name, String::from_iter(["[i]", "[j]", "[k]"].into_iter().take(depth)))
    }

    /// How many items it has, if it is a plain list.
    pub fn count(&self) -> Option<&str> {
        self.row.as_ref().or(self.list.as_ref()).filter(|_| self.depth() == 1)?.count.as_deref()
    }

    pub fn is_column_of_integers(&self) -> bool {
        self.kind == Kind::Integer && self.depth() == 1
    }

    fn written(&self) -> String {
        let count = |axis: &Axis| format!("[{}]", axis.count.as_deref().unwrap_or_default());
        let kind = match self.kind {
            Kind::Integer => String::new(),
            Kind::Real(None) => ":real".into(),
            Kind::Real(Some(decimals)) => format!(":real({decimals})"),
            Kind::Char => ":char".into(),
            Kind::Word | Kind::Numeral => ":word".into(),
            Kind::Line => ":line".into(),
        };
        format!("{}{}{kind}", self.name, self.list.as_ref().filter(|_| !self.is_joined).map(count).unwrap_or_default())
    }
}

impl Shape {
    /// Adds `field` to the line that comes next, under a name that is still free.
    pub fn add(&mut self, field: Field) -> Option<Item> {
        let tags =
            field.subscripts.iter().filter_map(|it| if let Subscript::Fixed(tag) = it { Some(&**tag) } else { None });
        let name = format!("{}{}", field.stem.replace('\'', "p"), String::from_iter(tags));
        let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "");
        let is_free = |name: &String| {
            !["i", "j", "kind"].contains(&&**name)
                && self.fields.iter().all(|other| other.name != *name)
                && self.counter.as_ref() != Some(name)
        };
        let name = [name.clone()].into_iter().chain((2..9).map(|number| format!("{name}_{number}"))).find(is_free)?;
        (self.fields.len() < MOST_FIELDS).then_some(())?;
        self.fields.push(Field { name, line: self.rows.len(), ..field });
        Some(Item::Field(self.fields.len() - 1))
    }

    /// The numbering from `first` to `last`. The names in its count are integers from now on.
    pub fn axis(&mut self, first: i64, last: &str) -> Axis {
        let ending = phrase!(r"^(.+?) ?([-+]) ?([0-9]{1,9})$").captures(last);
        let offset = ending.as_ref().and_then(|it| format!("{}{}", &it[2], &it[3]).parse::<i64>().ok()).unwrap_or(0);
        let count = count_of(ending.as_ref().map_or(last, |it| &it[1]), self).map(|base| {
            match (base.parse::<i32>(), offset + 1 - first) {
                (Ok(number), offset) => (i64::from(number) + offset).to_string(),
                (_, 0) => base,
                (_, offset) => format!("{base}{offset:+}"),
            }
        });
        for word in count.iter().flat_map(|count| count.split(|c: char| !c.is_alphanumeric() && c != '_')) {
            self.fields.iter_mut().filter(|field| field.name == word).for_each(|field| field.kind = Kind::Integer);
        }
        Axis { first: Some(first), last: last.to_owned(), count }
    }

    pub fn push_row(&mut self, axis: Option<&Axis>, alternatives: Vec<Vec<Item>>) -> Option<()> {
        let times = axis.map_or(Some(None), |axis| axis.count.clone().map(Some))?;
        self.rows.push(Row { times, is_one_line: false, alternatives });
        Some(())
    }

    /// The same, where each word that is alone on its line may hold spaces.
    pub fn with_whole_lines(&self) -> Option<Shape> {
        let mut shape = self.clone();
        for row in &self.rows {
            if let [items] = &row.alternatives[..]
                && let [Item::Field(at)] = items[..]
                && let field @ Field { kind: Kind::Word, .. } = &mut shape.fields[at]
                && (field.list.is_none() || field.is_joined)
            {
                field.kind = Kind::Line;
            }
        }
        shape.fields.iter().any(|field| field.kind == Kind::Line).then_some(shape)
    }

    /// The lines of the layout.
    pub fn lines(&self) -> Vec<String> {
        let item = |item: &Item| match item {
            Item::Literal(word) if word.parse::<u32>().is_ok() => word.clone(),
            Item::Literal(word) => format!("'{word}'"),
            Item::Field(at) => self.fields[*at].written(),
            Item::LineEnd => ";".into(),
        };
        let line = |row: &Row| {
            let place = if row.is_one_line { " in one line" } else { "" };
            let head = row.times.as_ref().map(|times| format!("{times} times{place}: ")).unwrap_or_default();
            let alternatives = row.alternatives.iter().map(|items| Vec::from_iter(items.iter().map(item)).join(" "));
            head + &Vec::from_iter(alternatives).join(" | ").replace(" ;", ";")
        };
        self.counter.iter().map(|name| format!("{name} cases:")).chain(self.rows.iter().map(line)).collect()
    }
}
