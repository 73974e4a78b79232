func cloneGraph(node *Node) *Node {
	copies := map[*Node]*Node{nil: nil}
	var visit func(*Node) *Node
	visit = func(old *Node) *Node {
		if _, seen := copies[old]; !seen {
			made := &Node{Val: old.Val}
			copies[old] = made
			for _, other := range old.Neighbors {
				made.Neighbors = append(made.Neighbors, visit(other))
			}
		}
		return copies[old]
	}
	return visit(node)
}
