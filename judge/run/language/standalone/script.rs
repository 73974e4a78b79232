//! What a stand-alone program calls, in no language.

use std::path::Path;

use anyhow::{Context, ensure};
use heck::ToLowerCamelCase;
use judge_cases::{Case, Signature, Type, Value};

use super::{ApiTable, Argument, Form, NodeTable};
use crate::run::language::signature::{Member, members};
use crate::run::language::syntax::words;
use crate::run::language::{Build, Entry};

/// More values than this are not all written as literals: a Java method holds 64 KB, and other compilers grow slow.
const MOST_LITERALS: usize = 1000;

/// Recursion over a number or a length up to this fits in the usual stack of every language.
const SHALLOW: u64 = 1000;

pub struct Script<'a> {
    pub build: &'a Build<'a>,
    /// Where the program goes.
    pub path: &'a Path,
    /// In order; none for a whole program.
    pub scenes: Vec<Scene<'a>>,
    pub api: Option<ApiTable<'a>>,
    /// Whether its input is so large that recursion over it may need a larger stack.
    pub may_be_deep: bool,
    is_large: bool,
    /// More than any right output has, so that showing a cycle comes to an end.
    pub(super) most_nodes: usize,
}

/// The calls of one case.
pub struct Scene<'a> {
    pub nodes: Option<NodeTable>,
    pub calls: Vec<Call<'a>>,
}

pub struct Call<'a> {
    pub member: Member<'a>,
    /// The variable of the object that it makes, or that it is a method of.
    pub object: Option<String>,
    /// Whether that object is yet to be made, without arguments.
    pub needs_object: bool,
    pub arguments: Vec<Argument>,
    pub output: Output,
    /// The type of that output.
    pub ty: Type,
    pub expected: String,
    /// What sets its variables apart from those of the scene's other calls.
    pub suffix: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    /// A new object.
    Object,
    Nothing,
    Returned,
    /// What it returns is for the next call, in [`Call::KEPT`].
    Kept,
    /// The argument at this position.
    Changed(usize),
    /// As many of that argument's first items as it returns.
    Prefix(usize),
    /// This node of the table, and what hangs from it.
    Watched(usize),
}

impl Call<'_> {
    pub const KEPT: &'static str = "encoded";

    /// The variable for what it returns.
    pub fn result(&self) -> String {
        if self.output == Output::Kept { Call::KEPT.to_owned() } else { format!("result{}", self.suffix) }
    }

    /// Whether the function is given the API, and returns the one to call.
    pub fn is_curried(&self) -> bool {
        self.member.presentation.api().is_some_and(|api| self.member.own.takes_only(&api.name))
    }
}

impl<'a> Script<'a> {
    /// `stored` is the problem's own signature, which the inputs of `cases` have.
    pub fn new(build: &'a Build<'a>, stored: &Signature, cases: &[Case], path: &'a Path) -> anyhow::Result<Self> {
        let values: usize = cases.iter().flat_map(|case| &case.input).map(weight).sum();
        let expected: usize = cases.iter().flat_map(|case| &case.expected).map(weight).sum();
        let (is_large, most_nodes) = (values > MOST_LITERALS, 2 * values.max(expected) + 10);
        let size = |value: &Value| value.as_int().map_or(value.elements() as u64, i64::unsigned_abs);
        let may_be_deep = cases.iter().flat_map(|case| &case.input).any(|value| size(value) > SHALLOW);
        let mut script = Script { build, path, scenes: Vec::new(), api: None, may_be_deep, is_large, most_nodes };
        if let Entry::Program = build.entry {
            ensure!(cases.len() == 1, "a whole program reads one input, so give only one");
            return Ok(script);
        }
        ensure!(
            build.special_nodes().is_none() || !build.presentation.takes_nodes(),
            "the output of this problem is made of `Node` objects, which only the judge can read back"
        );
        for case in cases {
            let scene = script.scene(stored, case)?;
            script.scenes.push(scene);
        }
        Ok(script)
    }

    pub fn extension(&self) -> &str {
        self.path.extension().and_then(|extension| extension.to_str()).unwrap_or_default()
    }

