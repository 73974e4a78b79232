function detectCycle(head: ListNode | null): ListNode | null {
  const seen = new Set<ListNode>();
  for (; head && !seen.has(head); head = head.next) seen.add(head);
  return head;
}
