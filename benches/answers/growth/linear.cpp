class Solution {
public:
    int largest(vector<int>& nums) {
        int best = 0;
        for (int number : nums) best = number > best ? number : best;
        return best;
    }
};
