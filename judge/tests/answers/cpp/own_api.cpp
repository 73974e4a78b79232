// expect: accepted
bool isBadVersion(int version);

class Solution {
public:
    int firstBadVersion(int n) {
        int good = 0;
        while (n - good > 1) {
            int middle = good + (n - good) / 2;
            (isBadVersion(middle) ? n : good) = middle;
        }
        return n;
    }
};

bool isBadVersion(int version) { return version >= 4; }

int main() { cout << Solution().firstBadVersion(5) << '\n'; }
