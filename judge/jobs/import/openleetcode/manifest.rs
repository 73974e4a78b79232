//! `manifest.yaml`.

use std::path::Path;

use anyhow::{Context, anyhow, bail};
use judge_cases::sorting::Arrange;
use judge_cases::{Type, Value};
use serde::Deserialize;
use serde_json::{Map, Value as Json};

/// Room for tests of a million elements.
const MOST_NODES: usize = 20_000_000;

#[derive(Deserialize)]
pub struct Manifest {
    pub entry: Entry,
    judge: Option<Judge>,
    #[serde(default)]
    oracle: Oracles,
    pub tests: Vec<Test>,
}

#[derive(Deserialize)]
pub struct Entry {
    pub title: String,
    params: Map<String, Json>,
    call: Map<String, Json>,
}

#[derive(Deserialize, PartialEq)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Judge {
    Exact,
    IgnoreOrder,
}

#[derive(Default, Deserialize)]
struct Oracles {
    python3: Option<Oracle>,
}

/// Python that says whether an output is right.
#[derive(Deserialize)]
pub struct Oracle {
    /// An expression over the arguments and `{result}`.
    pub call: String,
    /// What that needs defined.
    pub checker: String,
}

#[derive(Deserialize)]
pub struct Test {
    pub name: Option<String>,
    #[serde(rename = "in")]
    arguments: Map<String, Json>,
    /// `out: null` is an empty tree or list, so it differs from no `out`.
    #[serde(default, deserialize_with = "present")]
    out: Option<Json>,
    judge: Option<Judge>,
    call: Option<Json>,
}

fn present<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<Json>, D::Error> {
    Json::deserialize(deserializer).map(Some)
}

/// How the manifest calls a solution.
pub struct Call<'a> {
    pub function: &'a str,
    /// The parameters, in the order in which they are passed.
    pub parameters: Vec<&'a str>,
    /// Whether the function gets something made from them, and not the parameters themselves.
    pub converts_arguments: bool,
    /// The kind of node that the result is converted from.
    pub node_result: Option<Type>,
}

impl Manifest {
    pub fn read(path: &Path) -> anyhow::Result<Manifest> {
        let options = serde_saphyr::options! {
            strict_booleans: true,
            leading_zero_numbers_as_strings: true,
            with_snippet: false,
            budget: serde_saphyr::budget! { max_nodes: MOST_NODES, max_events: 2 * MOST_NODES },
        };
        Ok(serde_saphyr::from_str_with_options(&judge_cases::text::read_file(path)?, options)?)
    }

    pub fn oracle(&self) -> Option<&Oracle> {
        self.oracle.python3.as_ref()
    }

    pub fn ignores_order(&self) -> bool {
        self.judge == Some(Judge::IgnoreOrder)
    }

    /// Whether `test` is run and compared as the others are.
    pub fn is_ordinary(&self, test: &Test) -> bool {
        test.call.is_none() && (self.ignores_order() || test.judge != Some(Judge::IgnoreOrder))
    }

    /// The type that the manifest gives the parameter `name`.
    pub fn parameter_type(&self, name: &str) -> anyhow::Result<Type> {
        type_of(&self.entry.params[name]).with_context(|| format!("the parameter {name}"))
    }

    /// Reads the call that is most likely to have LeetCode's own name for the function.
    pub fn call(&self) -> anyhow::Result<Call<'_>> {
        let Entry { params, call: calls, .. } = &self.entry;
        let preferred = ["typescript", "python3", "java", "cpp"].into_iter().filter_map(|language| calls.get(language));
        let template = preferred.chain(calls.values()).find_map(Json::as_str).context("entry.call is empty")?;
        let mut parameters: Vec<&str> = params.keys().map(String::as_str).collect();
        let position = |name: &str| template.find(&format!("{{{name}}}"));
        parameters.retain(|name| position(name).is_some());
        parameters.arrange_by_key(|name| position(name));

        let is_converter = |name: &str| name.to_lowercase().replace('_', "").ends_with("toarray");
        let mut called = template.match_indices('(').map(|(at, _)| (last_name(&template[..at]), &template[at..]));
        let (function, arguments) = called
            .find(|(name, _)| !name.is_empty() && *name != "Solution" && !is_converter(name))
            .ok_or_else(|| anyhow!("the call `{template}` names no function"))?;
        let placeholders: Vec<String> = parameters.iter().map(|name| format!("{{{name}}}")).collect();
        let nodes = [("treenodeto", Type::TreeNode), ("listnodeto", Type::ListNode)];
        let plain_template = template.to_lowercase().replace('_', "");
        Ok(Call {
            function,
            parameters,
            converts_arguments: !arguments.replace(' ', "").starts_with(&format!("({})", placeholders.join(","))),
            node_result: nodes.into_iter().find_map(|(name, ty)| plain_template.contains(name).then_some(ty)),
        })
    }
}

fn last_name(text: &str) -> &str {
    text.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default()
}

fn type_of(schema: &Json) -> anyhow::Result<Type> {
    Ok(match schema["type"].as_str().context("it has no type")? {
        "int" => Type::Int,
        "long" => Type::Long,
        "float" | "double" => Type::Double,
        "bool" => Type::Bool,
        "char" => Type::Char,
        "string" => Type::String,
        "list_node" => Type::ListNode,
        "tree_node" => Type::TreeNode,
        "array" => Type::list(type_of(&schema["items"]).context("its items")?),
        unknown => bail!("the type {unknown} is unknown"),
    })
}

impl Test {
    /// Whether some argument is to be drawn at random.
    pub fn is_generated(&self) -> bool {
        self.arguments.values().any(mentions_generator)
    }

    /// The argument `name` as a value of type `ty`, if it is one.
    pub fn argument(&self, name: &str, ty: &Type) -> Option<Value> {
        read(self.arguments.get(name)?, ty)
    }

    pub fn has_output(&self) -> bool {
        self.out.is_some()
    }

    /// The expected output as a value of type `ty`, if it is one.
    pub fn output(&self, ty: &Type) -> Option<Value> {
        let out = self.out.as_ref()?;
        // Text may be the output itself, or its JSON.
        let parsed = out.as_str().and_then(|text| serde_json::from_str::<Json>(text).ok());
        let parsed = parsed.filter(|json| json.is_string() || !matches!(ty, Type::String | Type::Char));
        read(parsed.as_ref().unwrap_or(out), ty)
    }

    /// Whether the expected output has text in it, and not only what could be read as text.
    pub fn output_has_text(&self) -> bool {
        self.out.as_ref().is_some_and(|out| out.to_string().contains('"'))
    }
}

fn mentions_generator(json: &Json) -> bool {
    match json {
        Json::Object(fields) => fields.contains_key("gen") || fields.values().any(mentions_generator),
        Json::Array(items) => items.iter().any(mentions_generator),
        _ => false,
    }
}

fn read(json: &Json, ty: &Type) -> Option<Value> {
    match (json, ty) {
        // A value with a type hint: `{elemType: int, value: [1, 2]}`.
        (Json::Object(fields), _) => read(fields.get("value")?, ty),
        (Json::Array(items), Type::List(item)) => items.iter().map(|json| read(json, item)).collect(),
        // YAML takes digits without quotes for a number.
        (Json::Number(digits), Type::String | Type::Char) if !digits.is_f64() => {
            ty.conform(digits.to_string().into()).ok()
        }
        _ => ty.conform(Value::deserialize(json).ok()?).ok(),
    }
}
