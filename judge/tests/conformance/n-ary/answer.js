var mirror = function (root) {
  return root && new _Node(root.val, root.children.map(mirror).reverse());
};
