static struct Node* visit(struct Node* old, struct Node** copies) {
    if (copies[old->val]) return copies[old->val];
    struct Node* copy = copies[old->val] = malloc(sizeof *copy);
    copy->val = old->val;
    copy->numNeighbors = old->numNeighbors;
    copy->neighbors = malloc(old->numNeighbors * sizeof(struct Node*));
    for (int i = 0; i < old->numNeighbors; i++) copy->neighbors[i] = visit(old->neighbors[i], copies);
    return copy;
}

struct Node* cloneGraph(struct Node* s) {
    struct Node* copies[101] = {0};
    return s ? visit(s, copies) : NULL;
}
