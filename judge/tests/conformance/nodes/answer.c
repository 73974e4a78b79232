typedef struct TreeNode {
    struct TreeNode *right, *left;
    long long val;
} Tree;

Tree* mirrorUnder(Tree* root, struct ListNode** lists, int listsSize) {
    if (root) *root = (Tree){mirrorUnder(root->left, NULL, 0), mirrorUnder(root->right, NULL, 0), root->val};
    for (int i = 0; i < listsSize; i++) {
        for (struct ListNode* node = lists[i]; node; node = node->next) {
            Tree* above = malloc(sizeof *above);
            *above = (Tree){root, NULL, node->val};
            root = above;
        }
    }
    return root;
}
