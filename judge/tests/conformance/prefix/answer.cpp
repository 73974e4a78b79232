class Solution {
public:
    int dropLetter(char letter, vector<char>& text) { return remove(text.begin(), text.end(), letter) - text.begin(); }
};
