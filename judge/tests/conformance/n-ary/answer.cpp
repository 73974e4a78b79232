class Solution {
public:
    Node* mirror(Node* root) {
        if (!root) return nullptr;
        vector<Node*> children;
        for (Node* child : root->children) children.insert(children.begin(), mirror(child));
        return new Node(root->val, children);
    }
};
