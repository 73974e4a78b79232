// expect: accepted
typedef struct Node {
    struct Node** neighbors;
    int numNeighbors, val;
} Node;

static Node* visit(Node* old, Node** copies) {
    if (copies[old->val]) return copies[old->val];
    Node* copy = copies[old->val] = malloc(sizeof *copy);
    *copy = (Node){malloc(old->numNeighbors * sizeof(Node*)), old->numNeighbors, old->val};
    for (int i = 0; i < old->numNeighbors; i++) copy->neighbors[i] = visit(old->neighbors[i], copies);
    return copy;
}

Node* cloneGraph(Node* s) {
    Node* copies[101] = {0};
    return s ? visit(s, copies) : NULL;
}
