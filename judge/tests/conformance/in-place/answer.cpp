class Solution {
public:
    void fillDots(char letter, vector<vector<char>>& board) {
        for (auto& row : board) replace(row.begin(), row.end(), '.', letter);
    }
};
