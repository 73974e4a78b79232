class Solution {
    unordered_map<Node*, Node*> copies;

public:
    Node* cloneGraph(Node* node) {
        if (!node || copies.count(node)) return copies[node];
        Node* copy = copies[node] = new Node(node->val);
        for (Node* other : node->neighbors) copy->neighbors.push_back(cloneGraph(other));
        return copy;
    }
};
