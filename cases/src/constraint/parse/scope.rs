//! What the names in a constraint stand for.

use super::finish::shift_indices;
use super::variant::{Variant, variant_of};
use crate::arguments::position_of;
use crate::constraint::{Expr, Index, Place};
use crate::{Parameter, Signature, Type};

const MAX_ALIASES: usize = 64;

pub(super) struct Scope<'a> {
    pub signature: &'a Signature,
    /// In a design problem, the differently named parameters of all the members.
    pub parameters: Vec<&'a Parameter>,
    /// Names that the lines define, such as `n` or `ui`. One name may be defined for several lists.
    pub aliases: Vec<(String, Expr)>,
    pub variants: Vec<Variant>,
}

impl<'a> Scope<'a> {
    pub fn new(signature: &'a Signature) -> Scope<'a> {
        let mut parameters: Vec<&Parameter> = Vec::new();
        for parameter in signature.members().flat_map(|member| &member.parameters) {
            if parameters.iter().all(|known| known.name != parameter.name) {
                parameters.push(parameter);
            }
        }
        Scope { signature, parameters, aliases: Vec::new(), variants: Vec::new() }
    }

    /// Whether `alias` is new.
    pub fn define(&mut self, alias: (String, Expr)) -> bool {
        let is_new = self.aliases.len() < MAX_ALIASES && !self.aliases.contains(&alias);
        self.aliases.extend(is_new.then_some(alias));
        is_new
    }

    /// One for each variant, and then the most meanings that any name has.
    pub fn meanings(&self) -> usize {
        let of_alias = |name: &String| self.aliases.iter().filter(|(other, _)| other == name).count();
        let counts = self.aliases.iter().map(|(name, _)| of_alias(name));
        self.variants.len() + counts.fold(self.linked(None).len().max(1), usize::max)
    }

    /// After `[1, i, x]`, the `i` of `nums[i]` is still any index.
    pub fn is_defined(&self, name: &str) -> bool {
        self.parameters.iter().any(|p| p.name == name)
            || self.aliases.iter().any(|(alias, expr)| alias == name && variant_of(expr).is_none())
    }

    pub fn parameter(&self, name: &str) -> Option<Place> {
        let names: Vec<&str> = self.parameters.iter().map(|parameter| parameter.name.as_str()).collect();
        // `N` and `n` may well be two things, and `a` is also an article.
        let position = position_of(name, &names).filter(|&position| name.len() > 1 || names[position] == name);
        position.map(Place::of)
    }

    /// The list that `name` stands for when it is indexed: `num[i]` for `nums[i]`, `matrix` for `mat`, or a typo.
    pub fn container(&self, name: &str) -> Option<Place> {
        // A flattened subscript: `numsi.length`.
        if let Some(list) = name.strip_suffix('i').and_then(|name| self.parameter(name)) {
            return self.item_type(&list).map(|_| list.each());
        }
        let is_near = |list: &Place| {
            let own = self.parameters[list.parameter].name.as_str();
            let (short, long) = if own.len() < name.len() { (own, name) } else { (name, own) };
            let is_cut = short.len() >= 3
                && long.strip_prefix(short).is_some_and(|rest| rest.bytes().all(|b| b.is_ascii_lowercase()));
            is_cut
                || name.strip_suffix('y').is_some_and(|stem| own.strip_suffix("ies") == Some(stem))
                || short.len() >= 6
                    && long.len() <= 40
                    && !long.ends_with(|c: char| !c.is_lowercase())
                    && strsim::damerau_levenshtein(own, name) == 1
        };
        only(self.parameters_of(|ty| ty.item().is_some()).into_iter().filter(is_near).collect())
    }

    pub fn resolve(&self, name: &str, meaning: usize) -> Option<Expr> {
        let aliases = |wanted: &dyn Fn(&str) -> bool| -> Vec<&Expr> {
            self.aliases.iter().filter(|(alias, _)| wanted(alias)).map(|(_, expr)| expr).collect()
        };
        if let Some(expr) = self.meant(&aliases(&|alias| alias == name), meaning) {
            return Some(expr);
        }
        if let Some(place) = self.parameter(name) {
            return Some(Expr::Value(place));
        }
        if let Some((name, step)) = name.strip_suffix("+1").zip(Some(1)).or(name.strip_suffix("-1").zip(Some(-1))) {
            return shift_indices(self.resolve(name, meaning)?, step);
        }
        // Statements are careless with subscripts: `ui`, `u_i`, `uj` and `u` are the same column.
        let similar = aliases(&|alias| stem(alias) == stem(name) || stem(alias) == name || alias == stem(name));
        match similar[..] {
            _ if similar.iter().all(|expr| variant_of(expr).is_some()) => self.meant(&similar, meaning),
            [Expr::Value(place)] if name.ends_with('j') && place.indices.first() == Some(&Index::Free(0, 0)) => {
                let indices = [&[Index::Free(index_id("j")?, 0)], &place.indices[1..]].concat();
                Some(Expr::Value(Place { indices, ..*place }))
            }
            [expr] if !expr.open_places().is_empty() => Some(expr.clone()),
            _ => None,
        }
    }

    fn meant(&self, exprs: &[&Expr], meaning: usize) -> Option<Expr> {
        let plain: Vec<&Expr> = exprs.iter().copied().filter(|expr| variant_of(expr).is_none()).collect();
        let of_variant = exprs.iter().find(|expr| variant_of(expr) == Some(meaning));
        let other = plain.get(meaning.saturating_sub(self.variants.len())).or(plain.last()).or(exprs.last());
        of_variant.or(other).map(|expr| (*expr).clone())
    }

    pub fn type_of(&self, place: &Place) -> Option<&'a Type> {
        place.indices.iter().try_fold(&self.parameters.get(place.parameter)?.ty, |ty, _| ty.item())
    }

