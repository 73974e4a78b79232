struct Node* mirror(struct Node* root) {
    if (!root) return NULL;
    int count = root->numChildren;
    struct Node* image = malloc(sizeof *image);
    *image = (struct Node){root->val, count, count ? malloc(count * sizeof(struct Node*)) : NULL};
    for (int i = 0; i < count; i++) image->children[i] = mirror(root->children[count - 1 - i]);
    return image;
}
