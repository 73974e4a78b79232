class Solution {
    public List<long[]> stackRows(List<List<Long>> wide, int[][] narrow) {
        List<long[]> rows = new ArrayList<>();
        for (List<Long> row : wide) {
            Collections.reverse(row);
            rows.add(row.stream().mapToLong(n -> n).toArray());
        }
        for (int[] row : narrow) rows.add(Arrays.stream(row).asLongStream().toArray());
        return rows;
    }
}
