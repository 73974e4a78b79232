package judge_driver;

/**
 * Finds the most that a call holds, by collecting the garbage a few times while it runs.
 *
 * <p>Every case is sent twice. The first call only counts its moments, so that the second can spread its samples.
 */
final class Heap {
    private static final int SAMPLES = 5;

    private static boolean isSecond = true;
    private static long moments;
    private static long momentsOfFirst;
    private static long samples;
    private static long before;
    private static long most;

    private Heap() {}

    private static long held() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    static void begin() {
        isSecond = !isSecond;
        momentsOfFirst = moments;
        moments = samples = 0;
        most = before = isSecond ? held() : 0;
    }

    /** A step, or a built-in operation. */
    static void passMoment() {
        if (++moments * SAMPLES >= momentsOfFirst * (samples + 1) && isSecond && samples++ < SAMPLES) {
            most = Math.max(most, held());
        }
    }

    /** The most that was held, and what still is. */
    static String report() {
        long kept = isSecond ? Math.max(before, held()) : 0;
        return (Math.max(most, kept) - before) + " " + (kept - before);
    }
}
