//! One plain notation for formulas, whether they came as TeX or as symbols.

use crate::statement::contest::phrase::phrase;
use crate::text::is_zero_width;

const MAX_DEPTH: usize = 16;

/// Each command or symbol, with what stands for it.
#[rustfmt::skip]
const SPELLINGS: &[(&str, &str)] = &[
    ("le leq leqq leqslant ≤ ≦ ⩽", " <= "), ("ge geq geqq geqslant ≥ ≧ ⩾", " >= "), ("lt ＜", " < "), ("gt ＞", " > "),
    ("ne neq ≠", " != "), ("＝", " = "), ("times cdot ast × ⋅ · ∗ ✕", "*"), ("− – ‐ －", "-"), ("—", " - "), ("⁄ ÷ div", "/"),
    ("ldots cdots dots vdots ddots dotsc dotsb hdots … ⋯ ⋮ ︙ ‥ ⋱", " ... "), ("vert lvert rvert mid ∣ ｜", "|"),
    ("lfloor ⌊", " floor("), ("lceil ⌈", " ceil("), ("rfloor rceil ⌋ ⌉ ）", ")"), ("（", "("), ("， 、", ", "), ("：", ":"),
    ("sum Sigma ∑ Σ", " sum"), ("in ∈", " in "), ("bmod mod ％", " % "), ("lbrace", "{"), ("rbrace", "}"),
    ("lbrack", "["), ("rbrack", "]"), ("prime ′ ’", "'"), ("ell ℓ", "l"), ("α", "alpha"), ("β", "beta"), ("θ", "theta"),
    ("λ", "lambda"), ("implies Rightarrow Longrightarrow ⇒ ⟹", " implies "), ("colon", ":"), ("quad qquad space enspace thinspace ~ ξ η", " "), ("land wedge", " and "), ("lor vee", " or "),
    ("left right big Big bigl bigr Bigl Bigr displaystyle textstyle limits", ""),
    ("rm it bf sf em mathrm mathit mathbf mathsf", ""),
    ("text textrm textit textbf textsf emph mbox operatorname boldsymbol bm underline noindent small $", ""),
];

/// `line` with `<=`, `!=`, `*`, `...`, `A_{i,j}`, `10^5` and `2^(N-1)`, single spaces, and literal text in backticks.
pub fn plain(line: &str) -> String {
    let line = crate::constraint::plain(line)
        .replace("\\not=", "≠")
        .replace("\\not =", "≠")
        .replace("{,}", "")
        .replace(" ( and )", " `(` and `)`");
    let line = phrase!(r#"["“'‘]`([^`]*)`["”'’]|["“]([^"“”`]{1,40})["”]|\B['‘]([^'`]|[A-Za-z]{2,9})['’]\B"#)
        .replace_all(&line, "`$1$2$3`");
    // Copied text does not mark the dot of a grid.
    let line = phrase!(r"(\b(?:is|are|or|and|of|either)|[#A-Za-z],) \.($|[,)]| [^.]|\.$|\. [^.])")
        .replace_all(&line, "$1 `.`$2");
    let text = Scanner { rest: &line.replace(" -- ", " - ").replace("---", " - ") }.group(0);
    let mut parts: Vec<String> = text.split('`').map(str::to_owned).collect();
    parts.iter_mut().step_by(2).for_each(|part| *part = spaced(part));
    parts.join("`").trim().to_owned()
}

fn spaced(text: &str) -> String {
    let text = phrase!(r"(?: *\.){3,} *| \.\. |(?:・ *){2,}").replace_all(text, " ... ");
    let text = phrase!(r"([,}0-9])\.\.([,A-Za-z])").replace_all(&text, "$1 ... $2");
    let text = phrase!(r" *(<=|>=|!=|==?|<|>) *").replace_all(&text, " $1 ");
    let text = phrase!(r" +([ ,)])|(\() +").replace_all(&text, "$1$2");
    let thousands = phrase!(r"(?:^|[ (*-])[1-9]\d{0,2}(?:(?:,\d{3})+|(?:,? 0\d\d|  ?\d{3})+)\b");
    let joined = |found: &regex::Captures| format!("{}{}", &found[0][..1], found[0][1..].replace([',', ' '], ""));
    thousands.replace_all(&text, joined).into_owned()
}

fn spelling(name: &str) -> Option<&'static str> {
    SPELLINGS.iter().find(|(names, _)| names.split(' ').any(|it| it == name)).map(|(_, spelling)| *spelling)
}

