class Ledger {
    vector<int> numbers;

public:
    Ledger(int first) : numbers{first} {}
    void add(int n) { numbers.push_back(n); }
    int last() const { return numbers.back(); }
    long long total() { return accumulate(numbers.begin(), numbers.end(), 0LL); }
    const vector<int>& entries() { return numbers; }
    bool has(long n) { return count(numbers.begin(), numbers.end(), n); }
    static double half(double x) { return x / 2; }
    deque<double> halves(deque<double> xs) {
        for (double& x : xs) x /= 2;
        return xs;
    }
    vector<bool> negate(vector<bool>& flags) {
        flags.flip();
        return flags;
    }
    char initial(string_view text) { return text[0]; }
    string join(const vector<vector<string>>& groups) {
        string joined;
        for (auto& group : groups) joined = accumulate(group.begin(), group.end(), joined);
        return joined;
    }
    ListNode* reverse(ListNode* head) { return reverse(head, nullptr); }
    array<TreeNode*, 2> children(TreeNode* root) { return {root->left, root->right}; }

private:
    ListNode* reverse(ListNode* head, ListNode* done) { return head ? reverse(exchange(head->next, done), head) : done; }
};
