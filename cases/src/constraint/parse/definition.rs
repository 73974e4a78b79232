//! Finding the names that lines define, in whatever order: `n == nums.length`, `edges[i] = [ui, vi]`.

use super::arithmetic::UNKNOWN;
use super::finish::first_of_each;
use super::simplify::{remainder_is, unwrap_step};
use super::{Parser, Scope, Token, variant};
use crate::Signature;
use crate::constraint::{Expr, Index, Operator, Relation, Rule};

/// Each pass can build on the names that the one before defined.
const PASSES: usize = 3;

/// The scope of `lines`, and for each line the rules that its definitions imply.
pub(super) fn collect<'a>(lines: &[Option<Vec<Token>>], signature: &'a Signature) -> (Scope<'a>, Vec<Vec<Rule>>) {
    let mut scope = Scope::new(signature);
    let mut implied = vec![Vec::new(); lines.len()];
    for tokens in lines.iter().flatten() {
        let Some((list, names)) = Parser::new(tokens, &scope, 0).tuple() else { continue };
        let columns = (0..).zip(names).map(|(i, name)| (name.to_owned(), Expr::Value(list.at(Index::At(i)))));
        for alias in columns.collect::<Vec<_>>() {
            if scope.parameters.iter().all(|parameter| parameter.name != alias.0) {
                scope.define(alias);
            }
        }
    }
    lines.iter().flatten().for_each(|tokens| variant::define(tokens, &mut scope));
    for _ in 0..PASSES {
        let before = scope.aliases.len();
        for (tokens, implied) in lines.iter().zip(&mut implied) {
            while let Some((name, expr)) = tokens.as_ref().and_then(|tokens| equation(tokens, &scope))
                && scope.define((name, expr.clone()))
            {
                // `nums.length == 2 * n` also says that the length is even.
                if let Expr::Binary(whole, Operator::Divide, parts) = expr {
                    implied.push(remainder_is(*whole, *parts, 0));
                }
            }
        }
        if scope.aliases.len() == before {
            break;
        }
    }
    (scope, implied)
}

/// An unknown name that the line equates with something known.
fn equation(tokens: &[Token], scope: &Scope) -> Option<(String, Expr)> {
    let mut parser = Parser::new(tokens, scope, 0);
    parser.unknown = Some(Vec::new());
    let rules = parser.whole(Parser::line)?;
    let unknown = parser.unknown?;
    let (position, expr) = rules.iter().find_map(|rule| match rule {
        Rule::Compare(a, Relation::Equal, b) => solve(a, b, scope).or_else(|| solve(b, a, scope)),
        _ => None,
    })?;
    let name = *unknown.get(position)?;
    // In `n == grid[i].length` n is one number, while in `ki == rows[i].length` it is one for each row.
    let is_single = matches!(expr, Expr::Length(_)) && !(name.len() > 1 && name.ends_with(['i', 'j']));
    Some((name.to_owned(), if is_single { first_of_each(expr) } else { expr }))
}

fn solve(side: &Expr, other: &Expr, scope: &Scope) -> Option<(usize, Expr)> {
    match side {
        Expr::Value(place) if scope.type_of(place).is_none() => {
            // Every use of a name copies its meaning, so meanings must stay small.
            let (mut is_known, mut places) = (true, 0);
            other.visit(false, &mut |place, _| {
                is_known &= scope.type_of(place).is_some();
                places += 1;
            });
            (is_known && places <= 4).then(|| (UNKNOWN - place.parameter, other.clone()))
        }
        _ => unwrap_step(side, other).and_then(|(side, other)| solve(&side, &other, scope)),
    }
}
