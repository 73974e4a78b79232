function deleteNode(node: ListNode | null): void {
  Object.assign(node, node.next);
}
