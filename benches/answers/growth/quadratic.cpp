class Solution {
public:
    int largest(vector<int>& nums) {
        int best = 0, fewest = 1 << 30;
        for (int number : nums) {
            int above = 0;
            for (int other : nums) above += other > number ? 1 : 0;
            if (above < fewest) {
                fewest = above;
                best = number;
            }
        }
        return best;
    }
};
