class Solution {
    public Node copyRandomList(Node head) {
        Map<Node, Node> copies = new HashMap<>();
        for (Node node = head; node != null; node = node.next) copies.put(node, new Node(node.val));
        copies.forEach((old, copy) -> {
            copy.next = copies.get(old.next);
            copy.random = copies.get(old.random);
        });
        return copies.get(head);
    }
}
