// expect: compile-error line 6
package practice;

public class Knight {
    public int minKnightMoves(int x, int y) {
        return x + z;
    }
}
