package judge_driver;

import java.lang.ref.Reference;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.SortedSet;

/** Counts the steps of a rewritten answer, and the items that built-in operations go through. */
public final class Probe implements Entry {
    private static final String[] SETTINGS = System.getenv("JUDGE_PROBE").split(":");
    static final boolean WATCHES_OPERANDS = SETTINGS[0].equals("operands");
    private static final boolean MEASURES_SPACE = SETTINGS[0].equals("space");
    private static final long MOST_STEPS = Long.parseLong(SETTINGS[1]);
    private static final Error CUT_SHORT = new Error("it has taken too many steps");

    private static long stepsLeft = Long.MAX_VALUE;
    private static long bulk;
    private static long depth;
    private static long deepest;

    private final Entry entry;
    private final StringBuilder lines;

    /** Makes {@code entry} add a trace to {@code lines} before each output. */
    Probe(Entry entry, StringBuilder lines) {
        this.entry = entry;
        this.lines = lines;
    }

    @Override
    public Object[] read(Words words) {
        return entry.read(words);
    }

    @Override
    public Object call(Object[] input, boolean wanted) throws ReflectiveOperationException {
        stepsLeft = MOST_STEPS;
        bulk = depth = deepest = 0;
        Operands.clear();
        Object output = null;
        if (MEASURES_SPACE) {
            Heap.begin();
        }
        try {
            output = entry.call(input, wanted);
        } catch (ReflectiveOperationException | RuntimeException | Error error) {
            if (stepsLeft > 0) {
                throw error;
            }
        }
        String held = MEASURES_SPACE ? Heap.report() : "0 0";
        Reference.reachabilityFence(input);
        lines.append('~').append(MOST_STEPS - stepsLeft).append(' ').append(bulk).append(' ').append(deepest);
        lines.append(' ').append(held);
        Operands.report(lines);
        lines.append('\n');
        return output;
    }

    public static void step() {
        if (--stepsLeft <= 0) {
            throw CUT_SHORT;
        }
        passMoment();
    }

    private static void passMoment() {
        if (MEASURES_SPACE) {
            Heap.passMoment();
        }
    }

    public static void enter() {
        step();
        deepest = Math.max(deepest, ++depth);
    }

    public static void leave() {
        depth--;
    }

    private static long size(Object value) {
        if (value instanceof CharSequence) {
            return ((CharSequence) value).length();
        } else if (value instanceof Collection) {
            return ((Collection<?>) value).size();
        } else if (value instanceof Map) {
            return ((Map<?, ?>) value).size();
        }
        return value != null && value.getClass().isArray() ? Array.getLength(value) : 0;
    }

    /** Charges for going through all of {@code value}. */
    public static <T> T whole(T value) {
        passMoment();
        long size = size(value);
        bulk += value instanceof Object[] && size > 0 ? size * Math.max(1, rowSize(((Object[]) value)[0])) : size;
        return value;
    }

    private static long rowSize(Object row) {
        return row instanceof CharSequence ? 0 : size(row);
    }

    /** A number costs nothing, but one in 32 bits may be about to overflow. */
    public static int whole(int value) {
        Operands.noteArithmetic(value);
        return value;
    }

    public static long whole(long value) {
        return value;
    }

    public static float whole(float value) {
        return value;
    }

    public static double whole(double value) {
        return value;
    }

    public static char whole(char value) {
        return value;
    }

    /** Charges for finding an item in {@code value}. */
    public static <T> T searched(T value) {
        boolean isScanned = value instanceof List || value instanceof CharSequence || value instanceof PriorityQueue;
        bulk += isScanned ? size(value) : 0;
        return isScanned ? value : reached(value);
    }

    /** Charges for a path through {@code value}, if it is a tree or a heap. */
    public static <T> T reached(T value) {
        if (value instanceof SortedMap || value instanceof SortedSet || value instanceof PriorityQueue) {
            bulk += Long.SIZE - Long.numberOfLeadingZeros(size(value));
        }
        return value;
    }

    /** Charges for sorting {@code value}. */
    public static <T> T sorted(T value) {
        passMoment();
        bulk += Math.round(size(value) * Math.log(size(value) + 1.0) / Math.log(2));
        return value;
    }
}
