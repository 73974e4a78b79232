class Ledger {
    private final List<Integer> numbers = new ArrayList<>();

    Ledger(int first) {
        add(first);
    }

    void add(int n) {
        numbers.add(n);
    }

    int last() {
        return numbers.get(numbers.size() - 1);
    }

    long total() {
        return numbers.stream().mapToLong(n -> n).sum();
    }

    List<Integer> entries() {
        return numbers;
    }

    boolean has(int n) {
        return numbers.contains(n);
    }

    double half(double x) {
        return x / 2;
    }

    double[] halves(double[] xs) {
        return Arrays.stream(xs).map(this::half).toArray();
    }

    boolean[] negate(boolean[] flags) {
        for (int i = 0; i < flags.length; i++) flags[i] = !flags[i];
        return flags;
    }

    char initial(String text) {
        return text.charAt(0);
    }

    String join(List<List<String>> groups) {
        return groups.stream().flatMap(List::stream).collect(Collectors.joining());
    }

    ListNode reverse(ListNode head) {
        ListNode reversed = null;
        for (; head != null; head = head.next) reversed = new ListNode(head.val, reversed);
        return reversed;
    }

    List<TreeNode> children(TreeNode root) {
        return Arrays.asList(root.left, root.right);
    }
}
