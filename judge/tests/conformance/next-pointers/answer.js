var connect = function (root) {
  for (let row = root ? [root] : []; row.length; ) {
    for (let i = 1; i < row.length; i++) row[i - 1].next = row[i];
    row = row.flatMap((node) => [node.left, node.right]).filter(Boolean);
  }
  return root;
};
