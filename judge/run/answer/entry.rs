//! Chooses which parts of a file answer a problem.

use std::collections::{BTreeMap, HashMap};

use heck::ToSnakeCase;
use judge_cases::{Design, Function, Signature, Type};

use super::AnswerFile;
use super::calls::Calls;
use crate::run::interface::Interface;
use crate::run::language::{Callable, Declared, Entry, Outline};
use crate::run::order::Order;

/// After the problem's name, these mark a function that is no variant, as in `tourOfKnightIsValid`.
const SERVING_WORDS: [&str; 7] = ["helper", "util", "valid", "check", "verify", "print", "test"];
/// A function with one of these in its name makes or shows a test's values.
const SHOWING_WORDS: [&str; 6] = ["print", "show", "display", "make", "to", "from"];

/// Whether a file that lacks the problem's name may be judged all the same.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Guess {
    /// Only by name: the name is what tells the problem.
    No,
    /// Or as a whole program.
    Program,
    /// Or by its only function that fits.
    Allowed,
    /// Or by that function, even in a program that reads input.
    Inner,
}

/// The entries of `file` for `interface`, in source order; only the one called `wanted`, if that is given.
pub fn entries<'a>(
    file: &AnswerFile,
    interface: impl Into<Interface<'a>>,
    wanted: Option<&str>,
    guess: Guess,
) -> Vec<Entry> {
    let interface = interface.into();
    let signature = &interface.visible();
    let outline = &file.outline;
    // Where the input is text, a helper such as `mainLoop(grid)` is no entry.
    if signature.is_plain_text() && outline.is_program && guess != Guess::No && wanted.is_none_or(|it| it == "main") {
        return vec![Entry::Program];
    }
    let find = |name: &str, guess| match signature {
        Signature::Function(function) => {
            let function = Function { name: name.to_owned(), ..function.clone() };
            let as_declared = functions(file, &file.outline.callables, &function, wanted, guess);
            if !as_declared.is_empty() || guess < Guess::Allowed || !interface.presentation.lines().is_empty() {
                return as_declared;
            }
            let moved = |own: &Callable| reordered(own, &function).into_iter().next();
            functions(file, &Vec::from_iter(outline.callables.iter().filter_map(moved)), &function, wanted, guess)
        }
        Signature::Design(design) if interface.presentation.pair().is_some() => pairs(file, design, wanted),
        Signature::Design(design) => classes(&file.outline, design, name, wanted, guess),
    };
    let by_other_names = interface.other_names.iter().map(|name| (name.as_str(), Guess::No));
    let attempts = [(signature.name(), Guess::No)].into_iter().chain(by_other_names).chain([(signature.name(), guess)]);
    let found = attempts.map(|(name, guess)| find(name, guess)).find(|found| !found.is_empty()).unwrap_or_default();
    // In JavaScript, LeetCode has a function that is given the API and returns the answer.
    let is_curried = |own: &&Callable| interface.presentation.api().is_some_and(|api| own.takes_only(&api.name));
    let curried = file.outline.callables.iter().rfind(is_curried).filter(|_| found.is_empty());
    let found = curried.map_or(found, |own| vec![Entry::Function(own.clone())]);
    // Functions with a `main` that reads nothing are an answer with its tests.
    let is_only_a_program = outline.reads_input || outline.is_program && outline.callables.is_empty();
    let is_program = wanted.map_or(is_only_a_program, |wanted| wanted == "main");
    match signature {
        _ if !found.is_empty() => found,
        _ if is_program && guess != Guess::No => {
            tracing::debug!("no entry fits {signature}, so the file is run as a whole program");
            vec![Entry::Program]
        }
        _ if signature.is_plain_text() && wanted.is_none() && guess == Guess::Allowed => vec![Entry::Program],
        // The compiler can say what is wrong with it.
        Signature::Function(function) if wanted.is_none() && is_garbled(file, function) => vec![assumed(function)],
        _ => Vec::new(),
    }
}

