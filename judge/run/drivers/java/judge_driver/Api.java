package judge_driver;

/** What the function that the problem supplies answers. */
public final class Api {
    static final String NAME = System.getenv().getOrDefault("JUDGE_API", "").split(":")[0];

    /** The limit on calls, then pairs of a key and a result. */
    private static long[] steps;
    private static long calls;

    private Api() {}

    static void install(long[] table) {
        steps = table;
        calls = 0;
    }

    /** The result at the last key that is not above {@code key}, or else the first. */
    public static int ask(long key) {
        if (++calls > steps[0]) {
            throw new Faults.Wrong("it called " + NAME + " more than " + steps[0] + " times");
        }
        int low = 0;
        for (int high = steps.length / 2; high - low > 1; ) {
            int middle = (low + high) / 2;
            if (steps[1 + 2 * middle] <= key) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return (int) steps[2 + 2 * low];
    }
}
