package main

// ListNode is the linked list of an answer that defines none.
type ListNode struct {
	Val  int
	Next *ListNode
}
