public class Solution extends Relation {
    public int findCelebrity(int n) {
        for (int a = 0; a < n; a++) {
            int b = 0;
            while (b < n && (a == b || knows(b, a) && !knows(a, b))) b++;
            if (b == n) return a;
        }
        return -1;
    }
}