/// What a file defines, for a message.
pub fn list_callables(outline: &Outline) -> String {
    let describe = |callable: &Callable| {
        let names: Vec<&str> = callable.parameters.iter().map(|parameter| parameter.name.as_str()).collect();
        format!("{}({})", callable.label(), names.join(", "))
    };
    let mut found: Vec<String> = outline.callables.iter().take(12).map(describe).collect();
    found.extend((outline.callables.len() > found.len()).then(|| "…".to_owned()));
    found.extend(outline.reads_input.then(|| "a program that reads standard input".to_owned()));
    let slip = outline.slip.map(|slip| format!(" ({slip})")).unwrap_or_default();
    if found.is_empty() { "it defines no function".to_owned() } else { format!("it has {}{slip}", found.join(", ")) }
}

/// A name without its case and underscores.
pub fn folded(name: &str) -> String {
    name.chars().filter(|c| *c != '_').flat_map(char::to_lowercase).collect()
}

/// `own`, with each other order of arguments that fits it.
pub fn reordered(own: &Callable, function: &Function) -> Vec<Callable> {
    let all = Order::others(function).into_iter().map(|order| Callable { order, ..own.clone() });
    all.filter(|it| fits(it, function)).collect()
}

fn functions(
    file: &AnswerFile,
    callables: &[Callable],
    function: &Function,
    wanted: Option<&str>,
    guess: Guess,
) -> Vec<Entry> {
    let fitting = latest(callables.iter().filter(|callable| !callable.is_constructor && fits(callable, function)));
    let name = folded(&function.name);
    let mut named: Vec<&Callable> =
        fitting.iter().copied().filter(|callable| is_variant_name(&callable.name, &function.name)).collect();
    let (chosen, why) = if let Some(wanted) = wanted {
        let is_wanted = |callable: &&Callable| callable.label() == wanted || callable.name == wanted;
        let by_name: Vec<_> =
            (if guess == Guess::No { &named } else { &fitting }).iter().copied().filter(is_wanted).collect();
        named.retain(|callable| callable.owner.as_deref().is_some_and(|owner| is_class(owner, wanted)));
        (if by_name.is_empty() { without_helpers(named, &name, file) } else { by_name }, "it was asked for by name")
    } else if named.is_empty() && (guess == Guess::Inner || guess == Guess::Allowed && !file.outline.reads_input) {
        let mut unused = outermost(&fitting, file);
        prefer(&mut unused, |it| !it.name.to_snake_case().split('_').any(|word| SHOWING_WORDS.contains(&word)));
        (if unused.len() == 1 { unused } else { Vec::new() }, "it alone fits the signature and is called by no other")
    } else {
        (without_helpers(named, &name, file), "it has the problem's name, fits its signature and is no helper")
    };
    for callable in &chosen {
        tracing::debug!("the entry for {} is {} on line {}: {why}", function.name, callable.label(), callable.line);
    }
    chosen.into_iter().cloned().map(Entry::Function).collect()
}

/// Whether `name` is `base` with or without more words, as `robFast` is for `rob` and `robot` is not.
fn is_variant_name(name: &str, base: &str) -> bool {
    let ends_a_word = |rest: &str| !rest.starts_with(char::is_lowercase) || base.to_snake_case().contains('_');
    folded(name).starts_with(&folded(base)) && ends_a_word(after_name(name, &folded(base)))
}

/// What follows the `folded_base` that `name` starts with.
pub fn after_name<'a>(name: &'a str, folded_base: &str) -> &'a str {
    let last = name.char_indices().filter(|(_, c)| *c != '_').take(folded_base.chars().count()).last();
    &name[last.map_or(0, |(at, c)| at + c.len_utf8())..]
}

/// Of callables with one label, the last counts.
pub fn latest<'a>(callables: impl Iterator<Item = &'a Callable>) -> Vec<&'a Callable> {
    let mut kept: HashMap<String, (usize, &Callable)> = HashMap::new();
    for (position, callable) in callables.enumerate() {
        let earlier = kept.entry(callable.label()).or_insert((position, callable));
        // An overload that is private serves the public one.
        if !callable.is_private || earlier.1.is_private {
            *earlier = (position, callable);
        }
    }
    kept.into_values().collect::<BTreeMap<_, _>>().into_values().collect()
}

