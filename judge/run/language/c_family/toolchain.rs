//! Finds out what a C or C++ compiler can do, and builds the runtime with it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::Dialect;
use crate::host::Host;
use crate::host::sandbox::Launch;
use crate::run::language::Purpose;
use crate::run::language::toolchain::{Toolchain, ask};

const HEADERS: [(&str, &str); 3] = driver_files!["c": "judge_runtime.h", "judge_internal.h", "judge_nodes.h"];
/// Only a build with probes has the first, and a whole program needs only the next two.
const SOURCES: [(&str, &str); 8] = driver_files!["c": "judge_heap.c", "judge_faults.c", "judge_probe.c", "judge_serve.c", "judge_values.c", "judge_links.c", "judge_arrays.c", "judge_tables.c"];
/// Forks a whole program for each case. Sanitizers have nothing to find in it.
const FORK_SERVER: [(&str, &str); 1] = driver_files!["c": "judge_fork.c"];

pub const SANITIZERS: &str = "-fsanitize=address,undefined";
/// The checks left out are those that a crash shows anyway, or that cost far more compile time than they find faults.
const SANITIZER_TUNING: [&str; 4] = [
    "-fno-sanitize=null,alignment,vptr,object-size,pointer-overflow,nonnull-attribute",
    "-fno-sanitize-address-use-after-scope",
    "-fno-sanitize-recover=all",
    "-DJUDGE_SANITIZED",
];
const CHECKING: [&str; 4] = [
    "-O1",
    "-fno-delete-null-pointer-checks",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];
const FILLING: &str = "-ftrivial-auto-var-init=pattern";
/// It compiles sooner at this level. A minimum must stay a comparison, and Clang must not look for a library of its own.
const PROBING: [&str; 2] = ["-O1", "-fsanitize-coverage=trace-pc,trace-cmp"];
const PROBING_IN_GCC: [&str; 2] = ["-fno-ssa-phiopt", "-fno-optimize-sibling-calls"];
const PROBING_IN_CLANG: [&str; 2] = ["-fno-sanitize-link-runtime", "-fno-optimize-sibling-calls"];
const COUNTED_CALLS: &[&str] =
    if cfg!(target_os = "linux") { &["-Wl,--wrap=memmove,--wrap=memcpy,--wrap=memset,--wrap=memcmp"] } else { &[] };
const ALWAYS: [&str; 7] =
    ["-g1", "-pthread", "-w", "-pipe", "-fsigned-char", "-DONLINE_JUDGE", "-fdiagnostics-color=never"];
/// Fixed addresses can be looked up without knowing where the program was loaded.
const FIXED_ADDRESSES: &[&str] = if cfg!(target_os = "linux") { &["-fno-pie", "-no-pie"] } else { &[] };

/// The facts are the flag for the newest of `standards`, the releases of the compiler and its library, and the flag for
/// the sanitizers if a program can run under them.
pub fn inspect(command: &Path, language: &str, standards: &[&str], flags: &[String]) -> anyhow::Result<Toolchain> {
    let path = without_ccache(command);
    let mut version = ask(&path, &["--version"])?.lines().next().unwrap_or_default().to_owned();
    let accepts = |standard: &&&str| ask(&path, &[standard, "-fsyntax-only", "-x", language, "/dev/null"]).is_ok();
    let standard = standards.iter().find(accepts).with_context(|| format!("{version} is too old"))?;
    let mut facts = vec![(*standard).to_owned()];
    facts.extend(releases(&path, language, flags)?);
    if let [_, compiler, library] = &facts[..]
        && compiler.starts_with("Clang")
    {
        version += &format!(", with {library}");
    }
    match run_sanitized(&path) {
        Ok(()) => facts.push(SANITIZERS.to_owned()),
        Err(_) => version += ", without sanitizers",
    }
    let real = fs::canonicalize(&path)?;
    let prefix = real.ancestors().nth(2).filter(|prefix| prefix.join("lib").is_dir() && prefix.parent().is_some());
    Ok(Toolchain { path, version, homes: prefix.map(Path::to_owned).into_iter().collect(), facts })
}

