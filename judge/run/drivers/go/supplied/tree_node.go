package main

// TreeNode is the binary tree of an answer that defines none.
type TreeNode struct {
	Val   int
	Left  *TreeNode
	Right *TreeNode
}
