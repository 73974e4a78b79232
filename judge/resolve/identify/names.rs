//! Which functions of a file have the name of a problem's.

use std::collections::HashSet;
use std::sync::LazyLock;

use heck::ToSnakeCase;
use judge_cases::{Problem, Type};

use crate::run::answer::{AnswerFile, Calls, after_name, folded};
use crate::run::language::{Callable, Entry};

/// After a name, these say how the answer works or which attempt it is, and not that it is for another problem.
const METHOD_WORDS: &str = "a alt answer approach attempt b backtrack backtracking best better bfs bottom brute \
    bruteforce by c cache cached clean correct deque dfs dict dp fast faster final first fixed force greedy hash hashmap \
    hashset heap iter iterative map memo memoised memoization memoized method mine my naive new old one opt optimal \
    optimised optimized pass pointer pointers queue rec recursion recursive second set simple sliding slow sol solution \
    sort sorting stack tab tabulation top try two up down using v way window with";
/// A function with one of these in its name only tries the answer out.
const TRIAL_WORDS: [&str; 11] =
    ["test", "check", "verify", "assert", "run", "main", "bench", "print", "demo", "compare", "time"];

pub fn is_method_word(word: &str) -> bool {
    static KNOWN: LazyLock<HashSet<&str>> = LazyLock::new(|| METHOD_WORDS.split(' ').collect());
    KNOWN.contains(word)
}

/// How well a name tells a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    /// It has more words, as `robRecursive` and `rob2` do.
    Variant,
    Exact,
}

/// A name that ends in `*` is the problem's whatever follows it.
pub fn match_of(own: &str, names: &[impl AsRef<str>]) -> Option<Match> {
    let of_name = |name: &str| {
        let (base, mut own_letters) = (name.trim_end_matches('*'), letters(own));
        letters(base).all(|letter| own_letters.next() == Some(letter)).then_some(())?;
        let rest = after_name(own, &folded(base)).to_snake_case();
        let is_method =
            |word: &str| is_method_word(word.trim_end_matches(char::is_numeric)) || word.parse::<u8>().is_ok();
        // `levelOrderBottom` is another problem.
        let is_variant = rest.split('_').all(is_method) && rest != "bottom";
        if rest.is_empty() || name.ends_with('*') { Some(Match::Exact) } else { is_variant.then_some(Match::Variant) }
    };
    names.iter().map(AsRef::as_ref).filter_map(of_name).max()
}

/// Every problem's names are tried, so this allocates nothing.
fn letters(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().filter(|byte| *byte != b'_').map(|byte| byte.to_ascii_lowercase())
}

/// The name by which `callable` would tell a problem: its class's for a method of a design, or the API's that it is given.
pub fn telling_names(callable: &Callable) -> impl Iterator<Item = &str> {
    let given = callable.parameters.first().filter(|_| callable.name == "solution").map(|parameter| &*parameter.name);
    let class = callable.owner.as_deref().and_then(|owner| owner.rsplit('.').next());
    [&*callable.name].into_iter().chain(class).chain(given)
}

/// The best match of any name in `entry`.
pub fn match_of_entry(entry: &Entry, names: &[impl AsRef<str>]) -> Option<Match> {
    callables(entry).iter().flat_map(telling_names).filter_map(|name| match_of(name, names)).max()
}

fn callables(entry: &Entry) -> &[Callable] {
    match entry {
        Entry::Function(own) => std::slice::from_ref(own),
        Entry::Class { methods, .. } => methods,
        Entry::Program => &[],
    }
}

/// Whether `entry` only serves another function of `file`, as `isPalindrome` does in an answer to many a problem.
pub fn is_helper(entry: &Entry, names: &[impl AsRef<str>], file: &AnswerFile) -> bool {
    let is_trial =
        |name: &str| name.to_snake_case().split('_').any(|word| TRIAL_WORDS.iter().any(|it| word.starts_with(it)));
    let is_other = |caller: &&Callable| {
        let is_free_trial = caller.owner.as_deref() != Some("Solution") && telling_names(caller).any(is_trial);
        !is_free_trial
            && !caller.parameters.is_empty()
            && telling_names(caller).all(|name| match_of(name, names).is_none())
    };
    let is_open = names.iter().any(|name| name.as_ref().ends_with('*'));
    let called = Calls::of(&file.outline).called_by(file.outline.callables.iter().filter(is_other));
    !is_open && callables(entry).iter().any(|own| called.contains(&own.label()))
}

/// Whether the types that `entry` declares could be the problem's, and whether its parameters have the problem's names.
pub fn likeness(entry: &Entry, problem: &Problem) -> (bool, bool) {
    let signature = problem.visible_signature();
    let due = signature.members().skip(usize::from(matches!(entry, Entry::Class { .. })));
    let (mut has_types, mut has_names) = (true, true);
    for (own, due) in callables(entry).iter().zip(due) {
        let fits =
            |declared: &Option<Type>, ty: &Type| declared.as_ref().is_none_or(|declared| kind(declared) == kind(ty));
        has_types &=
            due.returns == Type::Void || own.returns.ty == Some(Type::Void) || fits(&own.returns.ty, &due.returns);
        for (declared, parameter) in own.parameters.iter().zip(&due.parameters) {
            has_types &= fits(&declared.ty, &parameter.ty);
            // A stored graph has another name than the node that stands for it.
            let is_presented = !problem.presentation.lines().is_empty();
            has_names &= is_presented || folded(&declared.name) == folded(&parameter.name);
        }
    }
    (has_types, has_names)
}

/// Without types, nothing but a crash shows that an answer takes another kind of node.
pub fn has_untyped_nodes(entry: &Entry, problem: &Problem) -> bool {
    let Entry::Function(own) = entry else { return false };
    let signature = problem.visible_signature();
    let mut parameters = own.parameters.iter().zip(signature.members().flat_map(|function| &function.parameters));
    parameters.any(|(declared, due)| declared.ty.is_none() && matches!(due.ty, Type::ListNode | Type::TreeNode))
}

fn kind(ty: &Type) -> u8 {
    match ty {
        Type::Int | Type::Long | Type::Double | Type::Void => 0,
        Type::Bool => 1,
        Type::Char | Type::String => 2,
        Type::ListNode | Type::TreeNode => 3,
        Type::List(item) => 4 + kind(item),
    }
}
