package judge_driver;

import java.util.Arrays;
import java.util.Objects;

/** Notes the two sides of a rewritten answer's comparisons. Overloads stand in for knowing their types. */
public final class Operands {
    private static final int MOST_SITES = 1024;
    private static final int LESS = 1;
    private static final int EQUAL = 2;
    private static final int GREATER = 4;
    private static final double FAR = 1e300;

    private static final Operands[] SITES = new Operands[MOST_SITES];
    private static final double[] LEFT_NUMBERS = new double[MOST_SITES];
    private static final Object[] LEFT_OBJECTS = new Object[MOST_SITES];
    private static int highestSite;

    private int hits;
    private int orders;
    private double nearestLeft;
    private double nearestGap = FAR;
    private double largest;

    private Operands() {}

    static void clear() {
        Arrays.fill(SITES, 0, highestSite + 1, null);
    }

    static void report(StringBuilder line) {
        for (int site = 0; site <= highestSite; site++) {
            Operands seen = SITES[site];
            if (seen != null) {
                line.append(' ').append(site).append(' ').append(seen.hits).append(' ').append(seen.orders);
                for (double number : new double[] {seen.nearestLeft, seen.nearestGap, seen.largest}) {
                    line.append(' ').append(number == (long) number ? Long.toString((long) number) : number);
                }
            }
        }
    }

    /** The greatest sum or product comes first in a trace, as a site of its own. */
    static void noteArithmetic(int value) {
        if (SITES[0] == null) {
            SITES[0] = new Operands();
        }
        SITES[0].largest = Math.max(SITES[0].largest, Math.abs((double) value));
    }

    private static void note(int site, double right) {
        if (!Probe.WATCHES_OPERANDS) {
            return;
        }
        int slot = site % MOST_SITES;
        if (SITES[slot] == null) {
            SITES[slot] = new Operands();
            highestSite = Math.max(highestSite, slot);
        }
        Operands seen = SITES[slot];
        double left = LEFT_NUMBERS[slot];
        double gap = right - left;
        seen.hits++;
        seen.orders |= gap > 0 ? LESS : gap < 0 ? GREATER : EQUAL;
        if (gap != 0 && Math.abs(gap) < Math.abs(seen.nearestGap)) {
            seen.nearestLeft = left;
            seen.nearestGap = gap;
        }
        if (seen.largest < Math.abs(left) && Math.abs(left) < FAR) {
            seen.largest = Math.abs(left);
        }
    }

    private static double number(Object value) {
        if (value instanceof Character) {
            return (Character) value;
        }
        return value instanceof Number ? ((Number) value).doubleValue() : 0;
    }

    public static boolean condition(int site, boolean value) {
        LEFT_NUMBERS[site % MOST_SITES] = value ? 1 : 0;
        note(site, 0);
        return value;
    }

    public static int index(int site, int value) {
        LEFT_NUMBERS[site % MOST_SITES] = value;
        note(site, 0);
        return value;
    }

    public static <T> T left(int site, T value) {
        LEFT_NUMBERS[site % MOST_SITES] = number(value);
        LEFT_OBJECTS[site % MOST_SITES] = value;
        return value;
    }

    public static <T> T right(int site, T value) {
        Object left = LEFT_OBJECTS[site % MOST_SITES];
        if (value instanceof Number || value instanceof Character) {
            note(site, number(value));
        } else {
            boolean isValue = value instanceof String || value instanceof Boolean;
            note(site, (isValue ? Objects.equals(left, value) : left == value) ? 0 : 1);
        }
        return value;
    }

    public static int left(int site, int value) {
        LEFT_NUMBERS[site % MOST_SITES] = value;
        return value;
    }

    public static long left(int site, long value) {
        LEFT_NUMBERS[site % MOST_SITES] = value;
        return value;
    }

    public static float left(int site, float value) {
        LEFT_NUMBERS[site % MOST_SITES] = value;
        return value;
    }

    public static double left(int site, double value) {
        LEFT_NUMBERS[site % MOST_SITES] = value;
        return value;
    }

    public static char left(int site, char value) {
        LEFT_NUMBERS[site % MOST_SITES] = value;
        return value;
    }

    public static int right(int site, int value) {
        note(site, value);
        return value;
    }

    public static long right(int site, long value) {
        note(site, value);
        return value;
    }

    public static float right(int site, float value) {
        note(site, value);
        return value;
    }

    public static double right(int site, double value) {
        note(site, value);
        return value;
    }

    public static char right(int site, char value) {
        note(site, value);
        return value;
    }
}
