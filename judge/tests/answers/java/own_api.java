// expect: accepted
class VersionControl {
    boolean isBadVersion(int version) {
        return version >= 4;
    }
}

public class Solution extends VersionControl {
    public int firstBadVersion(int n) {
        int good = 0;
        while (n - good > 1) {
            int middle = good + (n - good) / 2;
            if (isBadVersion(middle)) n = middle;
            else good = middle;
        }
        return n;
    }

    public static void main(String[] args) {
        System.out.println(new Solution().firstBadVersion(5));
    }
}
