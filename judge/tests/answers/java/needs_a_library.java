// expect: error
import com.google.common.math.IntMath;

class Solution {
    int minKnightMoves(int x, int y) {
        return IntMath.gcd(x, y);
    }
}
