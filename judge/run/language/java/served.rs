//! Fits a whole program to be run many times by one virtual machine.

use super::outline::parse;
use crate::run::language::syntax::{descendants, field_text, rewrite, words};

/// These reach the process's own streams, or change what outlasts the program's classes.
const LASTING: [&str; 13] = [
    "FileDescriptor",
    "IO",
    "TimeZone",
    "addShutdownHook",
    "clearProperty",
    "console",
    "getProperties",
    "inheritedChannel",
    "setAccessible",
    "setDefaultUncaughtExceptionHandler",
    "setProperties",
    "setProperty",
    "setSecurityManager",
];

/// Whether new classes and streams undo all that `text` does.
pub fn can_be_reset(text: &str) -> bool {
    !words(text).any(|word| LASTING.contains(&word)) && !["/dev/", "/proc/"].iter().any(|path| text.contains(path))
}

/// `text` with the driver's `exit`, which ends only the case.
pub fn with_own_exit(text: &str) -> String {
    let tree = parse(text);
    let exits = descendants(tree.root_node())
        .filter(|node| node.kind() == "method_invocation" && field_text(*node, "name", text) == "exit")
        .filter(|call| matches!(field_text(*call, "object", text), "System" | "java.lang.System"));
    let owners = exits.filter_map(|call| call.child_by_field_name("object"));
    rewrite(text, owners.map(|owner| (owner.byte_range(), "judge_driver.Cases".to_owned())).collect())
}