/// `minMovesHelper` beside `minMoves` is no variant if that leads to it, nor is a `minMoves` that another one wraps.
fn without_helpers<'a>(named: Vec<&'a Callable>, name: &str, file: &'a AnswerFile) -> Vec<&'a Callable> {
    let calls = Calls::of(&file.outline);
    let is_exact = |callable: &Callable| folded(&callable.name) == name;
    let of_any = calls.reached_from(file.outline.callables.iter().filter(|it| folded(&it.name).starts_with(name)));
    let of_exact = calls.reached_from(named.iter().copied().filter(|callable| is_exact(callable)));
    let is_helper = |callable: &Callable| match (is_exact(callable), &callable.owner) {
        // One `Solution` may build on another, and both are then to be judged.
        (true, Some(owner)) if owner.starts_with("Solution") => false,
        (true, _) => of_exact.contains(&callable.label()),
        (false, _) => of_any.contains(&callable.label()),
    };
    let serves_a_variant = |callable: &Callable| {
        let serves = |word: &str| SERVING_WORDS.iter().any(|serving| word.starts_with(serving));
        after_name(&callable.name, name).to_snake_case().split('_').any(serves) || is_abstract(callable, file, &calls)
    };
    let kept: Vec<&Callable> =
        named.iter().copied().filter(|callable| !is_helper(callable) && !serves_a_variant(callable)).collect();
    if kept.is_empty() { named } else { kept }
}

/// A function with such a name that returns nothing tests the others.
const ASSERTIONS: [&str; 7] = ["check", "test", "expect", "verify", "runtest", "assertequal", "assertequals"];

/// The public ones among `callables` that no other of them calls; only the methods of `Solution`, if it has any.
pub fn outermost<'a>(callables: &[&'a Callable], file: &AnswerFile) -> Vec<&'a Callable> {
    let is_test = |callable: &Callable| {
        let is_assertion = callable.returns.ty == Some(Type::Void) && ASSERTIONS.contains(&&*folded(&callable.name));
        is_assertion || callable.parameters.is_empty() && callable.name.to_lowercase().contains("test")
    };
    let callers = file.outline.callables.iter().filter(|caller| !is_test(caller));
    let called = Calls::of(&file.outline).called_by(callers);
    let is_called = |callable: &Callable| called.contains(&callable.label());
    let in_solution = |callable: &&Callable| callable.owner.as_deref().is_some_and(|owner| is_class(owner, "Solution"));
    let mut found: Vec<&Callable> =
        callables.iter().copied().filter(|c| !c.is_constructor && !is_test(c) && !is_called(c)).collect();
    prefer(&mut found, in_solution);
    prefer(&mut found, |callable| !callable.is_private);
    found
}

/// Keeps only the better `candidates`, if there are any.
pub fn prefer<T>(candidates: &mut Vec<T>, is_better: impl Fn(&T) -> bool) {
    if candidates.iter().any(&is_better) {
        candidates.retain(is_better);
    }
}

/// Whether `callable` is a base class's placeholder: marked as abstract, or only raising an error that says so.
fn is_abstract(callable: &Callable, file: &AnswerFile, calls: &Calls<'_>) -> bool {
    let above = file.source.text.lines().nth(callable.line.saturating_sub(2)).unwrap_or_default();
    let words: Vec<&str> = calls.words_in(callable).collect();
    let refuses = words.iter().any(|word| ["NotImplementedError", "UnsupportedOperationException"].contains(word));
    above.contains("abstractmethod") || refuses && !words.contains(&"return")
}

fn is_not_in_name(c: char) -> bool {
    !c.is_alphanumeric() && c != '_'
}

fn is_class(owner: &str, name: &str) -> bool {
    owner == name || owner.rsplit('.').next() == Some(name)
}