/// Such as `Clang 18` and `libstdc++ 12`. The user's `flags` may choose the library.
fn releases(compiler: &Path, language: &str, flags: &[String]) -> anyhow::Result<Vec<String>> {
    let header = if language == "c" { "stddef.h" } else { "cstddef" };
    let library = flags.iter().map(String::as_str).filter(|flag| flag.starts_with("-stdlib"));
    let arguments: Vec<&str> = library.chain(["-dM", "-E", "-include", header, "-x", language, "/dev/null"]).collect();
    Ok(releases_in(&ask(compiler, &arguments)?))
}

fn releases_in(macros: &str) -> Vec<String> {
    let value = |name: &str| {
        macros.lines().find_map(|line| line.strip_prefix("#define ")?.strip_prefix(name)?.trim().parse::<u32>().ok())
    };
    // Apple numbers its own releases.
    let clang = value("__clang_major__").map(|major| match (value("__apple_build_version__"), major) {
        (Some(_), 15 | 16) => major + 1,
        (Some(_), 17) => 19,
        _ => major,
    });
    let gcc = value("__GNUC__").filter(|_| clang.is_none());
    let libcxx = value("_LIBCPP_VERSION").map(|number| number / if number < 100_000 { 1000 } else { 10_000 });
    let found = [("Clang", clang), ("GCC", gcc), ("libc++", libcxx), ("libstdc++", value("_GLIBCXX_RELEASE"))];
    found.into_iter().filter_map(|(product, major)| Some(format!("{product} {}", major?))).collect()
}

fn without_ccache(command: &Path) -> PathBuf {
    let is_real = |path: &PathBuf| fs::canonicalize(path).is_ok_and(|real| !real.ends_with("ccache"));
    let candidates = which::which_all(command.file_name().unwrap_or_default()).into_iter().flatten();
    std::iter::once(command.to_owned()).chain(candidates).find(is_real).unwrap_or_else(|| command.to_owned())
}

fn run_sanitized(compiler: &Path) -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let (source, program) = (folder.path().join("probe.c"), folder.path().join("probe"));
    let options = "const char *__asan_default_options(void) { return \"detect_leaks=0:handle_segv=0\"; }";
    fs::write(&source, format!("#include <sanitizer/asan_interface.h>\n{options}\nint main(void) {{ return 0; }}\n"))?;
    let paths = [source.to_string_lossy(), program.to_string_lossy()];
    ask(compiler, &[&[SANITIZERS, &paths[0], "-o", &paths[1]], FIXED_ADDRESSES].concat())?;
    ask(&program, &[]).map(drop)
}

/// The object that makes a fork server of the program that it is linked into.
pub fn fork_server(compiler: &Toolchain, host: &Host) -> anyhow::Result<PathBuf> {
    let [(source, _)] = FORK_SERVER;
    let step = compiler.launch().args(["-O1", "-fPIC", "-w", "-c", "-x", "c", source]);
    Ok(compiler.driver(host, &FORK_SERVER, &[step])?.join(source).with_extension("o"))
}

/// A compiler with its flags for one purpose.
pub struct Compiler {
    pub toolchain: Toolchain,
    pub is_sanitized: bool,
    is_probed: bool,
    /// Not for the runtime, so that one precompiled prelude serves with them and without.
    purpose_flags: Vec<&'static str>,
    flags: Vec<String>,
    /// The standard and the user's own flags, which are not for the runtime's C files.
    answer_flags: Vec<String>,
}

