struct Codec;

impl Codec {
    fn new() -> Self {
        Codec
    }

    fn encode(&self, strs: Vec<String>) -> String {
        strs.iter().map(|word| format!("{}:{word}", word.len())).collect()
    }

    fn decode(&self, s: String) -> Vec<String> {
        let (mut words, mut rest) = (Vec::new(), s.as_str());
        while let Some((length, text)) = rest.split_once(':') {
            let (word, after) = text.split_at(length.parse().unwrap());
            words.push(word.to_owned());
            rest = after;
        }
        words
    }
}
