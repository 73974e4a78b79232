// expect: accepted entries 2
package practice.graphs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static util.Formula.moves;

import javafx.util.Pair;
import org.junit.jupiter.api.Test;

class Solution {
    public int minKnightMoves(int x, int y) {
        return -1;
    }
}

import java.util.concurrent.atomic.AtomicLong;

public class Solution {
    private boolean used;

    public int minKnightMoves(int x, int y) {
        if (used) throw new IllegalStateException("every case gets a new object");
        used = true;
        Pair<Integer, Integer> target = new Pair<>(x, y);
        return moves(target.getKey(), target.getValue());
    }

    private int minKnightMoves(int x, int y, int depth) {
        return depth;
    }

    private class Wider {
        private long min_knight_moves(Long x, long y) {
            return new AtomicLong(moves(x.intValue(), (int) y)).get();
        }
    }

    @Test
    void findsOneMove() {
        assertEquals(1, minKnightMoves(2, 1));
    }

    public static void main(String[] args) {
        Timing.report(new Scanner(System.in).nextInt());
    }
}
