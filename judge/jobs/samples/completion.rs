//! Makes a whole answer of a `completion`, which may be only what follows the function's first line.

use judge_cases::Problem;

use crate::run::answer::folded;
use crate::run::language::{Language, presented};

const INDENT: usize = 4;
/// Of the body of a method, in Python.
const BODY_INDENT: usize = 2 * INDENT;

/// `completion` if it is an answer by itself; else the same after its own `prompt`, or the start of the problem's starter.
pub fn whole(completion: &str, prompt: Option<&str>, language: &dyn Language, problem: &Problem) -> String {
    let completion = completion.replace("\r\n", "\n");
    let code = first_block(&completion);
    let is_python = language.about().name == "python";
    let defines_entry = |text: &str| {
        let names = [problem.visible_signature().name().to_owned()];
        let names = Vec::from_iter(names.iter().chain(&problem.listing.other_names).map(|name| folded(name)));
        let callables = language.outline(text).callables;
        let mut own = callables.iter().flat_map(|callable| [&callable.name].into_iter().chain(&callable.owner));
        own.any(|own| names.contains(&folded(own)))
    };
    let has_entry = |text: &str| !language.outline(text).has_syntax_errors && defines_entry(text);
    let is_whole = problem.signature.is_plain_text()
        || if is_python { python_body(&code).is_none() } else { defines_entry(&completion) || defines_entry(&code) };
    if is_whole {
        return completion;
    }
    // A prompt may as well be a request in words.
    if let Some(joined) =
        prompt.filter(|it| defines_entry(it)).map(|it| format!("{it}{code}")).filter(|it| has_entry(it))
    {
        return joined;
    }
    let starter = presented::starter(language, problem.into());
    match python_body(&code).filter(|_| is_python) {
        Some(body) => in_python(&starter, &body),
        None if language.outline(&code).reads_input => completion,
        None => in_braces(&starter, &code, language),
    }
}

