struct TreeNode {
    TreeNode *right, *left;
    long long val;
    explicit TreeNode(long long value, TreeNode* below = nullptr) : right(below), left(nullptr), val(value) {}
};

class Solution {
public:
    TreeNode* mirrorUnder(TreeNode* root, vector<ListNode*> lists) {
        if (root) {
            swap(root->left, root->right);
            mirrorUnder(root->left, {});
            mirrorUnder(root->right, {});
        }
        for (ListNode* node : lists) {
            for (; node; node = node->next) root = new TreeNode(node->val, root);
        }
        return root;
    }
};
