//! What an answer is called with, and what it gives back.

use crate::{Type, Value};

/// A named argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// The name that statements and constraints use.
    pub name: String,
    /// Its type.
    pub ty: Type,
}

/// A function or a method.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    /// Its name, in camelCase.
    pub name: String,
    /// Its arguments, in order.
    pub parameters: Vec<Parameter>,
    /// What it returns.
    pub returns: Type,
    /// The position of the argument that holds the result afterwards, when it works in place. If it also returns an
    /// integer, the result is that many items from the argument's start.
    pub in_place: Option<usize>,
}

impl Function {
    /// The type of the result, whether it is returned or left in an argument.
    pub fn output(&self) -> &Type {
        self.in_place.map_or(&self.returns, |position| &self.parameters[position].ty)
    }

    /// The position of the list whose first items are the result, if what it returns is their number.
    pub fn prefix(&self) -> Option<usize> {
        self.in_place.filter(|_| self.returns.is_integer())
    }
}

/// A class that is built once and then called several times.
///
/// Its input is two lists, as on LeetCode: the names, starting with the class's own, and each call's arguments.
/// Its output has one item per call, null for the constructor and for a method that returns nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    /// The constructor, named after the class.
    pub constructor: Function,
    /// The methods.
    pub methods: Vec<Function>,
}

impl Design {
    /// The constructor, then the methods.
    pub fn members(&self) -> impl Iterator<Item = &Function> {
        std::iter::once(&self.constructor).chain(&self.methods)
    }

    /// The constructor or the method called `name`.
    pub fn member(&self, name: &str) -> Option<&Function> {
        self.members().find(|member| member.name == name)
    }

    /// Each call of a conformed `input`, with its arguments.
    pub fn calls<'a>(&'a self, input: &'a [Value]) -> impl Iterator<Item = (&'a Function, &'a [Value])> {
        let list = |position: usize| input.get(position).and_then(Value::as_list).unwrap_or_default();
        list(0).iter().zip(list(1)).filter_map(|(name, args)| Some((self.member(name.as_str()?)?, args.as_list()?)))
    }

    fn conform_input(&self, input: Vec<Value>) -> Result<Vec<Value>, String> {
        let Ok([Value::List(names), Value::List(arguments)]) = <[Value; 2]>::try_from(input) else {
            return Err("the input must be two lists: the calls, then their arguments".into());
        };
        if names.len() != arguments.len() {
            return Err(format!("there are {} calls but {} argument lists", names.len(), arguments.len()));
        }
        let class = &self.constructor.name;
        if names.is_empty() || names.iter().enumerate().any(|(i, name)| (name.as_str() == Some(class)) != (i == 0)) {
            return Err(format!("the first call, and no other, must be {class}"));
        }
        let conform_call = |(name, args): (&Value, Value)| {
            let member = name.as_str().and_then(|name| self.member(name));
            let member = member.ok_or_else(|| format!("{class} has no method {name}"))?;
            match args {
                Value::List(args) if member.parameters.is_empty() && args == [Value::Null] => {
                    Ok(Value::List(Vec::new()))
                }
                Value::List(args) => conform_arguments(member, args).map(Value::List),
                Value::Null => conform_arguments(member, Vec::new()).map(Value::List),
                other => Err(format!("the arguments of {name} must be a list, not {other}")),
            }
        };
        let arguments = names.iter().zip(arguments).map(conform_call).collect::<Result<Value, String>>()?;
        Ok(vec![Value::List(names), arguments])
    }

    fn conform_output(&self, input: &[Value], output: Value) -> Result<Value, String> {
        let calls = self.calls(input).count();
        match output {
            Value::List(results) if results.len() == calls => {
                let conform = |((member, _), result): ((&Function, _), Value)| match member.returns {
                    Type::Void => Ok(Value::Null),
                    ref ty => ty.conform_result(result).map_err(|cause| format!("{}: {cause}", member.name)),
                };
                self.calls(input).zip(results).map(conform).collect()
            }
            _ => Err(format!("the output must be a list of {calls} results, one for each call")),
        }
    }
}

/// The shape of a problem's answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Signature {
    /// One call of one function.
    Function(Function),
    /// A class and a sequence of calls.
    Design(Design),
}

impl Signature {
    /// The signature of whole programs that are given their input as it is.
    pub fn plain_text() -> Signature {
        let parameters = vec![Parameter { name: "stdin".into(), ty: Type::String }];
        Signature::Function(Function { name: "main".into(), parameters, returns: Type::String, in_place: None })
    }

    /// Whether it is `main(stdin: string) -> string`: a whole program's input and output as they are.
    pub fn is_plain_text(&self) -> bool {
        let Signature::Function(Function { name, parameters, returns: Type::String, .. }) = self else { return false };
        name == "main" && matches!(parameters[..], [Parameter { ty: Type::String, .. }])
    }

    /// The function's name, or the class's.
    pub fn name(&self) -> &str {
        match self {
            Signature::Function(function) => &function.name,
            Signature::Design(design) => &design.constructor.name,
        }
    }

    /// The function, or the constructor and then the methods.
    pub fn members(&self) -> impl Iterator<Item = &Function> {
        let (first, methods) = match self {
            Signature::Function(function) => (function, &[][..]),
            Signature::Design(design) => (&design.constructor, &design.methods[..]),
        };
        std::iter::once(first).chain(methods)
    }

    /// The names of an input's values, in order.
    pub fn input_names(&self) -> Vec<&str> {
        match self {
            Signature::Function(function) => function.parameters.iter().map(|p| p.name.as_str()).collect(),
            Signature::Design(_) => vec!["calls", "arguments"],
        }
    }

    /// Writes an input as people do: `x = 2, y = 2`.
    pub fn describe(&self, input: &[Value]) -> String {
        let named = self.input_names().into_iter().zip(input).map(|(name, value)| format!("{name} = {value}"));
        named.collect::<Vec<_>>().join(", ")
    }

    /// Reads each value of `input` as its parameter's type.
    ///
    /// # Errors
    /// Names the argument that is missing or does not fit.
    pub fn conform_input(&self, input: Vec<Value>) -> Result<Vec<Value>, String> {
        match self {
            Signature::Function(function) => conform_arguments(function, input),
            Signature::Design(design) => design.conform_input(input),
        }
    }

    /// Reads `output` as the result of a call with the conformed `input`.
    ///
    /// # Errors
    /// Names the part that does not fit.
    pub fn conform_output(&self, input: &[Value], output: Value) -> Result<Value, String> {
        match self {
            Signature::Function(function) => function.output().conform_result(output),
            Signature::Design(design) => design.conform_output(input, output),
        }
    }
}

fn conform_arguments(function: &Function, values: Vec<Value>) -> Result<Vec<Value>, String> {
    let Function { name, parameters, .. } = function;
    if values.len() != parameters.len() {
        let names: Vec<&str> = parameters.iter().map(|p| p.name.as_str()).collect();
        let plural = if names.len() == 1 { "" } else { "s" };
        return Err(format!(
            "{name} takes {} argument{plural} ({}), not {}",
            names.len(),
            names.join(", "),
            values.len()
        ));
    }
    let conform = |(p, value): (&Parameter, Value)| p.ty.conform(value).map_err(|cause| format!("{}: {cause}", p.name));
    parameters.iter().zip(values).map(conform).collect()
}
