//! How stored arguments are shown to an answer, and how its result is read back.
//!
//! A problem stores only plain values: a graph is `int[][]`, and a list with a cycle is a list and a position. Its
//! presentation turns them into what a driver is sent. `docs/arguments.md` has the lines, and `docs/architecture.md`
//! the layout of a table of nodes.

mod api;
mod class;
mod give;
mod parse;
mod read;
pub(crate) mod spelling;
mod table;

pub use api::Api;
pub use class::{Link, NodeClass};

use crate::{Design, Function, Parameter, Signature, Type};

/// What differs between a problem's stored values and what its answers see. By default nothing does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Presentation {
    lines: Vec<String>,
    /// For each stored argument; empty if there are no lines.
    arguments: Vec<Given>,
    result: Taken,
    /// The arguments whose nodes must be as they were after the call.
    unchanged: Vec<usize>,
    class: Option<NodeClass>,
    pair: Option<Pair>,
    api: Option<Api>,
}

/// A structure of nodes, and how it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    List,
    Tree,
    /// In level order, with a null after the root and after each node's children.
    NaryTree,
    /// The neighbours of the nodes 1, 2, 3…
    Graph,
    /// Pairs of a value and the position that `random` points at, or -1.
    RandomList,
    /// The rows of a tree, as its `next` pointers join them.
    Rows,
}

/// What becomes of one stored argument.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Given {
    form: Form,
    is_hidden: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Form {
    #[default]
    Plain,
    Nodes(Shape),
    /// A list whose last node points at the position that this other argument holds.
    Looping(usize),
    /// A list that goes on into this other one.
    EndingIn(usize),
    /// The first node with this value in this other argument.
    NodeOf(usize),
    /// Pairs, which an answer may take as objects with `start` and `end`.
    Intervals,
}

/// How the result becomes the stored output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Taken {
    #[default]
    Plain,
    Nodes(Shape),
    /// Made of new nodes only.
    Copy(Shape),
    /// A node of this argument: its value, or what hangs from it.
    NodeOf(usize),
    /// The position of a node in this argument, or -1.
    PositionIn(usize),
}

/// A function whose result a second one must turn back into the output.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pair {
    /// The second function's name.
    pub decoder: String,
    /// Whether both are called on one object.
    pub shares_object: bool,
}

impl Presentation {
    /// The lines that it was read from.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// Whether a driver is sent anything but the stored values.
    pub fn changes_values(&self) -> bool {
        self.class.is_some() || self.api.is_some() || self.arguments.iter().any(|given| given.is_hidden)
    }

    /// The class of every node that an answer is given or returns, if plain lists and trees will not do.
    pub fn class(&self) -> Option<&NodeClass> {
        self.class.as_ref()
    }

    /// The second function, if there is one.
    pub fn pair(&self) -> Option<&Pair> {
        self.pair.as_ref()
    }

    /// The function that the judge supplies, if there is one.
    pub fn api(&self) -> Option<&Api> {
        self.api.as_ref()
    }

    /// Whether an answer may take its lists of pairs as objects with `start` and `end`.
    pub fn allows_intervals(&self) -> bool {
        self.arguments.iter().any(|given| given.form == Form::Intervals)
    }

    /// The signature that answers have. A node of [`Presentation::class`] has the type `ListNode` in it, and a pair of
    /// functions is a class `Codec`.
    pub fn visible(&self, stored: &Signature) -> Signature {
        let Some(function) = self.function(stored) else { return stored.clone() };
        let function = self.retyped(function, &Type::ListNode);
        let Some(Pair { decoder, .. }) = &self.pair else { return Signature::Function(function) };
        let data = Parameter { name: "data".to_owned(), ty: Type::String };
        let second = Function { name: decoder.clone(), parameters: vec![data], ..function.clone() };
        let constructor =
            Function { name: "Codec".to_owned(), parameters: Vec::new(), returns: Type::Void, in_place: None };
        Signature::Design(Design { constructor, methods: vec![Function { returns: Type::String, ..function }, second] })
    }

    /// The types of what [`Presentation::give`] makes: the table of nodes, the API's table, then the visible arguments.
    pub fn sent(&self, stored: &Signature) -> Signature {
        let Some(function) = self.function(stored) else { return stored.clone() };
        let mut function = self.retyped(function, &Type::Int);
        let tables = [("judge_nodes", self.class.is_some()), ("judge_api", self.api.is_some())];
        let tables = tables.into_iter().filter(|(_, is_sent)| *is_sent);
        let tables = tables.map(|(name, _)| Parameter { name: name.to_owned(), ty: Type::list(Type::Long) });
        let visible = function.parameters.len();
        function.parameters.splice(0..0, tables);
        function.in_place = function.in_place.map(|position| position + function.parameters.len() - visible);
        Signature::Function(function)
    }

    /// Whether the driver replies with a table of nodes.
    pub fn takes_nodes(&self) -> bool {
        self.result != Taken::Plain
    }

    fn function<'a>(&self, stored: &'a Signature) -> Option<&'a Function> {
        match stored {
            Signature::Function(function) if !self.lines.is_empty() => Some(function),
            _ => None,
        }
    }

    /// `function` without its hidden arguments, and with the type `node` wherever there is one.
    fn retyped(&self, function: &Function, node: &Type) -> Function {
        let shown = || function.parameters.iter().zip(&self.arguments).filter(|(_, given)| !given.is_hidden);
        let retype = |(parameter, given): (&Parameter, &Given)| match given.form {
            Form::Plain | Form::Intervals => parameter.clone(),
            Form::Nodes(Shape::Graph) if function.parameters.len() == 1 => {
                Parameter { name: "node".to_owned(), ty: node.clone() }
            }
            _ => Parameter { name: parameter.name.clone(), ty: node.clone() },
        };
        let (returns, in_place) = match function.in_place {
            Some(_) if self.takes_nodes() => (Type::Void, None),
            None if self.takes_nodes() => (node.clone(), None),
            changed => {
                let name = changed.map(|position| &function.parameters[position].name);
                (function.returns.clone(), shown().position(|(parameter, _)| Some(&parameter.name) == name))
            }
        };
        Function { name: function.name.clone(), parameters: shown().map(retype).collect(), returns, in_place }
    }

    /// The arguments whose nodes the driver reports after the call.
    fn watched(&self, function: &Function) -> Vec<usize> {
        let changed = function.in_place.iter().chain(&self.unchanged);
        changed.copied().filter(|_| self.takes_nodes()).collect()
    }
}
