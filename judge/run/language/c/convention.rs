//! Reads C functions by LeetCode's conventions: sizes beside arrays, and a design problem's class as a prefix.

use judge_cases::Type;

use crate::run::language::c_family::outline::functions;
use crate::run::language::c_family::syntax::File;
use crate::run::language::c_family::types::Aliases;
use crate::run::language::syntax::words;
use crate::run::language::{Callable, Declared};

/// A C function, and how the problem sees it.
pub struct Routine {
    pub callable: Callable,
    /// Its name in C.
    pub symbol: String,
    /// What to pass for each of its C parameters.
    pub roles: Vec<Role>,
}

/// A number is the position of an argument as the problem sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    Object,
    Value(usize),
    Length(usize),
    Columns(usize),
    /// A pointer to this type.
    ResultLength(String),
    ResultColumns,
}

/// The name that a design problem's destructor has after its prefix.
pub const DESTRUCTOR: &str = "free";

pub fn routines(file: &File<'_>) -> Vec<Routine> {
    let aliases = Aliases::of(file);
    let routine = |mut callable: Callable| {
        let symbol = callable.name.clone();
        let mut roles: Vec<Role> = classify_member(&mut callable).into_iter().collect();
        for declared in callable.parameters.iter_mut().chain([&mut callable.returns]) {
            declared.written = aliases.expand(&declared.written);
        }
        roles.extend(fold_sizes(&mut callable));
        Routine { callable, symbol, roles }
    };
    functions(file).into_iter().map(routine).collect()
}

/// Makes `lRUCacheCreate` a constructor and `lRUCacheGet` a method, which has the object to pass.
fn classify_member(callable: &mut Callable) -> Option<Role> {
    let member_of = |declared: &Declared| {
        let class = words(&declared.written).last().filter(|_| declared.ty.is_none())?;
        let mut rest = callable.name.as_str();
        for letter in class.chars().filter(|letter| *letter != '_') {
            rest = rest.trim_start_matches('_').strip_prefix(|c: char| c.eq_ignore_ascii_case(&letter))?;
        }
        let (first, rest) = rest.trim_start_matches('_').split_at_checked(1)?;
        Some((class.to_owned(), first.to_lowercase() + rest))
    };
    if let Some((class, _)) = member_of(&callable.returns).filter(|(_, member)| member == "create") {
        (callable.owner, callable.name, callable.is_constructor) = (Some(class.clone()), class, true);
        return None;
    }
    let (class, member) = member_of(callable.parameters.first()?)?;
    (callable.owner, callable.name) = (Some(class), member);
    callable.parameters.remove(0);
    Some(Role::Object)
}

/// Takes the sizes out of the parameters.
fn fold_sizes(callable: &mut Callable) -> Vec<Role> {
    let mut roles = Vec::new();
    let mut rest = std::mem::take(&mut callable.parameters).into_iter().peekable();
    let (result_depth, int_pointer) = (depth(&callable.returns), Some(Type::list(Type::Int)));
    while let Some(mut value) = rest.next() {
        let (position, is_text) = (callable.parameters.len(), value.ty == Some(Type::String));
        let has_length =
            depth(&value) > 0 && rest.next_if(|next| is_integer(next) && (!is_text || is_size(next))).is_some();
        if !has_length && result_depth > 0 && depth(&value) > 0 && !has_text(&value) {
            let is_length = depth(&value) == 1;
            roles.push(if is_length { Role::ResultLength(base(&value)) } else { Role::ResultColumns });
            if result_depth == if is_length { 1 } else { 2 } {
                as_characters(&mut callable.returns);
            }
            continue;
        }
        roles.push(Role::Value(position));
        roles.extend(has_length.then_some(Role::Length(position)));
        let is_columns = |next: &Declared| next.ty == int_pointer && is_size(next) && !next.name.starts_with("ret");
        let has_columns = has_length && depth(&value) > 1 && rest.next_if(is_columns).is_some();
        roles.extend(has_columns.then_some(Role::Columns(position)));
        if usize::from(has_length) + usize::from(has_columns) == depth(&value) {
            as_characters(&mut value);
        }
        callable.parameters.push(value);
    }
    roles
}

/// How many stars follow the scalar type, or the pointer to a node.
pub fn depth(declared: &Declared) -> usize {
    let is_node = matches!(declared.ty.as_ref().map(Type::leaf), Some(Type::ListNode | Type::TreeNode));
    let stars = if declared.ty.is_some() { declared.written.matches('*').count() } else { 0 };
    stars.saturating_sub(usize::from(is_node))
}

/// The type without its stars and qualifiers.
pub fn base(declared: &Declared) -> String {
    words(&declared.written).filter(|word| *word != "const").collect::<Vec<_>>().join(" ")
}

fn has_text(declared: &Declared) -> bool {
    declared.ty.as_ref().map(Type::leaf) == Some(&Type::String)
}

fn is_integer(declared: &Declared) -> bool {
    declared.ty.as_ref().is_some_and(Type::is_integer)
}

fn is_size(declared: &Declared) -> bool {
    let name = declared.name.to_lowercase();
    name.contains("col") || ["size", "sizes", "len"].iter().any(|ending| name.ends_with(ending) && name != *ending)
}

/// Text that comes with a size for each of its stars is a list of characters.
fn as_characters(declared: &mut Declared) {
    if has_text(declared) {
        declared.ty = Some((0..depth(declared)).fold(Type::Char, |item, _| Type::list(item)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_and_prefixes_are_folded_away() {
        let text = "char** f(char** board, int boardSize, int* boardColSize, char* word, int k, int* returnSize) {}
            int** g(char** words, int n, int a[], size_t m, int** columnSizes, int* returnSize) {}
            LRUCache* lRUCacheCreate(int capacity) {}  char* lRUCacheGetAll(LRUCache* obj, int* retSize) {}";
        let show = |routine: &Routine| {
            let Callable { parameters, returns, .. } = &routine.callable;
            let types: Vec<_> = parameters.iter().chain([returns]).flat_map(|p| &p.ty).map(Type::to_string).collect();
            format!("{} {}", routine.callable.label(), types.join(" "))
        };
        let found: Vec<String> = routines(&File::parse(&super::super::DIALECT, text)).iter().map(show).collect();
        let expected = [
            "f char[][] string int string[]",
            "g string[] int[] int[][]",
            "LRUCache.LRUCache int",
            "LRUCache.getAll char[]",
        ];
        assert_eq!(found, expected);
    }
}
