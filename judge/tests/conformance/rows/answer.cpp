class Solution {
    using Rows = vector<vector<int64_t>>;

public:
    Rows stackRows(Rows wide, const Rows& narrow) {
        for (auto& row : wide) reverse(row.begin(), row.end());
        wide.insert(wide.end(), narrow.begin(), narrow.end());
        return wide;
    }
};
