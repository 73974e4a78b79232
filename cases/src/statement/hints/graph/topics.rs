//! The telling words of each topic. Where two topics have the same words, the first takes them.

use std::sync::LazyLock;

use regex::Regex;

use super::{binary, network, terrain};
use crate::statement::hints::{Clue, Guess};

/// The rival readings of a clause, given what the telling words captured. There are none if the words cannot be read,
/// and it is `None` if they cannot be about this input.
pub type Reader = fn(&Clue, &[&str]) -> Option<Vec<Guess>>;

const SHORTHANDS: [(&str, &str); 9] = [
    ("~", r"(?:\w+ )*?"),
    ("EDGE", "(?:edge|road|connection|flight|cable|link|highway|route|path|street|channel|wire|pipe|bridge)s?"),
    ("WAY", "(?:simple )?(?:path|route|way)"),
    ("NODE", "(?:node |city |vertex )?"),
    ("ANY", "(?:any|every|each|all)"),
    ("NONE", "(?:no|not|never|without|nor|neither|free of)"),
    ("AT_MOST", "(?:at most|no (?:more|greater) than|(?:not|never) exceeds?|less than or equal to|up to)"),
    ("IS", "(?:is|are|be|stays)(?: (?:always|also|fully|all|guaranteed to be|undirected and))*"),
    ("ROW", r"\w+\[\w\]"),
];