    pub fn calls(&self) -> impl Iterator<Item = &Call<'a>> {
        self.scenes.iter().flat_map(|scene| &scene.calls)
    }

    fn scene(&mut self, stored: &Signature, Case { input, expected, .. }: &Case) -> anyhow::Result<Scene<'a>> {
        let (presentation, members) = (self.build.presentation, members(self.build));
        let function = match stored {
            Signature::Function(function) => function,
            Signature::Design(design) => {
                let results = expected.as_ref().and_then(Value::as_list).unwrap_or_default();
                let call = |(position, (called, values)): (usize, (&judge_cases::Function, &[Value]))| {
                    let method = design.methods.iter().position(|method| method.name == called.name);
                    let member = members[method.map_or(0, |method| method + 1)];
                    let call = self.call(member, values, results.get(position), format!("{position}"));
                    if position == 0 { Call { output: Output::Object, ..call } } else { call }
                };
                return Ok(Scene { nodes: None, calls: design.calls(input).enumerate().map(call).collect() });
            }
        };
        let given = presentation.give(stored, input);
        let mut given = given.iter();
        let nodes = presentation.class().and_then(|class| NodeTable::read(given.next()?, class));
        if let Some(api) = presentation.api() {
            let table = given.next().and_then(|table| ApiTable::read(table, api)).context("the API has no table")?;
            let is_the_same = self.api.as_ref().is_none_or(|earlier| *earlier == table);
            ensure!(is_the_same, "{} would have to know several inputs, so give only one", api.name);
            self.api = Some(table);
        }
        let (values, expected) = (given.as_slice(), expected.as_ref());
        if let Some(pair) = presentation.pair() {
            return Ok(Scene { nodes, calls: self.pair(&members, values, expected, pair.shares_object) });
        }
        let mut call = self.call(members[0], values, expected, String::new());
        if let Some(class) = presentation.class().filter(|_| presentation.takes_nodes()) {
            call.ty = if class.name() == "ListNode" { Type::ListNode } else { Type::TreeNode };
            if let Some(node) = nodes.as_ref().and_then(|nodes| nodes.watched).filter(|_| function.in_place.is_some()) {
                call.output = Output::Watched(node);
            } else if expected.is_some() && *function.output() != call.ty {
                let is_position = presentation.lines().iter().any(|line| line.contains("the position of a node"));
                call.expected =
                    format!("the node {} {}", if is_position { "at position" } else { "with" }, call.expected);
            }
        }
        Ok(Scene { nodes, calls: vec![call] })
    }

    fn pair(&self, members: &[Member<'a>], values: &[Value], expected: Option<&Value>, shares: bool) -> Vec<Call<'a>> {
        let there = Call { output: Output::Kept, ..self.call(members[1], values, None, String::new()) };
        let mut back = self.call(members[2], &[Value::Null], expected, String::new());
        back.arguments[0] = Argument { name: Call::KEPT.to_owned(), form: Form::Kept, ..back.arguments[0].clone() };
        back.needs_object &= !shares || !there.needs_object;
        if !shares {
            back.object = back.object.map(|name| name + "2");
        }
        vec![there, back]
    }

    /// A design problem's calls are numbered by their `suffix`, and have their scalars inline.
    fn call(&self, member: Member<'a>, values: &[Value], expected: Option<&Value>, suffix: String) -> Call<'a> {
        let Member { own, function, presentation, takes_intervals } = member;
        let is_design = !suffix.is_empty();
        let owner = self.build.entry.owner().filter(|_| !own.is_static || own.is_constructor);
        let object = owner.map(|owner| self.unused(owner.rsplit('.').next().unwrap_or(owner).to_lower_camel_case()));
        let is_curried = presentation.api().is_some_and(|api| own.takes_only(&api.name));
        let argument = |(position, (parameter, value)): (usize, (&judge_cases::Parameter, &Value))| {
            let declared = own.parameters.get(position).filter(|_| !is_curried).cloned().unwrap_or_default();
            let is_named = words(&declared.name).eq([&*declared.name]) && declared.name != "_";
            let name = if is_named { declared.name.clone() } else { format!("argument{}", position + 1) };
            let is_taken =
                [&*own.name, "result", "nodes", Call::KEPT].contains(&&*name) || Some(&name) == object.as_ref();
            let name = if is_design {
                format!("{name}_{suffix}")
            } else if is_taken {
                name + "_"
            } else {
                name
            };
            let form = match &parameter.ty {
                ty if member.is_node(ty) => Form::Node(value.as_int().and_then(|node| node.try_into().ok())),
                ty if takes_intervals && ty.to_string() == "int[][]" => Form::Intervals,
                _ if is_design && value.as_list().is_none() && !declared.written.contains(['&', '[']) => Form::Inline,
                _ => Form::Variable,
            };
            Argument { name, declared, ty: parameter.ty.clone(), value: value.clone(), form, is_large: self.is_large }
        };
        let arguments = function.parameters.iter().zip(values).enumerate().map(argument).collect();
        let output = match (function.prefix(), function.in_place) {
            (Some(position), _) => Output::Prefix(position),
            (_, Some(position)) => Output::Changed(position),
            _ if function.returns == Type::Void => Output::Nothing,
            _ => Output::Returned,
        };
        let expected = expected.map_or("an output that is not known".to_owned(), Value::to_string);
        let needs_object = object.is_some() && !is_design;
        Call { member, object, needs_object, arguments, output, ty: function.output().clone(), expected, suffix }
    }

    /// A name for an object that is no keyword, and hides none of the answer's names.
    fn unused(&self, name: String) -> String {
        let is_free = name == "solution" || name.contains(char::is_uppercase) || name == "codec";
        let is_own = Some(&*name) == self.build.entry.owner();
        if is_free && !is_own { name } else { "instance".to_owned() }
    }
}

/// How many literals `value` takes. A string is one, however long.
fn weight(value: &Value) -> usize {
    1 + value.as_list().map_or(0, |items| items.iter().map(weight).sum())
}
