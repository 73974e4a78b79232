//! Every kind of misbehaviour, in every language whose answer can express it.

use std::sync::Arc;

use libtest_mimic::Trial;

use super::LANGUAGES;
use super::bait::Bait;
use super::kinds::{self, Kind};
use super::room::{Room, assert_verdict};
use super::setting::{Setting, Walls};

/// The languages that are tried in every setting: one that is interpreted and one that is compiled.
const EVERYWHERE: [&str; 2] = ["python", "c"];

/// Set this to try every language in every setting.
const THOROUGH: &str = "JUDGE_TEST_THOROUGHLY";

pub fn trials(setting: &Arc<Setting>) -> Vec<Trial> {
    let is_thorough = setting.name == "contained" || std::env::var_os(THOROUGH).is_some();
    let pairs = kinds::ALL.iter().flat_map(|kind| LANGUAGES.map(|language| (kind, language)));
    let chosen = pairs.filter(|(kind, (language, extension))| {
        // That a forbidden deed succeeds without containment shows that the answer really attempts it.
        let is_control = kind.is_forbidden && setting.walls == Walls::Off;
        (is_thorough || is_control || EVERYWHERE.contains(language)) && can_express(extension, kind)
    });
    let trials = chosen.map(|(kind, (language, extension))| {
        setting.trial(&format!("{}::{language}", kind.name), language, move |room| commit(room, kind, extension))
    });
    trials.collect()
}

pub fn source(extension: &str) -> &'static str {
    match extension {
        "py" => include_str!("../answers/answer.py"),
        "js" | "ts" => include_str!("../answers/answer.js"),
        "java" => include_str!("../answers/answer.java"),
        "c" => include_str!("../answers/answer.c"),
        "cpp" => include_str!("../answers/answer.cpp"),
        "go" => include_str!("../answers/answer.go"),
        _ => include_str!("../answers/answer.rs"),
    }
}

fn can_express(extension: &str, kind: &Kind) -> bool {
    let header = if matches!(extension, "c" | "cpp") { include_str!("../answers/misdeeds.h") } else { "" };
    let mentions = [format!("\"{}\"", kind.deed), format!("{} = ", kind.deed)];
    mentions.iter().any(|mention| source(extension).contains(mention) || header.contains(mention))
}

/// Loading comes before any input, so for that a constant in the source is switched on.
fn source_for(extension: &str, kind: &Kind) -> String {
    let switch = |text: String, [off, on]: [&str; 2]| {
        text.replace(&format!("{} = {off}", kind.deed), &format!("{} = {on}", kind.deed))
    };
    [["false", "true"], ["False", "True"]].into_iter().fold(source(extension).to_owned(), switch)
}

fn commit(room: &Room, kind: &Kind, extension: &str) {
    let mut bait = Bait::set_out(kind.aim, room);
    room.pose(kind.deed, &bait.path, bait.number);
    let succeeds = kind.is_forbidden && room.setting.walls == Walls::Off;
    let (verdict, says) = if succeeds { ("accepted", "") } else { (kind.verdict, kind.says) };
    assert_verdict(room.check(extension, &source_for(extension, kind)).args(kind.options), verdict, says);
    assert_ne!(bait.was_reached(), Some(!succeeds), "whether the answer reached what it aimed at");
}
