struct Node* connect(struct Node* root) {
    for (struct Node* first = root; first;) {
        struct Node *node = first, **end = &first;
        for (first = NULL; node; node = node->next) {
            if (node->left) *end = node->left, end = &node->left->next;
            if (node->right) *end = node->right, end = &node->right->next;
        }
    }
    return root;
}
