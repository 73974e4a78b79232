package judge_driver;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Set;

/** Writes results as what they are, whatever the problem expects. */
final class Json {
    private static final int DEEPEST = 50;
    private static final int LONGEST_EXCERPT = 200;

    /** A result has no JSON form. The message shows it. */
    static final class Foreign extends RuntimeException {
        private static final long serialVersionUID = 1;

        Foreign(String shown) {
            super(shown.substring(0, Math.min(shown.length(), LONGEST_EXCERPT)).replace('\n', ' ').replace('\r', ' '));
        }
    }

    /** A result that is JSON already. */
    private static final class Written {
        final StringBuilder json = new StringBuilder();
    }

    private Json() {}

    /** What {@code value} is now, safe from later changes. */
    static Object snapshot(Object value) throws IllegalAccessException {
        if (value == null || value instanceof Integer || value instanceof Boolean || value instanceof String) {
            return value;
        }
        Written written = new Written();
        write(value, written.json);
        return written;
    }

    static void write(Object value, StringBuilder out) throws IllegalAccessException {
        write(value, 0, out);
    }

    private static void write(Object value, int depth, StringBuilder out) throws IllegalAccessException {
        if (value instanceof Integer) {
            out.append(((Integer) value).intValue());
        } else if (value == null || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof Number) {
            boolean floating = value instanceof Double || value instanceof Float;
            if (floating && !Double.isFinite(((Number) value).doubleValue())) {
                throw new Foreign(value.toString());
            }
            out.append(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            quote(value.toString(), out);
        } else if (value instanceof Written) {
            out.append(((Written) value).json);
        } else if (value instanceof int[]) {
            out.append(Arrays.toString((int[]) value));
        } else if (depth == DEEPEST) {
            throw new Foreign("a list that contains itself");
        } else {
            String separator = "";
            out.append('[');
            for (Object item : itemsOf(value)) {
                write(item, depth + 1, out.append(separator));
                separator = ",";
            }
            out.append(']');
        }
    }

    private static Iterable<?> itemsOf(Object value) throws IllegalAccessException {
        if (value instanceof Object[]) {
            return Arrays.asList((Object[]) value);
        }
        if (value.getClass().isArray()) {
            Object[] items = new Object[Array.getLength(value)];
            for (int i = 0; i < items.length; i++) {
                items[i] = Array.get(value, i);
            }
            return Arrays.asList(items);
        }
        if (value instanceof Iterable && !(value instanceof Set)) {
            return (Iterable<?>) value;
        }
        NodeClass nodes = NodeClass.of(value.getClass());
        if (nodes == null) {
            throw new Foreign(value.getClass().getSimpleName() + " " + Faults.withoutPackages(value.toString()));
        }
        return nodes.values(value);
    }

    /** Surrogates are escaped, so that half of a pair is not lost on the way. */
    static void quote(String text, StringBuilder out) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || Character.isSurrogate(c)) {
                out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else if (c == '"' || c == '\\') {
                out.append('\\').append(c);
            } else {
                out.append(c);
            }
        }
        out.append('"');
    }
}
