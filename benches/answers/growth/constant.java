class Solution {
    public int largest(int[] nums) {
        return nums[nums.length - 1];
    }
}
