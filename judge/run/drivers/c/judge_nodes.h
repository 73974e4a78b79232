// LeetCode's node types for C and C++, unless the answer has its own.

#ifndef JUDGE_OWN_ListNode
struct ListNode {
    int val;
    struct ListNode *next;
#ifdef __cplusplus
    ListNode(int value = 0, ListNode *rest = nullptr) : val(value), next(rest) {}
#endif
};
#endif

#ifndef JUDGE_OWN_TreeNode
struct TreeNode {
    int val;
    struct TreeNode *left;
    struct TreeNode *right;
#ifdef __cplusplus
    TreeNode(int value = 0, TreeNode *first = nullptr, TreeNode *second = nullptr)
        : val(value), left(first), right(second) {}
#endif
};
#endif
