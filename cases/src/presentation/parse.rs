//! The lines of `present`.

use super::api::Meaning;
use super::{Api, Form, Given, Link, NodeClass, Pair, Presentation, Shape, Taken};
use crate::{Function, Signature, Type};

/// Far more than a search by halves needs, and few enough to stop a scan at once.
const USUAL_CALLS: u32 = 1_000_000;

/// A shape, and the type that it is stored as.
type Stored = (Shape, &'static str);

/// What can be said of an argument and of `output` alike, the stored type of each, and the links that it takes.
const SHAPES: [(&str, [Stored; 2], &[Link]); 5] = [
    ("is a graph", [(Shape::Graph, "int[][]"); 2], &[Link::Neighbors]),
    ("is an N-ary tree", [(Shape::NaryTree, "TreeNode"); 2], &[Link::Children]),
    ("has random pointers", [(Shape::RandomList, "int[][]"); 2], &[Link::Next, Link::Random]),
    (
        "has next pointers",
        [(Shape::Tree, "TreeNode"), (Shape::Rows, "int[][]")],
        &[Link::Left, Link::Right, Link::Next],
    ),
    ("has parent pointers", [(Shape::Tree, "TreeNode"); 2], &[Link::Left, Link::Right, Link::Parent]),
];

impl Presentation {
    /// Reads `lines` about the arguments and the output of `stored`.
    ///
    /// # Errors
    /// Names the line, and what is wrong with it.
    pub fn parse(lines: &[String], stored: &Signature) -> Result<Presentation, String> {
        let function = match stored {
            _ if lines.is_empty() => return Ok(Presentation::default()),
            Signature::Function(function) => function,
            Signature::Design(_) => return Err("`present` is for a function, and this is a class".to_owned()),
        };
        let arguments = vec![Given::default(); function.parameters.len()];
        let presentation = Presentation { lines: lines.to_vec(), arguments, ..Presentation::default() };
        let (links, tells_nodes_apart, copied, most_calls) = Default::default();
        let mut reader = Reader { function, presentation, links, tells_nodes_apart, copied, most_calls };
        for line in lines {
            reader.line(line).map_err(|cause| format!("`{line}` cannot be used: {cause}"))?;
        }
        reader.finish()
    }
}

struct Reader<'a> {
    function: &'a Function,
    presentation: Presentation,
    links: Vec<Link>,
    tells_nodes_apart: bool,
    /// The argument that the output is a copy of, whose shape a later line may give.
    copied: Option<usize>,
    most_calls: Option<u32>,
}

