// expect: accepted
class Solution {
    static class Node {
        final int val;
        final List<Node> neighbors = new ArrayList<>();

        Node(int val) {
            this.val = val;
        }
    }

    private final Map<Node, Node> copies = new HashMap<>();

    public Node cloneGraph(Node node) {
        if (node == null || copies.containsKey(node)) return copies.get(node);
        Node copy = new Node(node.val);
        copies.put(node, copy);
        for (Node other : node.neighbors) copy.neighbors.add(cloneGraph(other));
        return copy;
    }
}
