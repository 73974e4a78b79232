//! Noticing an argument that the examples only stand for. A reference would show it by failing them; with a page
//! alone, a right answer would be blamed.

use anyhow::{bail, ensure};
use heck::ToUpperCamelCase;
use judge_cases::presentation::Link;
use judge_cases::{Function, Presentation, Problem, Signature, Type};

use super::statement::Page;
use crate::run::answer::AnswerFile;
use crate::run::language::{Callable, Declared, Entry, interfaces};

const LISTS: [&str; 7] = ["List", "Sequence", "MutableSequence", "Iterable", "Array", "ReadonlyArray", "Collection"];
const OTHER_CONTAINERS: [&str; 5] = ["Tuple", "Optional", "Union", "None", "Any"];
const NODE_FIELDS: [&str; 6] = ["val", "next", "left", "right", "children", "neighbors"];
const RARE_LINKS: [Link; 4] = [Link::Random, Link::Parent, Link::Neighbors, Link::Children];

/// Fails if `entry` takes something other than what `problem` would give it.
pub fn refuse(page: &Page, file: &AnswerFile, problem: &Problem, entry: &Entry) -> anyhow::Result<()> {
    let parameters = interfaces::callables(entry).into_iter().flat_map(|it| &it.parameters);
    let unknown: Vec<&Declared> = parameters.filter(|it| it.ty.is_none()).collect();
    if !problem.presentation.lines().is_empty() {
        return refuse_other_nodes(file, &problem.presentation, &unknown);
    }
    refuse_named_classes(file, &unknown)?;
    match (&problem.signature, entry) {
        (Signature::Function(due), Entry::Function(own)) => refuse_described_objects(page, file, own, due),
        _ => Ok(()),
    }
}

fn refuse_other_nodes(file: &AnswerFile, presentation: &Presentation, parameters: &[&Declared]) -> anyhow::Result<()> {
    let lacked = lacked_link(file, presentation);
    for Declared { name, written, .. } in parameters.iter().filter(|it| has_word(&it.written, &["Node"])) {
        ensure!(!has_word(written, &LISTS), "{name} is a list of nodes, which the judge cannot supply");
        if let Some(link) = lacked {
            bail!("{name} is a node with `{}`, which the judge cannot supply for this page", link.name());
        }
    }
    Ok(())
}

/// Without types, a parameter's class shows only in its name and in the starter's comments.
fn refuse_named_classes(file: &AnswerFile, parameters: &[&Declared]) -> anyhow::Result<()> {
    let class = |it: &&Declared| if it.written.is_empty() { it.name.to_upper_camel_case() } else { it.written.clone() };
    for class in parameters.iter().map(class) {
        ensure!(!(interfaces::is_passed(&class) && has_word(&file.source.text, &[&class])), interfaces::reason(&class));
    }
    Ok(())
}

fn refuse_described_objects(page: &Page, file: &AnswerFile, own: &Callable, due: &Function) -> anyhow::Result<()> {
    let description = page.description();
    ensure!(
        !page.declares_an_interface(),
        "the page has an interface or a class of its own, which the judge cannot supply"
    );
    ensure!(
        !(description.contains("async") && has_word(&file.outline.code, &["async", "Promise"])),
        "the page asks for an asynchronous function, which the judge does not run"
    );
    for (Declared { name, written, ty, .. }, due) in own.parameters.iter().zip(&due.parameters) {
        let is_container = |word: &str| LISTS.contains(&word) || OTHER_CONTAINERS.contains(&word);
        let has_class = words(written).any(|word| word.starts_with(char::is_uppercase) && !is_container(word));
        let has_fields = NODE_FIELDS.iter().any(|field| file.outline.code.contains(&format!("{name}.{field}")));
        let is_node = matches!(due.ty.leaf(), Type::ListNode | Type::TreeNode);
        ensure!(
            is_node || ty.is_some() || !has_class && !has_fields,
            "{name} seems to be an object, and the examples give it as {}",
            due.ty
        );
        ensure!(
            due.ty != Type::ListNode || !description.contains("circular linked list"),
            "{name} is a circular list, which the judge cannot supply"
        );
    }
    Ok(())
}

/// A link that the file follows, and that the nodes of `presentation` do not have.
fn lacked_link(file: &AnswerFile, presentation: &Presentation) -> Option<Link> {
    let is_given = |link: &Link| presentation.class().is_some_and(|class| class.links().contains(link));
    let is_followed = |link: &Link| {
        let code = &file.outline.code;
        code.match_indices(&format!(".{}", link.name())).any(|(at, _)| !code[..at].ends_with("self"))
    };
    RARE_LINKS.into_iter().find(|link| !is_given(link) && is_followed(link))
}

/// An underscore parts them too, so that JavaScript's `_Node` is a `Node`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric())
}

fn has_word(text: &str, wanted: &[&str]) -> bool {
    words(text).any(|word| wanted.contains(&word))
}
