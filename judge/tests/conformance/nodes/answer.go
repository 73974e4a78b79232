func mirrorUnder(root *TreeNode, lists []*ListNode) *TreeNode {
	if root != nil {
		root.Left, root.Right = mirrorUnder(root.Right, nil), mirrorUnder(root.Left, nil)
	}
	for _, node := range lists {
		for ; node != nil; node = node.Next {
			root = &TreeNode{Val: node.Val, Right: root}
		}
	}
	return root
}
