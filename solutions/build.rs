//! Lists the code in `src/catalogue/TOPIC/PROBLEM.rs`, so that a problem needs no declaration and no adapter.
//!
//! It writes the modules, and for each kind of code a macro that hands every call to a macro of the judge's.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use heck::{ToKebabCase, ToLowerCamelCase};
use syn::{FnArg, ImplItem, Item, ItemMod, ReturnType, Signature, Type, Visibility};

/// The modules that are no answers, by name.
const ROLES: [&str; 4] = ["checker", "validator", "generator", "large"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/catalogue");
    let (mut modules, mut calls) = (String::new(), Vec::new());
    for topic in entries(&Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("src/catalogue"))? {
        writeln!(modules, "pub mod {} {{", stem(&topic))?;
        for file in entries(&topic)? {
            let (id, module) = (stem(&file).replace('_', "-"), identifier(&stem(&file)));
            writeln!(modules, "#[path = {file:?}] pub mod {module};")?;
            writeln!(modules, "pub static {}: &str = include_str!({file:?});", module.to_uppercase())?;
            let problem = format!("$crate::catalogue::{}::{module}", stem(&topic));
            let source = format!("$crate::catalogue::{}::{}", stem(&topic), module.to_uppercase());
            let items = syn::parse_file(&fs::read_to_string(&file)?).map_err(|it| format!("{file:?}: {it}"))?.items;
            for item in &items {
                let Item::Mod(own @ ItemMod { vis: Visibility::Public(_), .. }) = item else { continue };
                let name = own.ident.to_string();
                let call = call(own, &format!("{problem}::{name}"));
                let call = call.ok_or_else(|| format!("{file:?}: {name} must have one public function or class"))?;
                let role = ROLES.into_iter().find(|role| *role == name).unwrap_or("answer");
                calls.push((role, format!("$entry!(\"{id}:{}\", {source}, {call}),\n", name.to_kebab_case())));
            }
        }
        writeln!(modules, "}}")?;
    }
    let mut macros = String::new();
    for role in ROLES.into_iter().chain(["answer"]) {
        let own: String = calls.iter().filter(|call| call.0 == role).map(|call| call.1.as_str()).collect();
        let rule = format!("($entry:ident) => {{ &[\n{own}] }}");
        writeln!(macros, "#[doc(hidden)] #[macro_export] macro_rules! each_{role} {{ {rule} }}")?;
    }
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("modules.rs"), modules)?;
    Ok(fs::write(folder.join("macros.rs"), macros)?)
}

fn entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| !stem(path).starts_with('.') && (path.is_dir() || path.extension() == Some("rs".as_ref())));
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn identifier(name: &str) -> String {
    if name.starts_with(|c: char| c.is_ascii_digit()) { format!("_{name}") } else { name.to_owned() }
}

/// `function(ARGUMENTS) => OUTPUT`, or `class(ARGUMENTS) => NEW, object: "METHOD"(ARGUMENTS) => RESULT, …`.
fn call(module: &ItemMod, path: &str) -> Option<String> {
    let is_public = |visibility: &Visibility| matches!(visibility, Visibility::Public(_));
    let (mut functions, mut class, mut methods) = (Vec::new(), None, Vec::new());
    for item in &module.content.as_ref()?.1 {
        match item {
            Item::Fn(function) if is_public(&function.vis) => functions.push(&function.sig),
            Item::Struct(own) if is_public(&own.vis) => class = Some(own.ident.to_string()),
            Item::Impl(block) => methods.extend(block.items.iter().filter_map(|item| match item {
                ImplItem::Fn(method) if is_public(&method.vis) => Some(&method.sig),
                _ => None,
            })),
            _ => {}
        }
    }
    match (&functions[..], class.as_deref(), &methods[..]) {
        ([function], None, []) => {
            let (names, passed) = arguments(function);
            let call = format!("{path}::{}({})", function.ident, passed.join(", "));
            let changed = passed.iter().find_map(|argument| argument.strip_prefix("&mut "));
            Some(match changed.filter(|_| matches!(function.output, ReturnType::Default)) {
                Some(changed) => format!("function({names}) => {{ {call}; {changed} }}"),
                None => format!("function({names}) => {call}"),
            })
        }
        ([], Some("Codec"), [_new, encode, decode]) => {
            let new = format!("{path}::Codec::new()");
            Some(format!("function(a0) => {new}.{}({new}.{}(a0))", decode.ident, encode.ident))
        }
        ([], Some(class), [new, methods @ ..]) => {
            let method = |method: &&Signature| {
                let (name, (names, passed)) = (method.ident.to_string(), arguments(method));
                format!("{:?}({names}) => object.{name}({}), ", name.to_lower_camel_case(), passed.join(", "))
            };
            let ((names, passed), methods) = (arguments(new), methods.iter().map(method).collect::<String>());
            Some(format!("class({names}) => {path}::{class}::new({}), object: {methods}", passed.join(", ")))
        }
        _ => None,
    }
}

/// The names that the arguments get, and how each is passed.
fn arguments(function: &Signature) -> (String, Vec<String>) {
    let types = function.inputs.iter().filter_map(|it| if let FnArg::Typed(it) = it { Some(&*it.ty) } else { None });
    let argument = |(position, ty): (usize, &Type)| {
        let borrow = if matches!(ty, Type::Reference(_)) { "&mut " } else { "" };
        (format!("a{position}"), format!("{borrow}a{position}"))
    };
    let (names, passed): (Vec<String>, Vec<String>) = types.enumerate().map(argument).unzip();
    (names.join(", "), passed)
}
