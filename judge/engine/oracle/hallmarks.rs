//! What a page says of every right output, whatever that is. Each rule needs both the page's words and its examples.

use judge_cases::statement::Statement;
use judge_cases::{Constraints, Function, Parameter, Problem, Signature, Type, Value};
use regex::Regex;

/// Any of these shows that the place of an item may matter.
const ORDERING_WORDS: &str = r"(?x) subarray | substring | subsequence | sequence | \bind(?:ex|ices)\b | position | order | sorted | adjacen
    | consecutive | contiguous | neighbo | prefix | suffix | \bleft | \bright | \bfirst | \blast | \bnext | previous | before | after
    | \brows?\b | column | matrix | grid | \bline\b | queue | stack | \bends?\b | \bbegin | \bstart | \bfront | circ | rotat | cycl
    | \bi\s*(?:<|>|\+|-) | \bi\W?th\b | \bdays?\b | \btime | \bturns?\b | \bmove | swap | permutation | represent | label | numbered
    | split | partition | segment | range | \bquer | increasing | decreasing | \bmonoton | alternat | concatenat | \bsteps?\b | \btree";

/// Any of these may fix the order of an output's items.
const ARRANGING_WORDS: &str = r"(?x) order | sort | revers | rotat | travers | arrang | shuffl | swap | \bmov | shift | flip | transpos
    | permut | merg | sequence | subarray | \bi\W?th\b | \bind(?:ex|ices)\b | position | \beach\b | \bleft | \bfirst | \blast | matrix
    | grid | \b(?:ans|answer|res|result|output)\[ | return [^.]*\[ | creasing | scending | digit";

/// What can be demanded of an answer with nothing to compare it with.
#[derive(Default)]
pub struct Hallmarks {
    pub rules: Constraints,
    /// The argument whose order cannot change the output.
    pub unordered_argument: Option<usize>,
    /// Whether the output is a list of whose order the page says nothing.
    pub leaves_order_open: bool,
}

/// A page's description in lower case, and the function that it asks for.
struct Asked<'a> {
    description: String,
    function: &'a Function,
}

impl Hallmarks {
    pub fn of(problem: &Problem) -> Hallmarks {
        let (Signature::Function(function), Ok(page)) = (&problem.signature, Statement::parse(&problem.statement))
        else {
            return Hallmarks::default();
        };
        let examples: Vec<(&[Value], &Value)> =
            problem.cases.iter().filter_map(|case| Some((&case.input[..], case.expected.as_ref()?))).collect();
        if examples.is_empty() || !problem.presentation.lines().is_empty() {
            return Hallmarks::default();
        }
        let text = page.text().to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
        let end = ["example 1", "example:", "input:"].iter().filter_map(|label| text.find(label)).min();
        let asked = Asked { description: text[..end.unwrap_or(text.len())].to_owned(), function };
        let read = |lines: &[String]| Constraints::of_outputs(lines, &problem.signature);
        let fits = |line: &String| {
            let rule = read(std::slice::from_ref(line));
            rule.unread().next().is_none()
                && examples
                    .iter()
                    .all(|(input, output)| rule.check_output(&problem.signature, input, output, output).is_ok())
        };
        // Where the examples bear out two readings, neither is certain.
        let the_one = |rivals: Vec<String>| {
            let fitting: Vec<String> = rivals.into_iter().filter(fits).collect();
            <[String; 1]>::try_from(fitting).ok().map(|[line]| line)
        };
        let is_ordered = problem.comparison.unordered_levels == 0;
        let all = [asked.least(), asked.most(), asked.length(), if is_ordered { asked.order() } else { Vec::new() }];
        let lines: Vec<String> = all.into_iter().filter_map(the_one).collect();
        let has_free_output = function.output().item().is_none() || !is_ordered;
        Hallmarks {
            rules: read(&lines),
            unordered_argument: asked.unordered_argument().filter(|_| has_free_output),
            leaves_order_open: is_ordered && matches!(function.returns, Type::List(_)) && !asked.says(ARRANGING_WORDS),
        }
    }
}

impl Asked<'_> {
    fn says(&self, pattern: &str) -> bool {
        Regex::new(pattern).expect("the pattern is well formed").is_match(&self.description)
    }

    fn sequences(&self) -> impl Iterator<Item = (usize, &Parameter)> {
        self.function.parameters.iter().enumerate().filter(|(_, it)| matches!(it.ty, Type::List(_) | Type::String))
    }

    fn is_a_number(&self) -> bool {
        self.function.output().is_integer()
    }

    /// A count is never negative, but for the -1 of a page that mentions it.
    fn least(&self) -> Vec<String> {
        let counts = r"return (?:an integer \w+ )?the (?:(?:total|minimum|maximum|least|fewest) )?(?:number|length|count) of |how many";
        let least = if self.says(r"-1\b") { -1 } else { 0 };
        Vec::from_iter((self.is_a_number() && self.says(counts)).then(|| format!("{least} <= output")))
    }

    fn most(&self) -> Vec<String> {
        if !self.is_a_number() {
            return Vec::new();
        }
        if self.says(r"return [^.]*modulo 10\^?9 ?\+ ?7") {
            return vec!["output < 10^9 + 7".to_owned()];
        }
        let is_a_part =
            self.says(r"return the length of the (?:longest|shortest) (?:[\w-]+ ){0,3}sub(?:string|array|sequence)");
        match self.sequences().collect::<Vec<_>>()[..] {
            [(_, only)] if is_a_part && only.ty.item().and_then(Type::item).is_none() => {
                vec![format!("output <= {}.length", only.name)]
            }
            _ => Vec::new(),
        }
    }

    /// One item for each of an argument's, where the page speaks of the output's `i`th and of no empty one.
    fn length(&self) -> Vec<String> {
        let is_indexed =
            self.says(r"\b(?:ans|answer|res|result)\[[ij]\]") && !self.says(r"empty (?:array|list)|\[\]|\[-1\]");
        let names = self.sequences().map(|(_, it)| it.name.as_str()).filter(|_| is_indexed);
        let is_same_length = self.says(r"(?:ans|answer|res|result) of (?:the )?same (?:length|size)");
        let is_meant = |name: &&str| is_same_length || name.to_lowercase().contains("quer");
        names.filter(is_meant).map(|name| format!("output.length == {name}.length")).collect()
    }

    fn order(&self) -> Vec<String> {
        let is_flat = self.function.output().item().is_some_and(Type::is_integer);
        let is_sorted = self.says(
            r"return [^.]*\b(?:sorted )?in (?:strictly )?(?:ascending|increasing|non-decreasing) order(?:\.| ?$)",
        );
        Vec::from_iter(
            (is_flat && is_sorted && *self.function.output() != Type::TreeNode).then(|| "output is sorted".to_owned()),
        )
    }

    /// The only list, if its items are numbers or words and nothing on the page gives their places a meaning.
    fn unordered_argument(&self) -> Option<usize> {
        let [(position, Parameter { ty: Type::List(item), .. })] = self.sequences().collect::<Vec<_>>()[..] else {
            return None;
        };
        let is_flat = item.is_integer() || **item == Type::String;
        let has_nodes = self.function.parameters.iter().any(|it| matches!(it.ty, Type::TreeNode | Type::ListNode));
        // "0-indexed" says only how the page counts.
        let plain = Asked { description: self.description.replace("0-indexed", ""), ..*self };
        let is_a_collection = self.says(r"\b(?:distinct|unique|frequen\w+|occur\w*|appears?|duplicates?|subsets?|pairs?|any two|divisors?|largest|smallest)\b");
        (is_flat && !has_nodes && is_a_collection && !plain.says(ORDERING_WORDS)).then_some(position)
    }
}
