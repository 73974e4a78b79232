//! Settling the types that an answer's source leaves open, from a page's examples and constraints.

use super::Statement;
use super::typing::{settle, sharpen, with_leaf, with_nodes};
use crate::arguments::position_of;
use crate::case::paste::Example;
use crate::constraint::Place;
use crate::text::{pattern, same_name};
use crate::{Function, Parameter, Signature, Type, Value};

/// What source code says about a type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Nothing.
    Unknown,
    /// A type in a language whose `int` may be a long or a double, and whose `string` may be a char.
    Loose(Type),
    /// Exactly this type.
    Exact(Type),
}

/// A function, a constructor or a method whose types may be open.
#[derive(Clone, Debug)]
pub struct Sketch {
    /// Its name.
    pub name: String,
    /// The name of each parameter, and what is known of its type.
    pub parameters: Vec<(String, Hint)>,
    /// What is known of its result. A function that returns [`Type::Void`] works in place.
    pub returns: Hint,
}

/// The arguments and the result of one call in an example.
type Call<'a> = (Vec<&'a Value>, Option<&'a Value>);

impl Statement {
    /// The signature of one function, or of a constructor followed by its methods.
    ///
    /// # Errors
    /// Names a type that neither the source nor the examples settle.
    pub fn signature(&self, members: &[Sketch]) -> Result<Signature, String> {
        let examples = || self.examples.iter().flatten();
        let calls: Vec<Vec<Call>> = match members {
            [function] => vec![examples().filter_map(|example| function_call(example, function)).collect()],
            _ => members
                .iter()
                .map(|member| examples().flat_map(|example| method_calls(example, member)).collect())
                .collect(),
        };
        let mut functions = Vec::new();
        for (position, (sketch, calls)) in members.iter().zip(&calls).enumerate() {
            let is_constructor = position == 0 && members.len() > 1;
            let parameters = self.parameters(sketch, calls)?;
            let returns = if is_constructor { Type::Void } else { self.result(sketch, calls, &parameters)? };
            functions.push(Function { name: sketch.name.clone(), parameters, returns, in_place: None });
        }
        let constraints = self.problem("", assemble(&functions)?).problem.constraints;
        for (member, ((function, sketch), calls)) in functions.iter_mut().zip(members).zip(&calls).enumerate() {
            for (position, parameter) in function.parameters.iter_mut().enumerate() {
                if !matches!(sketch.parameters[position].1, Hint::Exact(_)) {
                    let place = Place { member: (members.len() > 1).then_some(member), ..Place::of(position) };
                    parameter.ty = sharpen(&parameter.ty, &place, &column(calls, position), &constraints);
                }
            }
        }
        if let [function] = &mut functions[..]
            && function.returns == Type::Void
        {
            function.in_place = Some(changed_parameter(function, &calls[0])?);
        } else if let [function] = &mut functions[..] {
            function.in_place = self.counted_list(function);
        }
        assemble(&functions)
    }

    /// Whether an example calls the method `name`, or the page writes it as a call or counts its calls.
    pub fn names_method(&self, name: &str) -> bool {
        let sketch = Sketch { name: name.to_owned(), parameters: Vec::new(), returns: Hint::Unknown };
        let names_it = |line: &String| {
            let counts_calls = line.contains("call");
            let mut words = pattern!(r"(\w+)(\()?").captures_iter(line);
            words.any(|word| same_name(&word[1], name) && (counts_calls || word.get(2).is_some()))
        };
        self.examples.iter().flatten().any(|example| !method_calls(example, &sketch).is_empty())
            || self.page.description.iter().chain(&self.page.constraints).any(names_it)
    }

    /// The list whose start every example shows, beside the count that `function` returns.
    fn counted_list(&self, function: &Function) -> Option<usize> {
        let counted = self.examples.iter().flatten().filter(|example| example.output != Some(Value::Int(0)));
        let shown: Vec<_> = counted.map(|example| Some((example, example.prefix.as_ref()?))).collect::<Option<_>>()?;
        let &(example, prefix) = shown.first().filter(|_| function.returns.is_integer())?;
        let works_in_place =
            self.page.says(pattern!(r"(?i)\bin.place\b|\b(?:modif|overwrit)\w+ (?:the )?(?:input|array|list)"));
        let fits = |&position: &usize| {
            let Parameter { name, ty } = &function.parameters[position];
            let written = example.arguments.0.get(position).and_then(|(name, _)| name.as_ref());
            let is_meant = prefix.name.as_ref().map_or(works_in_place, |it| it == name || Some(it) == written);
            is_meant && matches!(ty, Type::List(_)) && shown.iter().all(|(_, it)| ty.conform(it.items.clone()).is_ok())
        };
        (0..function.parameters.len()).find(fits)
    }

    fn parameters(&self, sketch: &Sketch, calls: &[Call]) -> Result<Vec<Parameter>, String> {
        let parameter = |(position, (name, hint)): (usize, &(String, Hint))| {
            let ty =
                settle(hint, &column(calls, position)).ok_or_else(|| open_type(&format!("the parameter {name}")))?;
            let linked = [
                (
                    Type::TreeNode,
                    pattern!(r"(?i)root|^(?:p|q|t\d|tree\d?)$"),
                    pattern!(r"(?i)binary (?:search )?tree|\bBST"),
                ),
                (Type::ListNode, pattern!(r"(?i)head|^(?:l|list)(?:\d|s|[ab])$"), pattern!(r"(?i)linked.list")),
            ];
            let named = linked.into_iter().find(|(_, names, words)| names.is_match(name) && self.page.says(words));
            let ty =
                named.filter(|_| *hint == Hint::Unknown).and_then(|(node, ..)| with_nodes(&ty, node)).unwrap_or(ty);
            Ok(Parameter { name: name.clone(), ty })
        };
        sketch.parameters.iter().enumerate().map(parameter).collect()
    }