impl Compiler {
    pub fn new(
        dialect: &Dialect,
        toolchain: Toolchain,
        purpose: Purpose,
        standard: Option<&str>,
    ) -> anyhow::Result<Compiler> {
        let is_plain = matches!(purpose, Purpose::Timing | Purpose::Competing | Purpose::Probing(_));
        let can_fill = |fact: &String| match fact.split_once(' ') {
            Some(("GCC", release)) => release.parse().is_ok_and(|release: u32| release >= 12),
            other => matches!(other, Some(("Clang", _))),
        };
        let is_clang = toolchain.version.contains("clang");
        let purpose_flags = match purpose {
            Purpose::Competing if toolchain.facts.iter().any(can_fill) => vec![FILLING],
            Purpose::Probing(_) => {
                [&PROBING, if is_clang { &PROBING_IN_CLANG } else { &PROBING_IN_GCC }, COUNTED_CALLS].concat()
            }
            _ => Vec::new(),
        };
        let is_sanitized = !is_plain && toolchain.facts.iter().any(|fact| fact == SANITIZERS);
        let mut flags = [&ALWAYS[..], FIXED_ADDRESSES, if is_plain { &["-O2"] } else { &CHECKING }].concat();
        if is_sanitized {
            flags.extend([SANITIZERS].into_iter().chain(SANITIZER_TUNING));
        }
        if is_clang {
            // A precompiled header outlives the folder that it was built in.
            flags.extend(["-Xclang", "-fno-validate-pch", "-Xclang", "-fmodules-embed-all-files"]);
        }
        let own = [standard.unwrap_or(&toolchain.facts[0])].into_iter().chain(dialect.flags.iter().copied());
        let answer_flags = own.map(str::to_owned).chain(dialect.tool.flags()?).collect();
        Ok(Compiler {
            toolchain,
            is_sanitized,
            is_probed: matches!(purpose, Purpose::Probing(_)),
            purpose_flags,
            flags: flags.into_iter().map(str::to_owned).collect(),
            answer_flags,
        })
    }

    /// All that goes into the runtime.
    pub fn key(&self, dialect: &Dialect) -> String {
        let Compiler { toolchain, purpose_flags, flags, answer_flags, .. } = self;
        let files = [&HEADERS[..], &SOURCES, &FORK_SERVER, dialect.driver];
        format!("{} {purpose_flags:?} {flags:?} {answer_flags:?} {files:?}", toolchain.identity())
    }

    fn launch(&self) -> Launch {
        self.toolchain.launch().args(&self.flags).args(&self.answer_flags)
    }

    /// Starts the compiler with the prelude in front of its input, and the runtime after it.
    pub fn with_runtime(&self, dialect: &Dialect, host: &Host, is_program: bool) -> anyhow::Result<Launch> {
        let folder = self.runtime(dialect, host)?;
        let libraries = self.toolchain.homes.iter().filter(|home| !home.starts_with("/usr"));
        let search_paths = libraries.map(|home| format!("-Wl,-rpath,{0}/lib64,-rpath,{0}/lib", home.display()));
        let sources = &SOURCES[usize::from(!self.is_probed)..if is_program { 3 } else { SOURCES.len() }];
        let objects = sources.iter().map(|(name, _)| folder.join(name).with_extension("o"));
        let launch = self.launch().args(&self.purpose_flags).args([
            "-I".as_ref(),
            folder.as_path(),
            "-include".as_ref(),
            &folder.join(dialect.driver[0].0),
        ]);
        let server = is_program.then(|| fork_server(&self.toolchain, host)).transpose()?;
        Ok(launch.args(&server).reading(server).args(objects).args(search_paths).reading([folder]))
    }

    /// The folder of the runtime's headers and objects, and the precompiled prelude.
    fn runtime(&self, dialect: &Dialect, host: &Host) -> anyhow::Result<PathBuf> {
        let sources = SOURCES.iter().flat_map(|(name, _)| ["-x", "c", name]);
        let objects = self.toolchain.launch().args(&self.flags).args(["-c"]).args(sources);
        let prelude = dialect.driver[0].0;
        let header = self.launch().args(["-c", "-x", "c++-header", prelude, "-o", &format!("{prelude}.gch")]);
        let steps: Vec<Launch> = [objects].into_iter().chain(dialect.precompiles_prelude.then_some(header)).collect();
        self.toolchain.driver(host, &[&HEADERS, &SOURCES[..], dialect.driver].concat(), &steps)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn releases_are_read_from_the_macros() {
        let read =
            |macros: &[&str]| releases_in(&macros.iter().map(|it| format!("#define {it}\n")).collect::<String>());
        assert_eq!(read(&["__GNUC__ 12", "_GLIBCXX_RELEASE 12"]), ["GCC 12", "libstdc++ 12"]);
        assert_eq!(read(&["__GNUC__ 4", "__clang_major__ 14", "_LIBCPP_VERSION 14000"]), ["Clang 14", "libc++ 14"]);
        let apple = ["__apple_build_version__ 17000013", "__clang_major__ 17", "_LIBCPP_VERSION 190102"];
        assert_eq!(read(&apple), ["Clang 19", "libc++ 19"]);
    }
}
