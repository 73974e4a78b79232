//! Passes the arguments of a function that declares them in another order than its problem does.

use judge_cases::{Function, Signature};

/// Each further parameter multiplies the orders to try.
const MOST_PARAMETERS: usize = 4;

/// For each of an answer's parameters, its position among the problem's; empty for the problem's own order.
#[derive(Clone, Debug, Default)]
pub struct Order(Vec<usize>);

impl Order {
    /// The other orders of `function`'s parameters. Those of one type keep theirs, or a mix-up would pass as a choice.
    pub fn others(function: &Function) -> Vec<Order> {
        let (parameters, count) = (&function.parameters, function.parameters.len());
        let extend = |start: Vec<usize>| {
            let is_next = |&at: &usize| {
                !start.contains(&at) && (0..at).all(|it| start.contains(&it) || parameters[it].ty != parameters[at].ty)
            };
            Vec::from_iter((0..count).filter(is_next).map(|at| [&start[..], &[at]].concat()))
        };
        let empty = Vec::from_iter((count <= MOST_PARAMETERS).then(Vec::new));
        let all = (0..count).fold(empty, |starts, _| starts.into_iter().flat_map(extend).collect());
        all.into_iter().filter(|order| !order.is_sorted()).map(Order).collect()
    }

    pub fn is_usual(&self) -> bool {
        self.0.is_empty()
    }

    /// `items`, one for each of the problem's parameters, as the answer takes them.
    pub fn arrange<T: Clone>(&self, items: &[T]) -> Vec<T> {
        if self.is_usual() { items.to_vec() } else { self.0.iter().map(|&at| items[at].clone()).collect() }
    }

    pub fn of_function(&self, function: &Function) -> Function {
        let in_place = function.in_place.map(|due| self.0.iter().position(|&at| at == due).unwrap_or(due));
        Function { parameters: self.arrange(&function.parameters), in_place, ..function.clone() }
    }

    pub fn of_signature(&self, signature: Signature) -> Signature {
        match signature {
            Signature::Function(function) => Signature::Function(self.of_function(&function)),
            design => design,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_parameters_of_different_types_change_places() {
        let others = |text: &str| {
            let Ok(Signature::Function(function)) = text.parse() else { panic!("{text}") };
            let names = |order: &Order| order.of_function(&function).parameters.into_iter().map(|it| it.name).collect();
            Order::others(&function).iter().map(names).collect::<Vec<String>>()
        };
        assert_eq!(others("f(a: int[], b: int, c: int) -> int"), ["bac", "bca"]);
        assert!(others("f(a: int, b: int) -> int").is_empty());
    }
}
