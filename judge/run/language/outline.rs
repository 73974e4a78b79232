//! What a source file defines.

use std::ops::Range;
use std::path::PathBuf;

use judge_cases::Type;
use tree_sitter::Tree;

use super::syntax::without_prose;
use crate::run::order::Order;

/// What a language's parser found in a file, even one with syntax errors.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// Functions, methods and constructors, in source order, without `main` and tests.
    pub callables: Vec<Callable>,
    /// Whether it does something when it is run: it has a `main`, or its top level reads, prints or calls.
    pub is_program: bool,
    /// Whether it is a program that reads standard input, and so more than functions with their tests.
    pub reads_input: bool,
    /// Paths, relative to the file's folder, that it may import or include. Those that exist are its helpers.
    pub imports: Vec<PathBuf>,
    /// Whether the parser met something that it could not read.
    pub has_syntax_errors: bool,
    /// Something to tell the user if the answer fails.
    pub caveat: Option<String>,
    /// Something to tell the user if no function fits.
    pub slip: Option<&'static str>,
    /// The file with its comments and the contents of its strings blanked out.
    pub code: String,
}

impl Outline {
    /// What can be said of `text` in any language, from its syntax tree.
    pub fn of(tree: &Tree, text: &str) -> Outline {
        let root = tree.root_node();
        Outline { has_syntax_errors: root.has_error(), code: without_prose(root, text), ..Outline::default() }
    }
}

/// A function, a method or a constructor.
#[derive(Clone, Debug, Default)]
pub struct Callable {
    /// Its class, with any enclosing ones (`Outer.Solution`); none for a free function.
    pub owner: Option<String>,
    /// Its name as written. A constructor has its class's own name.
    pub name: String,
    /// The arguments as the problem sees them: no `self`, and none of C's sizes.
    pub parameters: Vec<Declared>,
    /// What it returns; the name is empty.
    pub returns: Declared,
    pub is_constructor: bool,
    /// Whether it is called without an object.
    pub is_static: bool,
    /// Whether the language, or its convention, marks it as internal.
    pub is_private: bool,
    /// The line of its definition, from 1.
    pub line: usize,
    /// The bytes of its body.
    pub body: Range<usize>,
    /// The order in which it is given the problem's arguments.
    pub order: Order,
}

impl Callable {
    /// Whether its one parameter is called `name`.
    pub fn takes_only(&self, name: &str) -> bool {
        matches!(&self.parameters[..], [only] if only.name == name)
    }

    /// The name that reports show and `--entry` takes.
    pub fn label(&self) -> String {
        match &self.owner {
            Some(owner) => format!("{owner}.{}", self.name),
            None => self.name.clone(),
        }
    }
}

/// A parameter or a result, as the source declares it.
#[derive(Clone, Debug, Default)]
pub struct Declared {
    pub name: String,
    /// The type's own text; empty if there is none.
    pub written: String,
    /// What that means, where the text determines it. Python's `int` and JavaScript's `number` are `Int`.
    pub ty: Option<Type>,
    /// Whether a call may leave it out.
    pub optional: bool,
}

/// The part of a file that is judged.
#[derive(Clone, Debug)]
pub enum Entry {
    /// A function, or a method of a new object for each case.
    Function(Callable),
    /// A design problem's class, or a pair of functions.
    Class {
        /// Its name, as in [`Callable::owner`]; empty for a pair of free functions.
        owner: String,
        /// The constructor, unless the class has only the implicit one.
        constructor: Option<Callable>,
        /// One for each of the problem's methods, in the problem's order.
        methods: Vec<Callable>,
    },
    /// The whole file, reading standard input.
    Program,
}

impl Entry {
    pub fn order(&self) -> Order {
        if let Entry::Function(callable) = self { callable.order.clone() } else { Order::default() }
    }

    /// Its class, as in [`Callable::owner`].
    pub fn owner(&self) -> Option<&str> {
        match self {
            Entry::Function(callable) => callable.owner.as_deref(),
            Entry::Class { owner, .. } => Some(owner.as_str()).filter(|owner| !owner.is_empty()),
            Entry::Program => None,
        }
    }

    /// The line where it starts, from 1.
    pub fn line(&self) -> usize {
        match self {
            Entry::Function(callable) => callable.line,
            Entry::Class { constructor, methods, .. } => {
                constructor.iter().chain(methods).map(|callable| callable.line).min().unwrap_or(1)
            }
            Entry::Program => 1,
        }
    }

    /// The name that reports show.
    pub fn label(&self) -> String {
        match self {
            Entry::Function(callable) => callable.label(),
            Entry::Class { owner, methods, .. } if owner.is_empty() => methods[0].label(),
            Entry::Class { owner, .. } => owner.clone(),
            Entry::Program => "main".to_owned(),
        }
    }
}
