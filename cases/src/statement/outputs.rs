//! What every right output has, where a page allows several.

use super::page::Page;
use crate::text::pattern;
use crate::{Case, Constraints, Function, Parameter, Signature, Type};

const FINDS_ALIKE: &str = "output finds something exactly when expected does";
const AS_LONG: &str = "output.length == expected.length";
const SAME_ITEMS: &str = "output is a rearrangement of expected";

type Lines = Vec<String>;

/// Rules of outputs, and whether obeying them is enough to be right.
pub(super) fn rules(page: &Page, signature: &Signature, cases: &[Case]) -> (Constraints, bool) {
    let Signature::Function(function) = signature else { return Default::default() };
    let may_find_nothing = pattern!(r#"(?i)\b(?:return|otherwise|or)\b.{0,40}(?:-1\b|\bempty\b|""|\[\])"#);
    let finds_alike = page.says(may_find_nothing).then(|| FINDS_ALIKE.to_owned());
    let asked = Asked { page, function };
    let read = |lines: &Lines| Constraints::of_outputs(&finds_alike.iter().chain(lines).collect::<Vec<_>>(), signature);
    let fits = |rules: &Constraints| {
        let obeys = |case: &Case| match &case.expected {
            Some(expected) if !(finds_alike.is_some() && expected.means_nothing_found()) => {
                rules.check_output(signature, &case.input, expected, expected).is_ok()
            }
            _ => true,
        };
        !cases.is_empty() && rules.unread().next().is_none() && cases.iter().all(obeys)
    };
    let whole = [
        asked.best_part(),
        asked.shortest_whole(),
        asked.order(),
        asked.ranking(),
        asked.tree(),
        asked.layout(),
        asked.peak(),
    ];
    if let Some(rules) = whole.concat().iter().map(read).find(fits) {
        return (rules, true);
    }
    let rearranges = |list: &Parameter| fits(&read(&vec![format!("output is a rearrangement of {}", list.name)]));
    let same_items = asked.lists().any(rearranges).then(|| SAME_ITEMS.to_owned());
    (read(&same_items.into_iter().collect()), false)
}

/// What a page asks for. Each method gives rival sets of rules, each of which would decide.
struct Asked<'a> {
    page: &'a Page,
    function: &'a Function,
}

