class Solution {
    public int largest(int[] nums) {
        int[] copy = nums.clone();
        Arrays.sort(copy);
        return copy[copy.length - 1];
    }
}
