class Solution {
public:
    Node* connect(Node* root) {
        for (Node* first = root; first;) {
            Node before, *last = &before;
            for (Node* node = first; node; node = node->next) {
                for (Node* child : {node->left, node->right}) {
                    if (child) last = last->next = child;
                }
            }
            first = before.next;
        }
        return root;
    }
};
