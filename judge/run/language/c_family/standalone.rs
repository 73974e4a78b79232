//! What stand-alone programs in C and C++ share: what stands before the answer, literals and the command.

use judge_cases::Value;
use tree_sitter::Node;

use super::syntax::File;
use super::unit::{headers_on_demand, include_remaining_helpers, prepare};
use super::{Dialect, presented, toolchain};
use crate::run::language::standalone::Script;
use crate::run::language::standalone::text::{mentions, quoted, shell_path};

/// The library declares these, so an answer's global variable may not have the name.
const TAKEN: &str = "y0 y1 yn j0 j1 jn index time gamma remove link read write";
/// And these too after `using namespace std`.
const TAKEN_IN_CPP: &str = "next prev left right count size data rank hash begin end distance less greater move ref";

/// In C a function clashes too, since there is no overloading.
const TAKEN_IN_C: &str = "abs labs fabs fmax fmin pow round floor ceil sqrt log log2 exp div qsort bsearch random select \
    rename getline strdup strndup strsep isdigit isalpha isalnum tolower toupper";

/// Leaks are no faults, and the search for them fails under a debugger.
const NO_LEAK_CHECK: &str = "const char *__asan_default_options(void) { return \"detect_leaks=0\"; }\n\n";

pub struct Frame {
    /// The includes that the answer has or needs, beyond the usual ones.
    pub headers: String,
    /// The classes and the function that it is given, and its helpers.
    pub supplied: String,
    pub answer: String,
    /// Its globals that have the names of the library's.
    pub clashes: Vec<String>,
    /// What stands outside any namespace, before `main`.
    pub options: String,
    pub command: String,
}

/// A `standard` replaces the usual one.
pub fn frame(dialect: &Dialect, script: &Script<'_>, standard: Option<&str>) -> anyhow::Result<Frame> {
    let (build, is_cpp) = (script.build, dialect.unit.ends_with(".cpp"));
    let files: Vec<File<'_>> =
        [build.source].into_iter().chain(build.helpers).map(|it| File::parse(dialect, &it.text)).collect();
    let mut headers = if is_cpp { String::new() } else { headers_on_demand(dialect, &files) };
    let answer = prepare(&files[0], build, &mut headers);
    let is_own = |name: &str| files.iter().any(|file| (dialect.defines)(file, name));
    let code: String = files.iter().map(|file| &*file.outline.code).collect();
    let mut supplied = String::new();
    for (name, links) in [("ListNode", &["next"][..]), ("TreeNode", &["left", "right"])] {
        supplied.extend((script.needs_class(name, &code) && !is_own(name)).then(|| node(name, links, is_cpp)));
    }
    supplied += &presented::classes(build, is_cpp, is_own);
    if let Some(table) = &script.api {
        let body = table.body("    if (CONDITION) return RESULT;", "    return RESULT;", ["false", "true"]);
        let (api, parameters) = (table.api, table.parameters(|name| format!("int {name}")));
        supplied += &format!("{} {}({parameters}) {{\n{body}}}\n", api.returns, api.name);
    }
    supplied += &include_remaining_helpers(build, &files);
    let clashes = clashes(&files[0], is_cpp);
    // What adds to namespace `std` must leave the namespace that an answer with a clash is put in.
    let (leave, enter) =
        if clashes.is_empty() { ("", "") } else { ("} using namespace answer; ", " namespace answer {") };
    let answer = answer.replace("JUDGE_LEAVE ", leave).replace(" JUDGE_RETURN", enter);

    let compiler = dialect.tool.find(&build.host.cache)?;
    let name = compiler.path.file_name().filter(|name| which::which(name).is_ok_and(|found| found == compiler.path));
    let mut words = vec![shell_path(name.unwrap_or(compiler.path.as_os_str()))];
    words.extend([standard.unwrap_or(&compiler.facts[0]), "-g", "-w"].map(str::to_owned));
    let is_sanitized = compiler.facts.iter().any(|fact| fact == toolchain::SANITIZERS);
    words.extend(is_sanitized.then(|| toolchain::SANITIZERS.to_owned()));
    words.extend((!is_cpp && answer.contains("inline")).then(|| "-fgnu89-inline".to_owned()));
    words.extend((is_cpp && names_a_member_as_its_type(&code)).then(|| "-fpermissive".to_owned()));
    words.extend([script.file(), "-o".to_owned(), script.executable()]);
    words.extend((!is_cpp).then(|| "-lm".to_owned()));
    let command = script.with_deep_stack(format!("{} && {}", words.join(" "), script.executable()));
    let options = format!("// Leaks are no faults.\n{}{NO_LEAK_CHECK}", if is_cpp { "extern \"C\" " } else { "" });
    let defined = if code.contains("ONLINE_JUDGE") { "#define ONLINE_JUDGE\n" } else { "" };
    Ok(Frame { headers: headers + defined, supplied, answer, clashes, options, command })
}

fn clashes(file: &File<'_>, is_cpp: bool) -> Vec<String> {
    let items = file
        .globals()
        .into_iter()
        .filter(|item| item.kind() == "declaration" || !is_cpp && item.kind() == "function_definition");
    let declarators = items.flat_map(|it| it.children_by_field_name("declarator", &mut it.walk()).collect::<Vec<_>>());
    let is_prototype = |it: &Node<'_>| {
        it.kind() == "function_declarator" && it.parent().is_some_and(|item| item.kind() == "declaration")
    };
    let names = declarators.filter(|it| !is_prototype(it)).map(|it| file.unwrap(Some(it)).0);
    let is_taken =
        |name: &&str| [TAKEN, if is_cpp { TAKEN_IN_CPP } else { TAKEN_IN_C }].iter().any(|it| mentions(it, name));
    names.filter(is_taken).map(str::to_owned).collect()
}

/// Clang allows `stack<int> stack;` in a class, and GCC must be asked to.
fn names_a_member_as_its_type(code: &str) -> bool {
    code.split_terminator(';')
        .filter_map(|statement| statement.rsplit_once('>'))
        .any(|(ty, name)| !name.trim().is_empty() && ty.contains(&format!("{}<", name.trim())))
}

fn node(name: &str, links: &[&str], is_cpp: bool) -> String {
    let each = |text: &dyn Fn(&str) -> String| String::from_iter(links.iter().map(|link| text(link)));
    let (parameters, sets) = (each(&|it| format!(", {name} *{it} = nullptr")), each(&|it| format!(", {it}({it})")));
    let constructor =
        if is_cpp { format!("    {name}(int val = 0{parameters}) : val(val){sets} {{}}\n") } else { String::new() };
    format!("struct {name} {{\n    int val;\n{}{constructor}}};\n", each(&|it| format!("    struct {name} *{it};\n")))
}

/// Octal escapes end after three digits, where hexadecimal ones would swallow what follows.
fn escape(c: char) -> String {
    c.to_string().bytes().map(|byte| format!("\\{byte:03o}")).collect()
}

pub fn string(text: &str) -> String {
    quoted(text, '"', escape)
}

/// Anything but a list.
pub fn scalar(value: &Value) -> String {
    match value {
        // Its digits alone are too large for the type.
        Value::Int(i64::MIN) => "INT64_MIN".to_owned(),
        Value::Double(x) => format!("{x:?}"),
        Value::Char(c) => quoted(&c.to_string(), '\'', escape),
        Value::String(text) => string(text),
        _ => value.to_string(),
    }
}