impl Asked<'_> {
    fn lists(&self) -> impl Iterator<Item = &Parameter> {
        self.function.parameters.iter().filter(|parameter| parameter.ty.item().is_some())
    }

    fn only_list(&self) -> Option<&str> {
        let mut lists = self.lists();
        lists.next().filter(|_| lists.next().is_none()).map(|list| list.name.as_str())
    }

    /// "the longest substring that…", "a subsequence of length k with the largest sum".
    fn best_part(&self) -> Vec<Lines> {
        let Some(list) = self.only_list() else { return Vec::new() };
        let longest = pattern!(
            r"(?i)\b(?:longest|largest|biggest|maximum.(?:length|size)) (?:\w+ ){0,2}(?:sub\w+|set)\b|\b(?:remove|delete) (?:the|as) (?:minimum|fewest|few|least|smallest)\b"
        );
        let mut rules = vec![AS_LONG.to_owned()];
        if self.page.says(pattern!(r"(?i)\b(?:largest|maximum|greatest|smallest|minimum) (?:possible )?sum\b")) {
            rules.push("sum(output) == sum(expected)".to_owned());
        } else if !self.page.says(longest) {
            return Vec::new();
        }
        rules.push(format!("The reference keeps all of output in place of {list}"));
        let part = match () {
            () if self.page.says(pattern!(r"(?i)\bsub(?:string|array)|contiguous")) => "substring",
            () if self.page.says(pattern!(r"(?i)\bsubset")) => "subset",
            () => "subsequence",
        };
        rules.insert(1, format!("output is a {part} of {list}"));
        vec![rules]
    }

    /// "the shortest string that has each as a subsequence".
    fn shortest_whole(&self) -> Vec<Lines> {
        let asks = pattern!(r"(?i)\b(?:shortest|smallest) (?:common )?(?:string|super\w+)\b");
        let part = if self.page.says(pattern!(r"(?i)\bsub(?:string)")) { "substring" } else { "subsequence" };
        let within = |Parameter { name, ty }: &Parameter| {
            format!("{name}{} is a {part} of output", if *ty == Type::String { "" } else { "[i]" })
        };
        let rules = [AS_LONG.to_owned()].into_iter().chain(self.lists().map(within));
        self.page.says(asks).then(|| rules.collect()).into_iter().collect()
    }

    /// "an order in which all can be finished".
    fn order(&self) -> Vec<Lines> {
        let Some(edges) = self.only_list().filter(|_| self.page.says(pattern!(r"(?i)\border(?:ing)?\b"))) else {
            return Vec::new();
        };
        let rules = |kind| vec![SAME_ITEMS.to_owned(), format!("output is a {kind} order of {edges}")];
        vec![rules("topological"), rules("reverse topological")]
    }

    /// An order of letters that explains a list, or a list that is put into a given order.
    fn ranking(&self) -> Vec<Lines> {
        let rules =
            |list: &str, order: &str| vec![SAME_ITEMS.to_owned(), format!("{list} is sorted in the order of {order}")];
        let mut rivals = Vec::new();
        for Parameter { name, ty } in self.lists().filter(|_| self.page.says(pattern!(r"(?i)\border(?:ed|ing)?\b"))) {
            if *ty == Type::list(Type::String) && self.page.says(pattern!(r"(?i)lexicograph|dictionary")) {
                rivals.push(rules(name, "output"));
            } else if self.lists().count() == 2 && pattern!(r"(?i)order|alphabet|rank").is_match(name) {
                rivals.push(rules("output", name));
            }
        }
        rivals
    }

    /// A balanced tree, a search tree, or a tree with the given traversals.
    fn tree(&self) -> Vec<Lines> {
        let traversals = ["preorder", "inorder", "postorder"];
        let given = self.lists().filter(|list| traversals.contains(&list.name.as_str()));
        let mut rules: Lines = given.map(|list| format!("{0} is the {0} traversal of output", list.name)).collect();
        if self.page.says(pattern!(r"(?i)\bbalanced\b")) {
            rules.push("output is height-balanced".to_owned());
        }
        let mut searchable = Vec::new();
        if self.page.says(pattern!(r"(?i)\bsearch tree|\bBST\b")) {
            let sorted = self.lists().filter(|list| list.ty != Type::TreeNode);
            searchable.extend(sorted.map(|list| vec![format!("{} is the inorder traversal of output", list.name)]));
            searchable.push(vec!["output is a valid binary search tree".to_owned(), SAME_ITEMS.to_owned()]);
        } else if rules.len() > 1 {
            searchable.push(Vec::new());
        }
        let is_tree = *self.function.output() == Type::TreeNode;
        searchable.into_iter().filter(|_| is_tree).map(|more| [more, rules.clone()].concat()).collect()
    }

    /// The only argument, rearranged so that neighbours or positions meet a condition.
    fn layout(&self) -> Vec<Lines> {
        let [Parameter { name, .. }] = &self.function.parameters[..] else { return Vec::new() };
        let zigzag = |up, down| {
            vec![
                format!("output[i] {up} output[i + 1] for i % 2 == 0"),
                format!("output[i] {down} output[i + 1] for i % 2 == 1"),
            ]
        };
        let apart = pattern!(
            r"(?i)\b(?:adjacent|neighbou?r\w*|next to)\b.*\b(?:same|equal|differ\w*|identical)\b|\b(?:same|equal|identical)\b.*\b(?:adjacent|next to)"
        );
        let conditions = [
            (pattern!(r"\[0\] <= \w+\[1\] >= "), zigzag("<=", ">=")),
            (pattern!(r"\[0\] < \w+\[1\] > "), zigzag("<", ">")),
            (
                pattern!(r"(?i)\beven\b.*\bodd\b|\bodd\b.*\beven\b"),
                vec!["(output[i] - expected[i]) % 2 == 0".to_owned()],
            ),
            (apart, vec!["output[i] != output[i + 1]".to_owned()]),
        ];
        let same_items = vec![format!("output is a rearrangement of {name}")];
        let said = conditions.into_iter().filter(|(words, _)| self.page.says(words));
        said.map(|(_, rules)| [same_items.clone(), rules].concat()).collect()
    }

    /// The position of any item that is greater than its neighbours.
    fn peak(&self) -> Vec<Lines> {
        let Some(list) = self.only_list().filter(|_| self.page.says(pattern!(r"(?i)\bpeaks?\b|\blocal maxim"))) else {
            return Vec::new();
        };
        let above = |here: &str, near: &str| format!("{list}{here} > {list}{near}");
        let in_a_list = [format!("0 <= output < {list}.length")]
            .into_iter()
            .chain(["[output - 1]", "[output + 1]"].map(|near| above("[output]", near)));
        let around = [" - 1][output[1]", " + 1][output[1]", "][output[1] - 1", "][output[1] + 1"];
        let in_a_grid = [
            AS_LONG.to_owned(),
            format!("0 <= output[0] < {list}.length"),
            format!("0 <= output[1] < {list}[0].length"),
        ]
        .into_iter()
        .chain(around.map(|near| above("[output[0]][output[1]]", &format!("[output[0]{near}]"))));
        vec![if self.function.output().is_integer() { in_a_list.collect() } else { in_a_grid.collect() }]
    }
}
