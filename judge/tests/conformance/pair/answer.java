public class Codec {
    public String encode(List<String> strs) {
        StringBuilder text = new StringBuilder();
        for (String word : strs) text.append(word.length()).append(':').append(word);
        return text.toString();
    }

    public List<String> decode(String s) {
        List<String> words = new ArrayList<>();
        for (int at = 0; at < s.length(); ) {
            int colon = s.indexOf(':', at);
            at = colon + 1 + Integer.parseInt(s.substring(at, colon));
            words.add(s.substring(colon + 1, at));
        }
        return words;
    }
}