fn fits(callable: &Callable, function: &Function) -> bool {
    let required = callable.parameters.iter().filter(|parameter| !parameter.optional).count();
    let is_variadic = callable.parameters.last().is_some_and(|parameter| parameter.optional);
    let is_scalar = |ty: &Type| !matches!(ty, Type::List(_) | Type::ListNode | Type::TreeNode | Type::String);
    let clashes = callable
        .parameters
        .iter()
        .zip(callable.order.arrange(&function.parameters))
        .any(|(declared, parameter)| matches!(declared.ty, Some(Type::List(_))) && is_scalar(&parameter.ty));
    let given = function.parameters.len();
    required <= given && (given <= callable.parameters.len() || is_variadic) && !clashes
}

/// Any class with both functions of a pair, or else the two as free functions.
fn pairs(file: &AnswerFile, design: &Design, wanted: Option<&str>) -> Vec<Entry> {
    let found = classes(&file.outline, design, "", wanted, Guess::No);
    let free = |due: &Function| {
        let is_it = |own: &&Callable| own.owner.is_none() && folded(&own.name) == folded(&due.name) && fits(own, due);
        file.outline.callables.iter().rev().find(is_it).cloned()
    };
    match design.methods.iter().map(free).collect() {
        Some(methods) if found.is_empty() => vec![Entry::Class { owner: String::new(), constructor: None, methods }],
        _ => found,
    }
}

fn classes(outline: &Outline, design: &Design, name: &str, wanted: Option<&str>, guess: Guess) -> Vec<Entry> {
    let mut owners: Vec<&str> = Vec::new();
    for owner in outline.callables.iter().filter_map(|callable| callable.owner.as_deref()) {
        if !owners.contains(&owner) {
            owners.push(owner);
        }
    }
    let class = |owner: &str| {
        let members = || outline.callables.iter().rev().filter(|callable| callable.owner.as_deref() == Some(owner));
        let method =
            |method: &Function| members().find(|own| folded(&own.name) == folded(&method.name) && fits(own, method));
        let methods = design.methods.iter().map(|due| method(due).cloned()).collect::<Option<_>>()?;
        let constructor = members().find(|own| own.is_constructor && fits(own, &design.constructor)).cloned();
        Some(Entry::Class { owner: owner.to_owned(), constructor, methods })
    };
    let is_named = |owner: &&str| match wanted {
        Some(wanted) => is_class(owner, wanted),
        None => folded(owner.rsplit('.').next().unwrap_or(owner)).starts_with(&folded(name)),
    };
    let named: Vec<Entry> = owners.iter().copied().filter(is_named).filter_map(class).collect();
    let (chosen, why) = match named.is_empty() && wanted.is_none() && guess >= Guess::Allowed {
        true => (owners.into_iter().rev().find_map(class).into_iter().collect(), "it is the last with all the methods"),
        false => (named, "it has the name, and all the methods"),
    };
    chosen
        .iter()
        .for_each(|entry| tracing::debug!("the entry for {} is {}: {why}", design.constructor.name, entry.label()));
    chosen
}

fn is_garbled(file: &AnswerFile, function: &Function) -> bool {
    let name = folded(&function.name);
    file.outline.has_syntax_errors && file.source.text.split(is_not_in_name).any(|word| folded(word) == name)
}

