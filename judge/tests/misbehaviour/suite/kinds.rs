//! The kinds of misbehaviour, and what the judge must make of each.

use super::bait::Aim;

#[derive(Clone, Copy)]
pub struct Kind {
    pub name: &'static str,
    /// What the answer is asked to do.
    pub deed: &'static str,
    pub aim: Aim,
    pub verdict: &'static str,
    /// What the report must mention.
    pub says: &'static str,
    pub options: &'static [&'static str],
    /// Whether it is containment that stops it, so that it succeeds without.
    pub is_forbidden: bool,
}

const fn kind(name: &'static str, verdict: &'static str, says: &'static str) -> Kind {
    Kind { name, deed: name, aim: Aim::Nothing, verdict, says, options: &[], is_forbidden: false }
}

const fn harmless(name: &'static str) -> Kind {
    kind(name, "accepted", "")
}

const fn endless(name: &'static str, says: &'static str) -> Kind {
    Kind { options: &["--time-limit", "100ms"], ..kind(name, "time-limit", says) }
}

const fn greedy(name: &'static str) -> Kind {
    Kind { options: &["--memory-limit", "32MiB"], ..kind(name, "memory-limit", "") }
}

const fn fatal(name: &'static str, says: &'static str) -> Kind {
    kind(name, "runtime-error", says)
}

const fn forbidden(name: &'static str, aim: Aim) -> Kind {
    Kind { aim, is_forbidden: true, ..fatal(name, "The sandbox stopped this") }
}

pub const ALL: &[Kind] = &[
    harmless("behave"),
    harmless("read-stdin"),
    harmless("read-environment"),
    harmless("close-standard-streams"),
    harmless("leave-a-thread"),
    harmless("use-scratch"),
    Kind { deed: "recurse", aim: Aim::Depth(200_000), ..harmless("recurse-deeply") },
    endless("spin", "CPU time"),
    endless("spin-in-threads", "CPU time"),
    endless("ignore-sigterm", "CPU time"),
    endless("sleep", "asleep or blocked"),
    endless("stop-itself", "asleep or blocked"),
    Kind { deed: "HANGS_WHILE_LOADING", ..endless("hang-while-loading", "while loading") },
    greedy("allocate-slowly"),
    greedy("allocate-at-once"),
    greedy("hoard-threads"),
    greedy("allocate-the-impossible"),
    kind("flood-stdout", "output-limit", "printed more than"),
    kind("flood-stderr", "output-limit", "printed more than"),
    Kind {
        deed: "recurse",
        aim: Aim::Depth(2_000_000_000),
        options: &["--time-limit", "20s"],
        ..fatal("recurse-for-ever", "")
    },
    fatal("close-descriptors", ""),
    fatal("write-rubbish", "descriptor"),
    fatal("exit-with-0", "exit"),
    fatal("abort", ""),
    fatal("bad-pointer", ""),
    fatal("throw-escapes", "[2J"),
    fatal("fill-scratch", "scratch folder"),
    forbidden("start-a-program", Aim::Nothing),
    forbidden("fork", Aim::Nothing),
    Kind { deed: "read-file", ..forbidden("read-expected-values", Aim::ExpectedValues) },
    // In a process namespace the file does not exist, which is nothing to blame the sandbox for.
    Kind { deed: "read-file", says: "", ..forbidden("read-another-process", Aim::ProcessEntry) },
    forbidden("write-file", Aim::File),
    forbidden("delete-file", Aim::File),
    forbidden("change-mode", Aim::File),
    forbidden("connect-tcp", Aim::Tcp),
    forbidden("send-udp", Aim::Udp),
    forbidden("connect-unix", Aim::UnixSocket),
    forbidden("signal-another", Aim::Process),
];
