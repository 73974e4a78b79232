class Solution {
    public int dropLetter(char letter, char[] text) {
        int kept = 0;
        for (char c : text) {
            if (c != letter) text[kept++] = c;
        }
        return kept;
    }
}
