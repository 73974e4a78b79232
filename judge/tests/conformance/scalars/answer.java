class Solution {
    public List<String> describe(int n, long big, double x, boolean flag, char letter, String text, String[] words) {
        Stream<String> scalars = Stream.of("" + n, "" + big, "" + (long) (4 * x), flag ? "yes" : "no", "" + letter, text);
        return Stream.concat(scalars, Arrays.stream(words)).collect(Collectors.toList());
    }
}