struct Scanner<'a> {
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    /// Up to the brace that closes the group, or at depth 0 to the end.
    fn group(&mut self, depth: usize) -> String {
        let mut text = String::new();
        while let Some(c) = self.next() {
            match c {
                '}' if depth > 0 => break,
                '`' => match self.rest.split_once('`') {
                    Some((code, rest)) => (text, self.rest) = (text + &quoted(code), rest),
                    None => text.push('\''),
                },
                '{' if depth < MAX_DEPTH && self.rest.starts_with("\\tt") => {
                    text += &quoted(self.group(depth + 1).trim())
                }
                '{' if depth < MAX_DEPTH => text += &self.group(depth + 1),
                '_' | '^' if depth < MAX_DEPTH && !text.is_empty() => {
                    let script = self.argument(depth).replace(' ', "");
                    text.truncate(text.trim_end().len());
                    text += &match c {
                        '_' => format!("_{{{script}}}"),
                        _ if ["th", "st", "nd", "rd"].contains(&&*script) => format!("-{script}"),
                        _ if script.bytes().all(|b| b.is_ascii_digit()) => format!("^{script}"),
                        _ => format!("^({script})"),
                    };
                }
                '\\' => text += &self.command(depth),
                _ if is_zero_width(c) || ('\u{2061}'..='\u{2064}').contains(&c) => {}
                _ if c.is_ascii() && !"$~".contains(c) => text.push(c),
                _ => text += spelling(c.encode_utf8(&mut [0; 4])).unwrap_or(c.encode_utf8(&mut [0; 4])),
            }
        }
        text
    }

    fn command(&mut self, depth: usize) -> String {
        let glued = phrase!(r"^([lc]?dots|leq|times)[A-Za-z]_").captures(self.rest).map(|found| found[1].len());
        let name = self.take(glued.unwrap_or(self.rest.bytes().take_while(u8::is_ascii_alphabetic).count()));
        match name {
            "" => match self.next() {
                Some('(' | ')' | '[' | ']' | '!') | None => String::new(),
                Some(' ' | ',' | ';' | ':' | '\\') => " ".into(),
                Some('_') => "_".into(),
                Some(c) => c.into(),
            },
            _ if depth >= MAX_DEPTH => name.into(),
            "frac" | "dfrac" | "tfrac" => {
                let bracketed = |it: String| if it.contains(['+', '-', '*', '/']) { format!("({it})") } else { it };
                let [above, below] = [(); 2].map(|()| self.argument(depth));
                let below = if below.len() > 1 && below.parse::<u64>().is_err() { format!("({below})") } else { below };
                format!("{}/{below}", bracketed(above))
            }
            "texttt" | "mathtt" => quoted(&self.argument(depth)),
            "hspace" | "vspace" | "phantom" | "color" | "label" => {
                self.argument(depth);
                " ".into()
            }
            "tt" => String::new(),
            _ => spelling(name).map_or_else(|| format!(" {name}"), str::to_owned),
        }
    }

    /// Older pages write `10^18` and `A_ij` without braces.
    fn argument(&mut self, depth: usize) -> String {
        self.rest = self.rest.trim_start();
        let bare = phrase!(r"^(?:-?\d+|(?:[ij]{2}|[a-z]{3,})\b|\([\w,+ -]*\))").find(self.rest);
        if let Some(bare) = bare {
            return self.take(bare.end()).trim_matches(['(', ')']).to_owned();
        }
        match self.next() {
            Some('{') => self.group(depth + 1),
            Some('\\') => match self.command(depth + 1) {
                font if font.is_empty() && depth < MAX_DEPTH => self.argument(depth + 1),
                symbol => symbol,
            },
            other => other.map(String::from).unwrap_or_default(),
        }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn next(&mut self) -> Option<char> {
        self.rest.chars().next().inspect(|c| _ = self.take(c.len_utf8()))
    }
}

fn quoted(code: &str) -> String {
    let code = if code.len() > 2 { code.replace('$', "") } else { code.to_owned() };
    format!("`{}`", code.trim_matches('`').replace("\\#", "#"))
}
