//! C++ answers.

mod glue;
mod standalone;

use std::collections::HashSet;
use std::time::Duration;

use judge_cases::{Function, Signature, Type};
use tree_sitter::Node;

use super::c_family::outline::{self, main_of, parameter_nodes};
use super::c_family::syntax::{File, class_in};
use super::c_family::{self, Dialect, Isolation, crash, recent};
use super::standalone::{Script, Standalone};
use super::syntax::{children, field_text};
use super::toolchain::Tool;
use super::{About, Build, Entry, Language, Outline};
use crate::host::sandbox::Launch;
use crate::run::fault::{Fault, Halt};

pub struct Cpp;

static COMPILER: Tool = Tool {
    commands: &["g++", "clang++", "c++"],
    variable: "JUDGE_CXX",
    install: "install GCC or Clang (apt install g++, xcode-select --install)",
    inspect: |command| {
        let standards = ["-std=gnu++26", "-std=gnu++2b", "-std=gnu++2a", "-std=gnu++17"];
        c_family::inspect(command, "c++", &standards, &COMPILER.flags()?)
    },
};

static DIALECT: Dialect = Dialect {
    grammar: || tree_sitter_cpp::LANGUAGE.into(),
    tool: &COMPILER,
    unit: "judge_unit.cpp",
    flags: &[],
    driver: &driver_files!["cpp": "judge_prelude.hpp", "judge_values.hpp"],
    precompiles_prelude: true,
    predefined: &["ONLINE_JUDGE", "__cplusplus"],
    headers_on_demand: &[
        ("atomic", "atomic"),
        ("cfenv", "fesetround fegetround"),
        ("codecvt", "codecvt wstring_convert"),
        ("condition_variable", "condition_variable"),
        ("coroutine", "co_yield co_await co_return"),
        ("csetjmp", "jmp_buf"),
        ("csignal", "SIG"),
        ("cwctype", "isw tow"),
        ("expected", "unexpected expected$"),
        ("filesystem", "filesystem"),
        ("flat_map", "flat_map flat_multimap"),
        ("flat_set", "flat_set flat_multiset"),
        ("format", "format"),
        ("future", "future promise async"),
        ("generator", "co_yield"),
        ("inplace_vector", "inplace_vector"),
        ("mdspan", "mdspan"),
        ("memory_resource", "pmr"),
        ("mutex", "mutex recursive_mutex call_once scoped_lock"),
        ("print", "println print$"),
        ("regex", "regex sregex smatch"),
        ("semaphore", "binary_semaphore counting_semaphore"),
        ("shared_mutex", "shared_mutex"),
        ("thread", "thread jthread this_thread"),
        ("typeindex", "type_index"),
        ("valarray", "valarray"),
    ],
    defines,
    isolate,
};

fn defines(file: &File<'_>, name: &str) -> bool {
    let names_it = |item: Node<'_>| {
        let is_alias = item.kind() == "alias_declaration";
        let named = class_in(item).map(|(class, _)| class).or(is_alias.then_some(item));
        named.is_some_and(|node| field_text(node, "name", file.text) == name) || file.declared(item).0 == name
    };
    let globals = file.globals();
    let templated =
        globals.iter().filter(|item| item.kind() == "template_declaration").flat_map(|item| children(*item));
    globals.iter().copied().chain(templated).any(names_it)
}

/// In a namespace of its own, the answer's `y1` or `next` hides the library's.
fn isolate(build: &Build<'_>, _error_words: &HashSet<&str>) -> Isolation {
    let file = File::parse(&DIALECT, &build.source.text);
    let main = main_of(&file).filter(|_| matches!(build.entry, Entry::Program)).and_then(parameter_nodes);
    let start = main.map(|parameters| {
        let arguments = if parameters.len() < 2 { "" } else { "judge_count, judge_words" };
        format!("signed main(signed judge_count, char **judge_words) {{ return judge_answer::main({arguments}); }}\n")
    });
    let opening = "#undef JUDGE_LEAVE\n#define JUDGE_LEAVE }\n#undef JUDGE_RETURN\n#define JUDGE_RETURN namespace judge_answer {\n\
        namespace judge_answer {}\nusing namespace judge_answer;\nJUDGE_RETURN\n";
    Isolation { opening: opening.to_owned(), closing: format!("}}\n{}", start.unwrap_or_default()) }
}