/// The code in the first Markdown fence, or before it if the prompt had opened it; all of `text` if it has none.
fn first_block(text: &str) -> String {
    let is_fence = |line: &&str| line.trim_start().starts_with("```");
    let lines: Vec<&str> = text.lines().collect();
    let blocks: Vec<&[&str]> = lines.split(is_fence).collect();
    let is_closing = lines.iter().copied().find(is_fence).is_some_and(|fence| fence.trim() == "```")
        && (blocks.len() == 2 || blocks[0].first().is_some_and(|line| indent(line) > 0))
        && blocks[0].iter().any(|line| indent(line) > 0 || line.starts_with("return"));
    blocks[usize::from(blocks.len() > 1 && !is_closing)].iter().flat_map(|line| [line, "\n"]).collect()
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

fn is_statement(line: &&String) -> bool {
    !line.trim().is_empty() && !line.trim_start().starts_with('#')
}

/// The lines of `code`, indented with spaces, unless it is Python that stands by itself.
fn python_body(code: &str) -> Option<Vec<String>> {
    let with_spaces = |line: &str| line[..indent(line)].replace('\t', &" ".repeat(INDENT)) + &line[indent(line)..];
    let mut lines: Vec<String> = code.lines().map(with_spaces).collect();
    let first = lines.iter().position(|line| is_statement(&line))?;
    if indent(&lines[first]) == 0 && !lines[first].starts_with("class ") && !is_method(&lines[first]) {
        lines[first] = " ".repeat(stripped_indent(&lines[first..])) + &lines[first];
    }
    let has_outer = |words: &[&str]| lines.iter().any(|line| words.iter().any(|word| line.starts_with(word)));
    let reads_input = code.contains("input(") || code.contains("stdin");
    let is_body =
        indent(&lines[first]) > 0 || has_outer(&["return"]) || !has_outer(&["def ", "class "]) && !reads_input;
    is_body.then_some(lines)
}

/// The indent that the first of `lines` has lost to the prompt, or to a `strip()`, by the look of the others.
fn stripped_indent(lines: &[String]) -> usize {
    let is_further_method = |line: &String| is_method(line) && indent(line) == INDENT;
    let mut others = lines[1..].iter().filter(is_statement).take_while(|line| indent(line) > 0).peekable();
    if others.peek().is_some_and(|line| is_further_method(line)) {
        return BODY_INDENT;
    }
    let others: Vec<usize> = others.take_while(|line| !is_further_method(line)).map(|line| indent(line)).collect();
    let (Some(&second), Some(&least)) = (others.first(), others.iter().min()) else { return 0 };
    let first = &lines[0];
    let is_continued = first.matches(['(', '[', '{']).count() > first.matches([')', ']', '}']).count();
    let opens_block = first.split('#').next().is_some_and(|line| line.trim_end().ends_with(':'));
    if first.starts_with("def ") && (is_continued || least == second) {
        // Nothing follows that could call it, so it is no helper.
        0
    } else if opens_block && least == second {
        second.saturating_sub(INDENT)
    } else if opens_block || is_continued {
        least
    } else {
        second
    }
}

fn is_method(line: &str) -> bool {
    line.trim_start().starts_with("def ") && line.contains("(self")
}

fn in_python(starter: &str, body: &[String]) -> String {
    let first = body.iter().find(is_statement).map_or("", String::as_str);
    let (end, due) = if is_method(first) { ("def ", INDENT) } else { ("pass", BODY_INDENT) };
    let head = starter.lines().take_while(|line| !line.trim_start().starts_with(end)).map(str::to_owned);
    // What follows a body that is indented as a plain function's, such as a helper, stays outside the class.
    let length = body.iter().take_while(|line| !is_statement(line) || indent(line) >= indent(first)).count();
    let shift = " ".repeat(due.saturating_sub(indent(first)));
    let shifted = body[..length].iter().map(|line| format!("{shift}{line}"));
    head.chain(shifted).chain(body[length..].iter().cloned()).map(|line| line + "\n").collect()
}

/// A body may or may not close its function and its class.
fn in_braces(starter: &str, body: &str, language: &dyn Language) -> String {
    let lines: Vec<&str> = starter.lines().collect();
    let opening = lines.iter().position(|line| line.contains('(') && line.ends_with('{')).unwrap_or(0);
    let joined = format!("{}\n{body}", lines[..=opening].join("\n"));
    let closers: Vec<&str> = lines.iter().copied().filter(|line| line.trim_start().starts_with('}')).collect();
    let code = language.outline(&joined).code;
    let open = code.matches('{').count().saturating_sub(code.matches('}').count());
    closers[closers.len().saturating_sub(open)..].iter().fold(joined, |joined, closer| joined + closer + "\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::resolve::catalogue;
    use crate::run::language::named;

    const HEAD: &str = "class Solution:\n    def climbStairs(self, n: int) -> int:\n";

    fn completed(language: &str, completion: &str) -> String {
        whole(completion, None, named(language).unwrap(), &catalogue::open("climbing-stairs").unwrap())
    }

    #[test]
    fn a_body_is_completed_however_it_is_indented() {
        let body = "        if n < 3:\n            return n\n        return 0\n";
        let forms = [
            body,
            body.trim_start(),
            "    if n < 3:\n        return n\n    return 0",
            "if n < 3:\n    return n\nreturn 0\n",
            "\t\tif n < 3:\r\n\t\t\treturn n\r\n\t\treturn 0\r\n",
            &format!("{body}```\nThat is all."),
            &format!("Like this:\n```python\n{body}```\n"),
            &format!("    def climbStairs(self, n: int) -> int:\n{body}"),
        ];
        for form in forms {
            assert_eq!(completed("python", form), format!("{HEAD}{body}"), "{form}");
        }
    }

    #[test]
    fn a_body_may_start_with_a_helper() {
        let body = "        def climbStairs(k):\n            return k\n        return climbStairs(n)\n";
        assert_eq!(
            [body, body.trim_start()].map(|it| completed("python", it)),
            [(); 2].map(|()| HEAD.to_owned() + body)
        );
    }

    #[test]
    fn more_methods_and_classes_may_follow_a_stripped_body() {
        for start in ["return self.ways(n)\n", "if n:\n            return 1\n        return 0\n"] {
            for rest in
                ["\n    def ways(self, n):\n        return n\n", "    def f(self): pass\nclass Other:\n    pass\n"]
            {
                assert_eq!(completed("python", &format!("{start}{rest}")), format!("{HEAD}        {start}{rest}"));
            }
        }
    }

    #[test]
    fn a_whole_answer_stays_as_it_is() {
        let class = format!("{HEAD}        return n\n");
        let forms = [
            &format!("import math\n\n{class}"),
            &format!("Here:\n  - a list\n```python\n{class}```"),
            &format!("```\n{class}```"),
            "def ways(\n    n):\n    return n\n",
            "def climbStairs(n):\n  return n\n",
            "def climbStairs(n):\n        return n\n",
            "import math\nclass Solution:\n    def climbStairs(self, n): pass\n",
            "n = int(input())\nprint(n)\n",
            "",
        ];
        for form in forms {
            assert_eq!(completed("python", form), form);
        }
    }

    #[test]
    fn braces_are_closed_once() {
        let whole = "class Solution {\npublic:\n    int climbStairs(int n) {\nreturn n; // {\n    }\n};\n";
        for form in ["return n; // {", "return n; // {\n    }", "return n; // {\n    }\n};", whole] {
            assert_eq!(completed("cpp", form), whole, "{form}");
        }
    }
}
