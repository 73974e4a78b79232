//! What a clause is about: "A_i and B_i", "the length of S", "each character of S".

use super::Reader;
use super::distinct::parts;
use super::token::{self, Name};
use crate::statement::contest::format::{Field, Kind, Subscript};
use crate::statement::contest::phrase::phrase;

const MOST_SUBJECTS: usize = 24;

#[derive(Clone)]
pub struct Subject<'a> {
    /// As a formula of the page.
    pub term: String,
    /// The field, if the term is one name.
    pub field: Option<&'a Field>,
    /// The fields of a tuple such as `(x_i, y_i)`.
    pub columns: Vec<&'a Field>,
    pub is_character: bool,
}

impl Subject<'_> {
    pub fn is_string(&self) -> bool {
        !self.is_character && self.field.is_some_and(Field::is_text)
    }
}

impl<'a> Reader<'a> {
    pub(super) fn subjects(&self, text: &str) -> Option<Vec<Subject<'a>>> {
        let head = phrase!(
            r"^(?:(?:each|every|all|both|any|the|of|given|these) )*
              (?:(?<length>lengths? of |number of characters (?:in|of) )|(?<sum>(?:sum|total) of )
              |(?<lengths>(?:total length|sum of (?:the )?lengths) of )|(?:(?<first>first |initial )
              |(?<last>last ))?(?<character>(?:characters?|letters?|digits?|symbols?) (?:of|in) ))?"
        );
        let text = text.trim();
        if let Some(found) = phrase!(
            r"^(?:the|each|every|all|all the) (?:(characters?)(?: (?:of|in) (?:the|each) \w+)?|(?:given |input )?
              (?:string|word|name)s?)$"
        )
        .captures(text)
        {
            let mut words = self.shape.fields.iter().filter(|field| field.is_text());
            let only = words.next().filter(|_| words.next().is_none())?;
            return Some(vec![self.subject(format!(
                "{}{}",
                only.stem,
                if found.get(1).is_some() { "@" } else { "" }
            ))?]);
        }
        let head = phrase!(r"^(?:the )?(?<lengths>sum of (?:the )?lengths of )")
            .captures(text)
            .or_else(|| head.captures(text))?;
        let is = |part: &str| head.name(part).is_some();
        let idle = phrase!(
            r"^(?:(?:, ?)?(?:and|each|every|all|both|the|of|in|given|[A-Z] (?:coordinates|points|pairs|integers
              |strings)|strings?|integers?|numbers?|values?|elements?|terms?|sequences?|arrays?|pairs?|tuples?
              |triples?|points?|coordinates?|characters?|edges?|squares?|cells?) |, ?| )*(?:[A-Za-z] = )?"
        );
        let (mut subjects, mut rest) = (Vec::new(), &text[head[0].len()..]);
        while !rest.is_empty() && subjects.len() < MOST_SUBJECTS {
            let term;
            (term, rest) = token::expression(&rest[idle.find(rest)?.end()..], self.shape)?;
            let term = match parts(term)[..] {
                [inner] if self.name(inner).is_some() => inner,
                _ => term,
            };
            for term in self.members(term) {
                subjects.push(self.subject(match () {
                    () if is("length") => format!("|{term}|"),
                    () if is("lengths") => format!("sum(|{term}|)"),
                    () if is("sum") => format!("sum({term})"),
                    () if is("first") => format!("{term}@0"),
                    () if is("last") => format!("{term}@-1"),
                    () if is("character") => format!("{term}@"),
                    () => term,
                })?);
            }
            rest = rest.trim_start();
        }
        let is_one_sum = !(is("sum") || is("lengths")) || subjects.len() == 1;
        (rest.is_empty() && !subjects.is_empty() && is_one_sum).then_some(subjects)
    }

    /// `x_1` and `x_2` for `x_i`, where those are names of their own.
    fn members(&self, term: &str) -> Vec<String> {
        let family =
            self.name(term).filter(|name| name.field(self.shape).is_none()).map(|name| name.family(self.shape));
        let written = |field: &Field| {
            let subscripts = field.subscripts.iter().map(|it| match it {
                Subscript::Fixed(tag) => tag.as_str(),
                Subscript::Row => "i",
                Subscript::List => "j",
            });
            format!("{}_{{{}}}", field.stem, Vec::from_iter(subscripts).join(","))
        };
        family
            .filter(|it| !it.is_empty())
            .map_or_else(|| vec![term.to_owned()], |it| it.into_iter().map(written).collect())
    }

    pub(super) fn subject(&self, term: String) -> Option<Subject<'a>> {
        let tokens = token::all(&term, self.shape)?;
        tokens.iter().any(|token| matches!(token, token::Token::Name(_))).then_some(())?;
        let name = self.name(&term);
        let field = name.as_ref().and_then(|name| name.field(self.shape));
        let is_character = name.zip(field).is_some_and(|(name, field)| is_character(&name, field));
        let column = |part: &&str| self.name(part)?.field(self.shape).filter(|field| field.depth() == 1);
        let columns = parts(&term).iter().map(column).collect::<Option<_>>().unwrap_or_default();
        Some(Subject { term, field, columns, is_character })
    }
}

fn is_character(name: &Name, field: &Field) -> bool {
    let of_word = if field.is_joined {
        field.subscripts.len().saturating_sub(1)
    } else {
        field.subscripts.len().max(field.depth())
    };
    field.kind == Kind::Char || field.is_text() && (name.character.is_some() || name.subscripts.len() > of_word)
}