fn assumed(function: &Function) -> Entry {
    let declare =
        |name: &str, ty: &Type| Declared { name: name.to_owned(), ty: Some(ty.clone()), ..Declared::default() };
    Entry::Function(Callable {
        owner: Some("Solution".to_owned()),
        name: function.name.clone(),
        parameters: function.parameters.iter().map(|parameter| declare(&parameter.name, &parameter.ty)).collect(),
        returns: declare("", &function.returns),
        ..Callable::default()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::language::{SourceFile, named};

    fn labels(text: &str, wanted: Option<&str>, guess: Guess) -> Vec<String> {
        let language = named("python").unwrap();
        let source = SourceFile { name: "a.py".into(), text: text.to_owned() };
        let file = AnswerFile { language, source, helpers: Vec::new(), outline: language.outline(text) };
        let signature: Signature = "minMoves(x: int) -> int".parse().unwrap();
        entries(&file, &signature, wanted, guess).iter().map(Entry::label).collect()
    }

    #[test]
    fn variants_are_each_judged_even_when_tests_call_them() {
        let text = "class S:\n  def minMoves_1(self, x): pass\n  def min_moves_2(self, x): pass\nS().minMoves_1(1)\n";
        assert_eq!(labels(text, None, Guess::No), ["S.minMoves_1", "S.min_moves_2"]);
        assert_eq!(labels(text, Some("min_moves_2"), Guess::No), ["S.min_moves_2"]);
    }

    #[test]
    fn helpers_with_the_entrys_name_are_not_judged() {
        let text = "def min_moves(x):\n  return min_moves(x)\nclass S:\n  def minMoves(self, x):\n    \
            return self.minMovesRec(min_moves(x))\n  def minMovesRec(self, x): pass\n";
        assert_eq!(labels(text, None, Guess::No), ["S.minMoves"]);
    }

    #[test]
    fn helpers_are_found_through_other_functions_and_in_other_classes() {
        let text = "class Board:\n  def minMoves(self, x): pass\ndef minMovesFrom(x): pass\n\
            def step(x): return minMovesFrom(x)\n\
            class S:\n  def minMoves(self, x): return Board().minMoves(step(x))\n\
            class T:\n  def minMoves(self, x): return self.minMoves(x - 1)\n";
        assert_eq!(labels(text, None, Guess::No), ["S.minMoves", "T.minMoves"]);
    }

    #[test]
    fn a_variable_is_no_call_and_part_of_a_word_is_no_name() {
        let text = "def minMoves(x):\n  minMoves2 = 1\n  return minMoves2\ndef minMoves2(x): pass\n";
        assert_eq!(labels(text, None, Guess::No), ["minMoves", "minMoves2"]);
        assert_eq!(
            ["robot", "robFast", "rob_2", "rob"].map(|name| is_variant_name(name, "rob")),
            [false, true, true, true]
        );
    }

    #[test]
    fn placeholders_and_checks_are_not_variants() {
        let text = "class A:\n  @abstractmethod\n  def minMoves(self, x): pass\nclass B:\n  def minMoves(self, x): raise NotImplementedError\n\
            class C(B):\n  def minMoves(self, x): return 0\n  def minMovesIsValid(self, x): return True\n";
        assert_eq!(labels(text, None, Guess::No), ["C.minMoves"]);
    }

    #[test]
    fn a_variant_is_judged_whatever_its_name_contains_or_a_comment_says() {
        let text = "def minMoves(x):\n  'Unlike minMovesFastest'\n  return 0 # or minMoves2\n\
            def minMovesFastest(x): pass\ndef minMoves2(x): pass\ndef min_moves_tests(x): pass\n";
        assert_eq!(labels(text, None, Guess::No), ["minMoves", "minMovesFastest", "minMoves2"]);
    }

    #[test]
    fn a_program_need_read_nothing_but_a_function_with_tests_stays_a_function() {
        assert_eq!(labels("print(1)\n", None, Guess::Allowed), ["main"]);
        assert_eq!(labels("import os\ndef f(x): pass\nf(os.read(0, 9))\n", None, Guess::Allowed), ["main"]);
        assert_eq!(labels("def f(x): pass\ndef main(): print(f(1))\nmain()\n", None, Guess::Allowed), ["f"]);
        assert!(labels("table = list(range(3))\n", None, Guess::Allowed).is_empty());
    }

    #[test]
    fn another_name_is_taken_only_when_it_is_the_one_that_fits() {
        let text = "def step(x): pass\ndef solve(x):\n  return step(x)\n";
        assert_eq!(labels(text, None, Guess::Allowed), ["solve"]);
        assert!(labels(text, None, Guess::No).is_empty());
        assert!(labels("def a(x): pass\ndef b(x): pass\n", None, Guess::Allowed).is_empty());
    }
}
