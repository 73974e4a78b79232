class Solution {
public:
    int largest(vector<int>& nums) {
        vector<int> copy = nums;
        sort(copy.begin(), copy.end());
        return copy.back();
    }
};
