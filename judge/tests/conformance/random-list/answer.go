func copyRandomList(head *Node) *Node {
	copies := map[*Node]*Node{}
	for node := head; node != nil; node = node.Next {
		copies[node] = &Node{Val: node.Val}
	}
	for old, made := range copies {
		made.Next, made.Random = copies[old.Next], copies[old.Random]
	}
	return copies[head]
}
