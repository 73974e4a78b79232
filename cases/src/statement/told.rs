//! Examples that are told in a sentence, as an interviewer writes them.

use crate::text::pattern;

/// The `Input:` and `Output:` lines for each sentence such as "With times [1, 8] and a gap of 5, the answer is 2".
pub(super) fn examples(text: &str) -> String {
    let sentence = pattern!(
        r#"(?isx)\b(?:with|for|given)\s((?:[\w\s=,`]|-\d|\[[^\n]*?\]|"[^"\n]*")+?)
           (?:the\s+(?:answer|result|output)\s+(?:is|should\s+be)|it\s+is|(?:(?:it|you|we)\s+)?(?:should\s+)?returns?)\s+`?
           (\[[^\n]*\]|"[^"\n]*"|-?\d+(?:\.\d+)?|true|false)`?(?:[.;]\s|\.?$|\s+\()"#
    );
    let argument = pattern!(
        r#"(?x)^\s*(?:,\s*)?(?:and\s+)?(?:(?:an?|the)\s+)?(?:`?([[:alpha:]]\w*)`?\s+(?:(?:of|=)\s+)?)?`?
           (\[(?:[^\[\]]|\[[^\[\]]*\])*\]|"[^"]*"|-?\d+\b)`?"#
    );
    let (mut names, mut lines) = (Vec::new(), String::new());
    for found in sentence.captures_iter(text) {
        let mut rest = pattern!(r"(?is)^.*\b(?:with|for|given)\s").replace(&found[1], "").into_owned();
        let mut told = Vec::new();
        while let Some(next) = argument.captures(&rest) {
            told.push((next.get(1).map(|name| name.as_str().to_owned()), next[2].to_owned()));
            rest = rest[next[0].len()..].to_owned();
        }
        if !rest.trim_matches([',', ' ', '\n']).is_empty() {
            continue;
        }
        // The first sentence names the arguments, and later ones may leave the names out.
        if names.is_empty() {
            names = told.iter().map(|(name, _)| name.clone()).collect::<Option<_>>().unwrap_or_default();
        }
        let is_in_order = told.iter().zip(&names).all(|((own, _), name)| own.as_ref().is_none_or(|own| own == name));
        if !told.is_empty() && told.len() == names.len() && is_in_order {
            let arguments = names.iter().zip(&told).map(|(name, (_, value))| format!("{name} = {value}"));
            lines += &format!("\n\nInput: {}\nOutput: {}\n", Vec::from_iter(arguments).join(", "), &found[2]);
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_sentence_of_names_and_values_is_an_example() {
        let read = |text: &str| Vec::from_iter(examples(text).split_whitespace()).join(" ");
        assert_eq!(
            read("For example, with times [1, 8] and a gap of 5 the answer is 2 (both).\nWith [] and 1, it is 0."),
            "Input: times = [1, 8], gap = 5 Output: 2 Input: times = [], gap = 1 Output: 0"
        );
        assert_eq!(read(r#"Given s = "ab", return "ba"."#), r#"Input: s = "ab" Output: "ba""#);
        for other in [
            "For an empty list, return 0.",
            "With 3 or more items the answer is 1.",
            "With times [1] and any gap it is 1.",
            "For n = 3 the answer is 2 times as large.",
        ] {
            assert_eq!(read(other), "", "{other}");
        }
    }
}
