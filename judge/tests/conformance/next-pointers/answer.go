func connect(root *Node) *Node {
	for first := root; first != nil; {
		before := &Node{}
		for node, last := first, before; node != nil; node = node.Next {
			for _, child := range []*Node{node.Left, node.Right} {
				if child != nil {
					last.Next = child
					last = child
				}
			}
		}
		first = before.Next
	}
	return root
}
