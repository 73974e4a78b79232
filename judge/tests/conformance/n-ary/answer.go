func mirror(root *Node) *Node {
	if root == nil {
		return nil
	}
	image := &Node{Val: root.Val}
	for i := len(root.Children) - 1; i >= 0; i-- {
		image.Children = append(image.Children, mirror(root.Children[i]))
	}
	return image
}
