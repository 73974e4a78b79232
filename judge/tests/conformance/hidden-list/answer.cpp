class Solution {
public:
    void deleteNode(ListNode* node) {
        ListNode* after = node->next;
        *node = *after;
        delete after;
    }
};
