class Solution {
    public Node connect(Node root) {
        for (Node first = root; first != null; ) {
            Node before = new Node(0, null, null, null), last = before;
            for (Node node = first; node != null; node = node.next) {
                if (node.left != null) last = last.next = node.left;
                if (node.right != null) last = last.next = node.right;
            }
            first = before.next;
        }
        return root;
    }
}
