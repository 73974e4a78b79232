struct ListNode *detectCycle(struct ListNode *head) {
    for (struct ListNode *slow = head, *fast = head; fast && fast->next;) {
        slow = slow->next;
        fast = fast->next->next;
        if (slow != fast) continue;
        for (; head != slow; head = head->next) slow = slow->next;
        return head;
    }
    return NULL;
}
