class Solution {
public:
    int largest(vector<int>& nums) {
        return nums[nums.size() - 1];
    }
};
