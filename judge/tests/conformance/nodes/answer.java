class Solution {
    public TreeNode mirrorUnder(TreeNode root, ListNode[] lists) {
        root = mirror(root);
        for (ListNode node : lists) {
            for (; node != null; node = node.next) root = new TreeNode(node.val, null, root);
        }
        return root;
    }

    private TreeNode mirror(TreeNode root) {
        return root == null ? null : new TreeNode(root.val, mirror(root.right), mirror(root.left));
    }
}
