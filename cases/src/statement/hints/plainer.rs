//! Other words for the same thing. A clause that nothing reads is tried again in the words that pages use most.

use std::sync::LazyLock;

use regex::Regex;

/// Each pattern with its replacement, which means no less. They apply in turn. `#` stands for a count.
#[rustfmt::skip]
const SYNONYMS: &[(&str, &str)] = &[
    (r" \((?:that is|in other words|so),? .*\)", ""),
    (r",? (?:too|as well|from (?:one another|each other))(\.?)$", "$1"),
    (r"^(?:Taken together|Altogether|In total), the (\w+) (?:hold|contain|have) (.*?)\.?$", "There are $2 in all the $1"),
    (r"^Neither (\S+) nor (\S+) (?:has|holds|contains) (?:an? |any )?", "$1 and $2 contain no "),
    (r"\b(?:unless it is|other than|apart from|save for)((?: the number)? (?:0|zero))", "except for$1"),
    (r"\b(#) or (?:more|greater)(?: of the)?\b", "at least $1"),
    (r"\b(#) or (?:fewer|less)\b", "at most $1"),
    (r"\b(#(?: [\w-]+){1,2}) or more\b", "at least $1"),
    (r"\b(#(?: [\w-]+){1,2}) or (?:fewer|less)\b", "at most $1"),
    (r"\b(#(?: [\w-]+){1,2}) and no more\b", "exactly $1"),
    (r"\bnever (has|holds|contains) more than\b", "$1 at most"),
    (r"\bno more than\b", "at most"),
    (r"\bno fewer than\b", "at least"),
    (r"\bat least 1 0s\b|\bat least one 0s\b", "at least one 0"),
    (r"^Neither (\S+) nor (\S+) (?:starts|begins) with (?:a )?(?:zero|0)", "$1 and $2 contain no leading zeros"),
    (r"^Neither (\S+) nor (\S+) (?:starts|begins) n?or ends with a space", "$1 and $2 have no leading or trailing spaces"),
    (r"^Neither (\S+) nor (\S+) (?:appears|occurs) in (\S+?)\.?$", "$3 does not contain $1 or $2"),
    (r"^Neither (\w+) nor (\w+) is (?:ever )?", "$1 and $2 are not "),
    (r"\b(appears?|occurs?)( in \w+) at least one times?", "$1 at least once$2"),
    (r"\b(?:is|are) (#) at most\b", "is at most $1"),
    (r"^(\w+) and (\w+) are anagrams(?: of (?:each other|one another))?", "$1 is an anagram of $2"),
    (r"^(\w+) (?:occurs|appears) in (\w+) as a (sub\w+)", "$1 is a $3 of $2"),
    (r"^Each of (.*) (?:appears|occurs) exactly once in (.*?)\.?$", "There is exactly one $1 in $2"),
    (r"^Exactly one (?:\w+) (?:of|in) (\w+) has the (largest|smallest|maximum|minimum) value", "The $2 value of $1 is unique"),
    (r"^(?:Exactly one|One|A single) space separates .*?\b(?:of|in) (\w+(?: and \w+)?)\b.*", "The words of $1 are separated by a single space"),
    (r",? with any number of spaces between them", " separated by any number of spaces"),
    (r" (?:that )?you are given\b| already\b", ""),
    (r"\bmade (?:up )?of\b", "made up of"),
    (r"\bhold(s?)\b", "contain$1"),
    (r"\b(?:lies|falls|stays)( in| within| between)\b", "is$1"),
    (r"\b(?:lie|fall|stay)( in| within| between| at)\b", "are$1"),
    (r"\b(?:come|appear|are (?:arranged|listed|given|stored|kept)) in ([\w -]+ order)\b", "are sorted in $1"),
    (r"\b(?:comes|is (?:arranged|listed|given|stored|kept)) in ([\w -]+ order)\b", "is sorted in $1"),
    (r"^(?:The )?(?:values|elements|integers) (?:of|in) each (\w+\[i\]) are\b", "$1 is"),
    (r"\bis in (\[)", "is in the range $1"),
    (r"\b(?:always (is|are)|(is|are) always)\b", "$1$2"),
    (r"\bequally long\b", "of the same length"),
    (r"\bis an? (\w+) one\b", "is $1"),
    (r"\b(?:serves?|acts?|appears?|works?) as\b", "is used as"),
    (r"\bhas two (\w+) in a row\b", "has two consecutive $1"),
    (r"\bnever has\b", "has no"),
    (r"^Any (\w+) (?:found|present|that (?:appears|occurs)) in\b", "Every $1 of"),
    (r"\bis found in\b", "is in"),
    (r"^The value of (\w+) is\b", "$1 is"),
    (r"^The (\w+)'s (\w+) count\b", "The number of ${2}s in the $1"),
    (r"\bthe (\w+)'s (\w+)\b", "the $2 of the $1"),
    (r"^The first (?:character|letter|element) of (\S+) is\b", "$1 starts with"),
    (r"^The last (?:character|letter|element) of (\S+) is\b", "$1 ends with"),
    (r"^(?:The character )?('.') (?:occurs|appears) (exactly|at least|at most) once in (?:every |each )?(\S+?)\.?$", "$3 contains $2 one $1"),
    (r"^Every word (?:of|in) (\w+) is (?:from|between) (#) (?:to|and) (#) (?:letters|characters) long", "The length of each word in $1 is in the range [$2, $3]"),
    (r"\b(?:stands|sits|comes|lies) between\b", "is between"),
    (r"\bhow many times (\S+) (?:has been|was|is) called\b", "the number of calls to $1"),
    (r"\b([2-9])([nmk])\b", "$1 * $2"),
    (r"^(?:The )?sum of (\w+) is (?:equal to )?", "sum($1) == "),
    (r"\bany (?:valid |possible )?ascii characters?", "printable ASCII"),
    (r"^(\w+) is an? \w+ from (?:the array )?(\w+)", "$1 is in $2"),
    (r"^A node with (?:a |the )?value (?:of )?(\w+) exists in the tree", "$1 is in the tree"),
    (r"\bis a real\b", "is a valid"),
];

static COMPILED: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
    let count = r"(?:[0-9][0-9^]*|one|two|three|four|five|ten)";
    let compile = |source: &str| format!("(?i){}", source.replace('#', count).replace(r"\w", "[a-z0-9_]"));
    SYNONYMS
        .iter()
        .map(|(source, plain)| (Regex::new(&compile(source)).expect("the pattern is valid"), *plain))
        .collect()
});

pub(in crate::statement) fn plainer(clause: &str) -> String {
    COMPILED.iter().fold(clause.to_owned(), |text, (words, plain)| words.replace_all(&text, *plain).into_owned())
}
