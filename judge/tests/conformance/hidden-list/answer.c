void deleteNode(struct ListNode* node) {
    struct ListNode* after = node->next;
    *node = *after;
    free(after);
}
