vector<string> describe(int n, long long big, double x, bool flag, char letter, string text, vector<string>& words) {
    vector<string> parts{to_string(n), to_string(big), to_string(long(4 * x)), flag ? "yes" : "no", {letter}, text};
    parts.insert(parts.end(), words.begin(), words.end());
    return parts;
}
