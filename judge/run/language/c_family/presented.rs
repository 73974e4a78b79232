//! The names that a problem's presentation gives a C or C++ answer, and the glue for its tables.

use heck::ToUpperCamelCase;
use judge_cases::Type;
use judge_cases::presentation::{Link, NodeClass};

use crate::run::language::Build;
use crate::run::language::presented::api_key;

/// C keeps a list's length in a field beside it, such as `numChildren`.
fn count_of(link: Link) -> String {
    format!("num{}", link.name().to_upper_camel_case())
}

/// What stands before the answer. `is_own` says whether that defines a type.
pub fn supplied(build: &Build<'_>, is_cpp: bool, is_own: impl Fn(&str) -> bool) -> String {
    let mut code = classes(build, is_cpp, is_own);
    if let Some(api) = build.presentation.api() {
        let parameters: Vec<String> = api.parameters.iter().map(|name| format!("int {name}")).collect();
        let (key, test) =
            (api_key(api, |name| format!("(int64_t){name}")), if api.returns == Type::Bool { " != 0" } else { "" });
        code +=
            &format!("{} {}({}) {{ return judge_ask({key}){test}; }}\n", api.returns, api.name, parameters.join(", "));
    }
    code
}

/// The part of that which defines types.
pub fn classes(build: &Build<'_>, is_cpp: bool, is_own: impl Fn(&str) -> bool) -> String {
    let mut code =
        String::from_iter(build.special_nodes().filter(|_| !is_own("Node")).map(|class| node(class, is_cpp)));
    if is_cpp && build.presentation.allows_intervals() && !is_own("Interval") {
        code += "struct Interval { int start, end; Interval(int from = 0, int to = 0) : start(from), end(to) {} };\n";
    }
    code
}

fn node(class: &NodeClass, is_cpp: bool) -> String {
    let declare = |link: &Link| match (link.is_list(), is_cpp) {
        (false, _) => format!("struct Node *{}", link.name()),
        (true, true) => format!("std::vector<Node *> {}", link.name()),
        (true, false) => format!("int {}; struct Node **{}", count_of(*link), link.name()),
    };
    let each = |text: &dyn Fn(&Link) -> String| String::from_iter(class.links().iter().map(text));
    let (parameters, sets) =
        (each(&|it| format!(", {} = {{}}", declare(it))), each(&|it| format!(", {0}({0})", it.name())));
    let constructor =
        if is_cpp { format!("Node(int val = 0{parameters}) : val(val){sets} {{}} ") } else { String::new() };
    format!("struct Node {{ int val; {}{constructor}}};\n", each(&|link| declare(link) + "; "))
}

/// The glue that describes the nodes, which the answer calls `node`, and the last two fields of its plan.
pub fn tables(build: &Build<'_>, node: &str, is_cpp: bool) -> (String, String) {
    let api = build.presentation.api().map_or("0".to_owned(), |api| format!("{:?}", api.name));
    let Some(class) = build.presentation.class() else { return (String::new(), format!("0, {api}")) };
    let field = |name: &str| format!("(({node} *)judge_node)->{name}");
    let (count, resize, link) = match class.links() {
        [link] if link.is_list() => {
            let (list, length) = (field(link.name()), field(&count_of(*link)));
            let (count, resize) = match is_cpp {
                true => (format!("{list}.size()"), format!("{list}.resize(judge_size)")),
                false => (
                    length.clone(),
                    format!("{length} = judge_size; {list} = judge_allocate(judge_size * sizeof(void *))"),
                ),
            };
            (count, Some(resize), format!("&{list}[judge_at]"))
        }
        links => {
            let choices =
                links.iter().enumerate().map(|(at, link)| format!("judge_at == {at} ? &{} : ", field(link.name())));
            (links.len().to_string(), None, String::from_iter(choices) + "0")
        }
    };
    let make =
        if is_cpp { format!("judge_driver::make_node<{node}>(0)") } else { format!("judge_allocate(sizeof({node}))") };
    let setter = if resize.is_some() { "judge_set_count" } else { "0" };
    let glue = format!(
        "static void *judge_make(void) {{ return {make}; }}\n\
         static signed *judge_value(void *judge_node) {{ return (signed *)&{}; }}\n\
         static size_t judge_count(void *judge_node) {{ return {count}; }}\n\
         static void judge_set_count(void *judge_node, size_t judge_size) {{ {}; }}\n\
         static void **judge_link(void *judge_node, size_t judge_at) {{ return (void **)({link}); }}\n\
         static const struct JudgeNodeClass judge_class = {{judge_make, judge_value, judge_count, {setter}, judge_link}};\n",
        field("val"),
        resize.unwrap_or_default(),
    );
    (glue, format!("&judge_class, {api}"))
}