/// A wording is a pattern that starts at a word, in any case. `~` stands for any words.
#[rustfmt::skip]
const WORDINGS: &[(Reader, &[&str])] = &[
    (binary::shape, &["(complete|perfect|full)(?: binary)? tree", r"tree IS (complete|perfect|full)\b"]),
    (binary::full, &["ANY ~(?:(?:0|zero|no)(?: children)? or (?:exactly )?(?:2|two)|(?:2|two)(?: children)? or (?:0|zero|no|none)) ?(?:child|sub-?node|.?$)"]),
    (binary::balanced, &["(?:given|root of) an? (?:height-)?balanced", "tree IS (?:height-)?balanced"]),
    (binary::ties, &[r"(?:search tree|BST\b).*\b(?:duplicate|repeat)\w*"]),
    (binary::depth, &[r"(?:depth|height) ~(?:AT_MOST |<= |in the range \[[01], )([\d^]+)\]?\.?$", r"AT_MOST ([\d^]+) levels"]),
    (binary::values, &[r"^(?:the |ANY )?(non-? ?leaf|internal|inner|leaf|leaves) ~(\d+(?:,? (?:or )?\d+)+)(?:\.?$|, where)"]),
    (binary::traversals, &[
        r"(?:pre|in|post)-?order (?:traversal|walk|sequence)s?(?: of the same)?", "traversals (?:of|from) (?:the same|one|a single)",
        r"(?:possible|can always) ~(?:search tree|BST)", "(?:search tree|BST) ~exists", "(?:distinct|unique) values",
    ]),
    (terrain::jumps, &[
        r"(?:(?:last|final) (?:index|position|element)|end of|(?:n|length) - 1)\b.*\breach(?:ed|able)",
        r"(?:can|possible to|able to|way to) ~(?:reach|get to) .*(?:\b(?:last|final|end)\b|(?:n|length) - 1)",
    ]),
    (terrain::islands, &[
        r"(?:exactly|precisely|only|just|contains|has|holds|there (?:is|are))(?: a)? (one|two|three|single|\d+) islands?\b",
        r"number of islands ~is (?:exactly )?(one|two|three|\d+)\.?$",
    ]),
    (terrain::lakes, &[r"(?:no|without|(?:not|\w+n't) (?:have|contain))(?: any)? .?lakes\b"]),
    (network::leaf_entries, &[r"^(\w+)\[i\] (?:==?|is) (-?\d+),? (?:if|when|whenever|for) ~(?:no (?:subordinates|child|(?:direct )?reports)|leaf)"]),
    (network::root, &[r"^\w+\[\w+\] ==? -1\b(?:[^<>=]*\b(?:root|head)\b[^<>=]*)?\.?$", r"^0 <= \w+\[i\] <=? \w+(?: - 1)?$"]),
    (network::trail, &[r"(?:at least one|an?|one|some) (?:valid )?(?:itinerary|euler\w* (?:path|trail))"]),
    (network::path, &[r"(?:forms?|is) (?:an?|one) (?:single |straight )?(?:line|chain)\b(?: with(?:out| no)(?: any)? (?:loop|cycle)s?)?"]),
    (network::star, &["star(?: graph|-shaped)", r"a (?:valid )?star\b"]),
    (network::extra_edge, &[r"(?:a )?tree\b.*\b(?:one|an|single) (?:additional|extra|more) (?:directed )?edge", "(?:exactly one|only one|a single) cycle"]),
    (network::tree, &[
        r"(?:an?|one) (?:(?:valid|rooted|undirected|directed|weighted|unweighted|unrooted|connected|single|binary|family),? )*tree\b",
        r"(?:exactly one|only one|a unique) WAY ~between (?:ANY|two)\b", "ANY (?:two|pair) ~(?:exactly one|a unique) WAY",
    ]),
    (network::no_repeats, &[
        "(?:NONE ~|or |and )(?:repeated|duplicated?|multiple|parallel|multi)[- ]EDGE",
        r"AT_MOST (?:one|1|a single) (?:\w+ )?EDGE ~(?:between|connect|join|link|from)\w*(?: ~(?:pair|two|another|other))?",
        r"(?:pair of|two) ~AT_MOST (?:one|1) (?:\w+ )?EDGE", "no (?:two|pair of) ~more than (?:one ~EDGE|once)",
        "no two EDGE ~same(?: pair| two|.?$)", r"no (?:EDGE|pair [(\[]\w+, ?\w+[)\]]) ~(?:repeated|twice|more than once)",
        r"(?:EDGE|pairs? [(\[]\w+, ?\w+[)\]]) IS (?:unique|distinct)", r"ROW (?:holds|has|contains) no \w+ twice",
    ]),
    (network::connected, &[
        r"connected,? (?:(?:and|undirected|weighted|simple|directed),? )*(?:graph|network)\b",
        r"(?:graph|network|it|(?:all|the) (?:the )?\w+s) IS connected(?: to (?:each other|one another))?(?:$|[.,:]| and\b)",
        r"ANY ~reach(?:ed|able)? ~(?:other|another|ANY)\b", r"(?:reach|travel|get|go) ~ANY (?:~ANY other|two|pair)\b",
        r"(?:at least one|a|some) WAY (?:\w+ )?(?:between|from) ANY\b", "ANY (?:two|pair) ~(?:at least one|a|some) WAY",
    ]),
    (network::rooted, &[r"ANY ~(?:reach(?:ed|able) from|be informed|can reach)\b"]),
    (network::route, &[r"(?:at least one|is (?:always )?a|exists a|some|^a) WAY (?:always )?(?:exists )?(?:between|from) NODE(\w+) (?:and|to) NODE(\w+(?: - 1)?)(?: (?:always )?exists)?\.?$"]),
    (network::edge_count, &["^the (?:total )?number of edges(?: (?:in|of) the graph)? ((?:is|will|does) .*)"]),
    (network::no_loops, &[
        "(?:NONE ~|or )self[- ]?(?:loop|edge)s?", "no ~(?:to|with) itself",
        r"ROW (?:does not|doesn't|never) (?:contain|include|list|hold)s? [iuv]\b", "[iuv] (?:is |does )?(?:not|never) (?:appears? )?in ROW",
    ]),
    (network::degree, &[
        r"ANY ~AT_MOST (\w+) (?:EDGE|neighbou?rs?)\b", r"degree ~AT_MOST (\w+)\.?$", r"no \w+ has more than (\w+) (?:EDGE|neighbou?rs?)\b",
    ]),
    (network::acyclic, &["acyclic", r"DAG\b", r"a forest\b", "NONE (?:(?:contains?|have|forms?|an?|any|directed) )*(?:cycle|circular|cyclic)s?"]),
    (network::consistent, &[r"(?:no|not|never|without) ~contradict\w*(?: (?:each other|one another))?", r"(?:logically )?consistent\b"]),
    (network::mutual, &[
        "symmetric", "undirected",
        r"(?:if|when|whenever) (?:ROW (?:contains|includes|lists|has) \w|\w (?:is|appears) in ROW),? (?:then )?(?:ROW ~\w\b|\w ~in ROW)",
    ]),
];

pub static TOPICS: LazyLock<Vec<(Reader, Regex)>> = LazyLock::new(|| {
    let compile = |wordings: &[&str]| {
        let source = SHORTHANDS.iter().fold(wordings.join("|"), |source, (short, long)| source.replace(short, long));
        // Words of any script would take many times as long to compile.
        Regex::new(&format!(r"(?i)\b(?:{source})").replace(r"\w", "[a-z0-9_]")).expect("the pattern is valid")
    };
    WORDINGS.iter().map(|(reader, wordings)| (*reader, compile(wordings))).collect()
});