    fn result(&self, sketch: &Sketch, calls: &[Call], parameters: &[Parameter]) -> Result<Type, String> {
        let outputs: Vec<&Value> = calls.iter().filter_map(|(_, output)| *output).collect();
        let ty = settle(&sketch.returns, &outputs);
        let returns_nothing =
            pattern!(r"(?i)return nothing|not return anything|\b(?:do (?:it|this|so)|modify\w*|rotate)\b.*\bin.place");
        let ty = match (&sketch.returns, ty) {
            (Hint::Exact(ty), _) => return Ok(ty.clone()),
            (Hint::Unknown, None) if !outputs.is_empty() && outputs.iter().all(|output| **output == Value::Null) => {
                Type::Void
            }
            (Hint::Unknown, Some(Type::List(_)))
                if self.page.says(returns_nothing) && !self.page.says(pattern!(r"(?i)\bneed\b.*\bin.place")) =>
            {
                Type::Void
            }
            (Hint::Unknown, Some(ty)) => {
                self.returned_nodes(parameters).and_then(|node| with_nodes(&ty, node)).unwrap_or(ty)
            }
            (_, ty) => ty.ok_or_else(|| open_type(&format!("the result of {}", sketch.name)))?,
        };
        // A result that might outgrow 32 bits must not be refused for it.
        Ok(if *ty.leaf() == Type::Int && !self.has_small_result() { with_leaf(&ty, Type::Long) } else { ty })
    }

    fn has_small_result(&self) -> bool {
        let promise = pattern!(
            r"(?i)\b(?:answer|result|output|product|sum)\b.*(?:32.bit|(?:less than|equal to|at most|<=) (?:2 ?\* ?10\^?9|2\^?31)\b)"
        );
        let warning =
            pattern!(r"(?i)\b(?:may|might|can|could) ?(?:not fit|exceed|overflow|be (?:too |very )?large)|64.bit");
        let says = |pattern: &regex::Regex| self.page.says_anywhere(pattern);
        self.page.says(pattern!(r"(?i)\bmodulo (?:of |by )?[(\d]"))
            || (says(promise) || self.page.says(pattern!("32.bit"))) && !says(warning)
    }

    fn returned_nodes(&self, parameters: &[Parameter]) -> Option<Type> {
        let takes_list = parameters.iter().any(|parameter| *parameter.ty.leaf() == Type::ListNode);
        if self.page.says(pattern!(
            r"(?i)\breturn (?:its|the(?: new)?) root\b|\breturn the (?:\w+ ){0,3}(?:sub)?tree(?:[.,]| after| that| rooted)"
        )) {
            return Some(Type::TreeNode);
        }
        (takes_list && !self.page.says(pattern!(r"(?i)\breturn (?:an?|the) (?:\w+ )?(?:array|matrix)")))
            .then_some(Type::ListNode)
    }
}

fn open_type(what: &str) -> String {
    format!(
        "no example shows the type of {what}; give it a type in the source, or add an example to the statement, \
         as `Input: n = 2` and `Output: 4`"
    )
}

/// Goes through the notation, which checks every name.
fn assemble(functions: &[Function]) -> Result<Signature, String> {
    functions.iter().map(Function::to_string).collect::<Vec<_>>().join("; ").parse()
}

fn function_call<'a>(example: &'a Example, function: &Sketch) -> Option<Call<'a>> {
    let written = &example.arguments.0;
    let names: Vec<&str> = written.iter().map(|(name, _)| name.as_deref().unwrap_or_default()).collect();
    let by_name =
        function.parameters.iter().map(|(name, _)| Some(&written[position_of(name, &names)?].1)).collect::<Option<_>>();
    let values = by_name.unwrap_or_else(|| written.iter().map(|(_, value)| value).collect());
    (written.len() == function.parameters.len()).then_some((values, example.output.as_ref()))
}

fn method_calls<'a>(example: &'a Example, member: &Sketch) -> Vec<Call<'a>> {
    let [(_, Value::List(names)), (_, Value::List(arguments))] = &example.arguments.0[..] else { return Vec::new() };
    let results = example.output.as_ref().and_then(Value::as_list).unwrap_or_default();
    let call = |(position, (name, arguments)): (usize, (&Value, &'a Value))| {
        same_name(name.as_str()?, &member.name)
            .then_some((arguments.as_list()?.iter().collect(), results.get(position)))
    };
    names.iter().zip(arguments).enumerate().filter_map(call).collect()
}

fn column<'a>(calls: &[Call<'a>], position: usize) -> Vec<&'a Value> {
    calls.iter().filter_map(|(arguments, _)| arguments.get(position).copied()).collect()
}

fn changed_parameter(function: &Function, calls: &[Call]) -> Result<usize, String> {
    let fits =
        |ty: &Type| calls.iter().filter_map(|(_, output)| *output).all(|output| ty.conform(output.clone()).is_ok());
    let position =
        function.parameters.iter().position(|p| p.ty.item().is_some() && p.ty != Type::String && fits(&p.ty));
    position.ok_or_else(|| format!("{} returns nothing, and no argument can hold the examples' outputs", function.name))
}
