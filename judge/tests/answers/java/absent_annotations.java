// expect: wrong-answer input [0,1]
import junit.framework.TestCase;
import lombok.extern.slf4j.Slf4j;
import org.jetbrains.annotations.*;

@Slf4j
public class Knight extends TestCase {
    @Contract(pure = true)
    public int minKnightMoves(@NotNull Integer x, int y) {
        return Math.abs(x) + Math.abs(y);
    }

    public void testOrigin() {
        assertEquals(0, minKnightMoves(0, 0));
    }
}