    pub fn item_type(&self, place: &Place) -> Option<&'a Type> {
        self.type_of(place)?.item()
    }

    /// The first place, from `place` inwards, whose type is `wanted`.
    pub fn descend(&self, place: &Place, wanted: impl Fn(&Type) -> bool) -> Option<Place> {
        if wanted(self.type_of(place)?) { Some(place.clone()) } else { self.descend(&place.each(), wanted) }
    }

    /// The parameters whose type is `wanted`.
    pub fn parameters_of(&self, wanted: impl Fn(&Type) -> bool) -> Vec<Place> {
        (0..self.parameters.len()).filter(|&position| wanted(&self.parameters[position].ty)).map(Place::of).collect()
    }

    /// The trees and linked lists in the input, or those of one `kind`.
    pub fn linked(&self, kind: Option<&Type>) -> Vec<Place> {
        let wanted = |ty: &Type| matches!(ty, Type::ListNode | Type::TreeNode) && kind.is_none_or(|kind| kind == ty);
        (0..self.parameters.len()).filter_map(|position| self.descend(&Place::of(position), wanted)).collect()
    }

    /// The list of edges that "the graph" means.
    pub fn edges(&self) -> Option<Place> {
        let mut lists = self.parameters_of(|ty| ty.depth() == 2);
        lists.retain(|list| self.is_edge_list(list));
        self.parameter("edges").filter(|named| lists.contains(named)).or_else(|| only(lists))
    }

    /// A list of rows might as well hold each node's neighbours, unless its name or its columns say otherwise.
    pub fn is_edge_list(&self, list: &Place) -> bool {
        let name = &self.parameters[list.parameter].name;
        list.indices.is_empty() && (name.starts_with("edge") || name == "roads" || self.columns(list) >= 2)
    }

    /// How many columns of the rows of `list` have names.
    pub fn columns(&self, list: &Place) -> usize {
        let is_column = |place: &Place| place.parameter == list.parameter && place.indices.len() == 2;
        self.aliases
            .iter()
            .filter(|(_, expr)| matches!(expr, Expr::Value(place) if is_column(place) && variant_of(expr).is_none()))
            .count()
    }
}

pub(super) fn only<T>(mut items: Vec<T>) -> Option<T> {
    items.pop().filter(|_| items.is_empty())
}

/// `name` without a flattened subscript.
fn stem(name: &str) -> &str {
    name.strip_suffix(['i', 'j', 'k']).filter(|stem| !stem.is_empty()).unwrap_or(name).trim_end_matches('_')
}

/// The number of the free index called `name`, before the indices of a rule are renumbered.
pub(super) fn index_id(name: &str) -> Option<u8> {
    match name.as_bytes() {
        [letter @ b'a'..=b'z'] => Some((letter - b'a' + 18) % 26),
        b"row" => Some(26),
        b"col" => Some(27),
        _ => None,
    }
}
