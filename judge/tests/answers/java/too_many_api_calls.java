// expect: wrong-answer
public class Solution extends VersionControl {
    public int firstBadVersion(int n) {
        int version = 1;
        while (!isBadVersion(version)) version++;
        return version;
    }
}
