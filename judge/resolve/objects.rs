//! Noticing an argument that the examples only stand for. A reference would show it by failing them; with a page
//! alone, a right answer would be blamed.

use anyhow::{bail, ensure};
use heck::ToUpperCamelCase;
use judge_cases::presentation::Link;
use judge_cases::{Presentation, Problem, Signature, Type};

use super::statement::Page;
use crate::run::answer::AnswerFile;
use crate::run::language::{Declared, Entry, interfaces};

const LISTS: [&str; 7] = ["List", "Sequence", "MutableSequence", "Iterable", "Array", "ReadonlyArray", "Collection"];
const OTHER_CONTAINERS: [&str; 5] = ["Tuple", "Optional", "Union", "None", "Any"];
const NODE_FIELDS: [&str; 6] = ["val", "next", "left", "right", "children", "neighbors"];
const RARE_LINKS: [Link; 4] = [Link::Random, Link::Parent, Link::Neighbors, Link::Children];

/// Fails if `entry` takes something other than what `problem` would give it.
pub fn refuse(page: &Page, file: &AnswerFile, problem: &Problem, entry: &Entry) -> anyhow::Result<()> {
    let is_presented = !problem.presentation.lines().is_empty();
    let callables = interfaces::callables(entry);
    for Declared { name, written, .. } in callables.iter().flat_map(|it| &it.parameters).filter(|it| it.ty.is_none()) {
        // Without types, the class shows only in the starter's comments.
        let class = name.to_upper_camel_case();
        let is_object = written.is_empty() && interfaces::is_passed(&class) && has_word(&file.source.text, &[&class]);
        ensure!(is_presented || !is_object, interfaces::reason(&class));
        if is_presented && has_word(written, &["Node"]) {
            ensure!(!has_word(written, &LISTS), "{name} is a list of nodes, which the judge cannot supply");
            if let Some(link) = lacked_link(file, &problem.presentation) {
                bail!("{name} is a node with `{}`, which the judge cannot supply for this page", link.name());
            }
        }
    }
    let (Signature::Function(due), Entry::Function(own), false) = (&problem.signature, entry, is_presented) else {
        return Ok(());
    };
    ensure!(
        !page.declares_an_interface(),
        "the page has an interface or a class of its own, which the judge cannot supply"
    );
    ensure!(
        !(page.description().contains("async") && has_word(&file.outline.code, &["async", "Promise"])),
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
            due.ty != Type::ListNode || !page.description().contains("circular linked list"),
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

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric())
}

fn has_word(text: &str, wanted: &[&str]) -> bool {
    words(text).any(|word| wanted.contains(&word))
}