impl Reader<'_> {
    fn line(&mut self, line: &str) -> Result<(), String> {
        if let Some((call, meaning)) = line.split_once(") is ") {
            return self.api(call, meaning);
        }
        let words: Vec<&str> = line.split_whitespace().collect();
        let said = words.get(1..).unwrap_or_default().join(" ");
        if let Some((_, [given, taken], links)) = SHAPES.iter().find(|(text, ..)| text.eq_ignore_ascii_case(&said)) {
            self.links.extend(*links);
            if words[0] == "output" {
                return self.take(Taken::Nodes(taken.0), &[taken.1]);
            }
            return self.give(words[0], &[given.1], Form::Nodes(given.0));
        }
        match words[..] {
            ["output", "is", "a", "copy", "of", name] => self.copied = Some(self.structure(name)?),
            ["output", "is", "a", "node", "of", name] => {
                let whole = self.structure(name)?;
                self.take(Taken::NodeOf(whole), &["int", "int[]", &self.function.parameters[whole].ty.to_string()])?;
            }
            ["output", "is", "the", "position", "of", "a", "node", "of", name] => {
                let whole = self.structure(name)?;
                self.take(Taken::PositionIn(whole), &["int"])?;
            }
            ["output", "is", "read", "back", "by", decoder, ref rest @ ..]
                if matches!(rest, [] | ["on", "the", "same", "object"]) =>
            {
                let decoder = format!("{decoder}()").parse::<Signature>()?.name().to_owned();
                self.presentation.pair = Some(Pair { decoder, shares_object: !rest.is_empty() });
            }
            [name, "loops", "back", "to", position] => {
                let position = self.hide(position, &["int"])?;
                self.give(name, &["ListNode"], Form::Looping(position))?;
            }
            [first, "and", second, "end", "in", tail] => {
                self.give(tail, &["ListNode"], Form::Nodes(Shape::List))?;
                let tail = Form::EndingIn(self.hide(tail, &["ListNode"])?);
                [first, second].into_iter().try_for_each(|name| self.give(name, &["ListNode"], tail))?;
            }
            [name, "is", "a", "node", "of", whole] => {
                let whole = self.structure(whole)?;
                self.give(name, &["int"], Form::NodeOf(whole))?;
            }
            [name, "must", "not", "change"] => {
                let whole = self.structure(name)?;
                self.presentation.unchanged.push(whole);
            }
            [name, "is", "hidden"] => _ = self.hide(name, &[])?,
            [name, "may", "be", "Interval", "objects"] => self.give(name, &["int[][]"], Form::Intervals)?,
            [_, "may", "be", "called", count, "times"] => {
                let count = count.replace(',', "").parse().map_err(|_| format!("{count} is not a number of calls"))?;
                self.most_calls = Some(count);
            }
            _ => return Err("it is none of the forms that docs/arguments.md lists".to_owned()),
        }
        Ok(())
    }

    /// `isBadVersion(version) is version >= bad`, `guess(num) is sign(pick - num)`, `knows(a, b) is graph[a][b]`.
    fn api(&mut self, call: &str, meaning: &str) -> Result<(), String> {
        let declared: Signature = format!("{}: int)", call.replace(',', ": int,")).parse()?;
        let parameters: Vec<String> = declared.input_names().into_iter().map(str::to_owned).collect();
        let (meaning, own) = (meaning.replace(' ', ""), &parameters[0]);
        let indices: String = parameters.iter().map(|name| format!("[{name}]")).collect();
        let steps = [
            (format!("{own}>="), "", Type::Bool, [0, 1, 1]),
            (format!("{own}>"), "", Type::Bool, [0, 0, 1]),
            (format!("{own}<="), "", Type::Bool, [1, 1, 0]),
            (format!("{own}<"), "", Type::Bool, [1, 0, 0]),
            (format!("{own}=="), "", Type::Bool, [0, 1, 0]),
            (format!("sign({own}-"), ")", Type::Int, [-1, 0, 1]),
            ("sign(".to_owned(), &format!("-{own})"), Type::Int, [1, 0, -1]),
        ];
        let step = steps.into_iter().filter(|_| parameters.len() == 1).find_map(|(before, after, returns, results)| {
            Some((meaning.strip_prefix(&before)?.strip_suffix(after)?, returns, results))
        });
        let (item, is_test) = meaning.strip_suffix("==1").map_or((&meaning[..], false), |item| (item, true));
        let (hidden, returns, meaning) = match (item.strip_suffix(&indices).filter(|_| parameters.len() <= 2), step) {
            (Some(list), _) => {
                let types = ["int", "bool"].map(|leaf| format!("{leaf}{}", "[]".repeat(parameters.len())));
                let list = self.hide(list, &[&types[0], &types[1]])?;
                (
                    list,
                    if is_test { Type::Bool } else { self.function.parameters[list].ty.leaf().clone() },
                    Meaning::Item,
                )
            }
            (_, Some((number, returns, results))) => (self.hide(number, &["int"])?, returns, Meaning::Steps(results)),
            _ => return Err("it must compare its argument with a number, or give an item of a list".to_owned()),
        };
        let api =
            Api { name: declared.name().to_owned(), parameters, returns, most_calls: USUAL_CALLS, hidden, meaning };
        self.presentation.api.replace(api).map_or(Ok(()), |_| Err("a problem has one such function".to_owned()))
    }

    /// The position of the argument `name`, which must have one of `types`, if there are any.
    fn argument(&self, name: &str, types: &[&str]) -> Result<usize, String> {
        let position = self.function.parameters.iter().position(|parameter| parameter.name == name);
        let position = position.ok_or_else(|| format!("there is no argument {name}"))?;
        require(name, &self.function.parameters[position].ty, types).map(|()| position)
    }

    fn hide(&mut self, name: &str, types: &[&str]) -> Result<usize, String> {
        self.argument(name, types).inspect(|&position| self.presentation.arguments[position].is_hidden = true)
    }

    fn give(&mut self, name: &str, types: &[&str], form: Form) -> Result<(), String> {
        let position = self.argument(name, types)?;
        self.links.extend(matches!(form, Form::Looping(_) | Form::EndingIn(_)).then_some(Link::Next));
        match std::mem::replace(&mut self.presentation.arguments[position].form, form) {
            Form::Plain => Ok(()),
            _ => Err(format!("another line already says what {name} is")),
        }
    }

    fn take(&mut self, result: Taken, types: &[&str]) -> Result<(), String> {
        self.presentation.result = result;
        require("the output", self.function.output(), types)
    }

    /// The argument `name`, whose nodes can be told apart from now on.
    fn structure(&mut self, name: &str) -> Result<usize, String> {
        let position = self.argument(name, &["ListNode", "TreeNode", "int[][]"])?;
        self.tells_nodes_apart = true;
        Ok(position)
    }

    /// Once any nodes need a class, every list and tree is made of that class.
    fn finish(self) -> Result<Presentation, String> {
        let Reader { function, mut presentation, mut links, tells_nodes_apart, copied, most_calls } = self;
        match (&mut presentation.api, most_calls) {
            (Some(api), Some(count)) => api.most_calls = count,
            (None, Some(_)) => return Err("a limit on calls needs a line that says what the function is".to_owned()),
            _ => {}
        }
        if presentation.pair.is_some() && function.in_place.is_some() {
            return Err("a function whose output is read back cannot work in place".to_owned());
        }
        if !tells_nodes_apart && links.is_empty() {
            return Ok(presentation);
        }
        let mut plain_shape = |ty: &Type| match ty {
            Type::ListNode => Ok(Some(Shape::List).inspect(|_| links.push(Link::Next))),
            Type::TreeNode => Ok(Some(Shape::Tree).inspect(|_| links.extend([Link::Left, Link::Right]))),
            _ if matches!(ty.leaf(), Type::ListNode | Type::TreeNode) => Err(format!("{ty} cannot be presented")),
            _ => Ok(None),
        };
        for (given, parameter) in presentation.arguments.iter_mut().zip(&function.parameters) {
            if given.form == Form::Plain {
                given.form = plain_shape(&parameter.ty)?.map_or(Form::Plain, Form::Nodes);
            }
        }
        let named =
            presentation.arguments.iter().filter_map(|it| if let Form::NodeOf(of) = it.form { Some(of) } else { None });
        let taken = if let Taken::NodeOf(of) | Taken::PositionIn(of) = presentation.result { Some(of) } else { None };
        let mut structures = named.chain(taken).chain(copied).chain(presentation.unchanged.iter().copied());
        if let Some(plain) = structures.find(|&argument| presentation.shape_of(argument).is_none()) {
            return Err(format!("no line says what nodes {} is made of", function.parameters[plain].name));
        }
        if let Some((original, shape)) = copied.and_then(|original| Some((original, presentation.shape_of(original)?)))
        {
            require("the output", &function.returns, &[&function.parameters[original].ty.to_string()])?;
            presentation.result = Taken::Copy(shape);
        } else if presentation.result == Taken::Plain {
            let changed = function.in_place.and_then(|argument| presentation.shape_of(argument));
            presentation.result = changed.or(plain_shape(&function.returns)?).map_or(Taken::Plain, Taken::Nodes);
        }
        if !presentation.unchanged.is_empty() && !presentation.takes_nodes() {
            return Err("`must not change` is checked only where the output is made of nodes".to_owned());
        }
        // A list and a tree together have the links of a tree with `next` pointers.
        let has = |shape| (0..function.parameters.len()).any(|argument| presentation.shape_of(argument) == Some(shape));
        let class = NodeClass::with(links).filter(|_| !(has(Shape::List) && has(Shape::Tree)));
        presentation.class = Some(class.ok_or("all the nodes of a problem must be of one kind")?);
        Ok(presentation)
    }
}

fn require(what: &str, ty: &Type, types: &[&str]) -> Result<(), String> {
    let fits = types.is_empty() || types.contains(&ty.to_string().as_str());
    if fits { Ok(()) } else { Err(format!("{what} must be stored as {}, not {ty}", types.join(" or "))) }
}