impl Language for Cpp {
    fn about(&self) -> About {
        About {
            name: "cpp",
            extensions: &["cpp", "cc", "cxx", "c++", "hpp"],
            aliases: &["g++"],
            time_factor: 1,
            tool: &COMPILER,
        }
    }

    fn outline(&self, text: &str) -> Outline {
        let file = File::parse(&DIALECT, text);
        outline::describe(&file, &["cpp", "cc"], outline::functions(&file))
    }

    fn build(&self, build: &Build<'_>) -> Result<Launch, Halt> {
        let needs = |fault: &Fault| recent::in_cpp(&build.code(self), &fault.message);
        match c_family::build(&DIALECT, build, &glue::write(build), None, needs) {
            // Only the compiler knows whether the class inherits a constructor.
            Err(Halt::Undecided(error)) if error.to_string().starts_with("cannot call") => {
                Err(build.require_constructor().err().unwrap_or(error).into())
            }
            built => built,
        }
    }

    fn standalone_extensions(&self) -> &'static [&'static str] {
        &["cpp", "cc", "cxx"]
    }

    fn step_time(&self, _: &Entry) -> Option<Duration> {
        Some(Duration::from_nanos(1))
    }

    fn explain_crash(&self, prints: &str) -> Option<Fault> {
        crash::explain(prints)
    }

    fn without_crash_report(&self, prints: &str) -> String {
        crash::without_report(prints)
    }

    fn standalone(&self, script: &Script<'_>) -> anyhow::Result<Standalone> {
        standalone::write(script)
    }

    fn starter(&self, signature: &Signature) -> String {
        let method = |function: &Function| {
            let body = if function.returns == Type::Void { "" } else { "        return {};\n" };
            format!("    {} {} {{\n{body}    }}\n", spell(&function.returns), declarator(function))
        };
        match signature {
            Signature::Function(function) => format!("class Solution {{\npublic:\n{}}};\n", method(function)),
            Signature::Design(design) => {
                let methods: String = design.methods.iter().map(|m| format!("\n{}", method(m))).collect();
                let constructor = declarator(&design.constructor);
                format!("class {} {{\npublic:\n    {constructor} {{\n    }}\n{methods}}};\n", signature.name())
            }
        }
    }
}

fn declarator(function: &Function) -> String {
    let parameter = |(position, parameter): (usize, &judge_cases::Parameter)| {
        let is_reference = matches!(parameter.ty, Type::List(_)) || function.in_place == Some(position);
        format!("{}{} {}", spell(&parameter.ty), if is_reference { "&" } else { "" }, parameter.name)
    };
    let parameters: Vec<String> = function.parameters.iter().enumerate().map(parameter).collect();
    format!("{}({})", function.name, parameters.join(", "))
}

/// The type as LeetCode writes it.
fn spell(ty: &Type) -> String {
    match ty {
        Type::List(item) => format!("vector<{}>", spell(item)),
        Type::Long => "long long".to_owned(),
        Type::ListNode | Type::TreeNode => format!("{ty}*"),
        _ => ty.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn methods_are_found_despite_macros_and_dead_branches() {
        let text = "#define rep(i, n) for (int i = 0; i < n; i++)\ntypedef long long ll;\nusing vl = vector<ll>;
            namespace a { class B { int hidden(); public: static vl f(const vl &v, int k = 1) { rep(i, k) k--; } }; }
            #ifdef LOCAL\nint debug() { return 0; }\n#endif\nauto g(TreeNode *&t) -> bool { rep(i, 2) { t = 0; } }";
        let show = |f: &crate::run::language::Callable| {
            let types = f.parameters.iter().chain([&f.returns]).map(|p| p.ty.as_ref().unwrap().to_string());
            format!("{} {} {}", f.label(), types.collect::<Vec<_>>().join(","), f.is_private)
        };
        let found: Vec<String> = Cpp.outline(text).callables.iter().map(show).collect();
        assert_eq!(found, ["a.B.hidden int true", "a.B.f long[],int,long[] false", "g TreeNode,bool false"]);
    }
}
