package judge_driver;

import java.math.BigInteger;

/** Decodes numbers, booleans, characters and strings. */
final class ScalarDecoder extends Decoder {
    /** What a value is made into. */
    private enum Target {
        INT(int.class, Integer.class),
        LONG(long.class, Long.class),
        SHORT(short.class, Short.class),
        BYTE(byte.class, Byte.class),
        DOUBLE(double.class, Double.class),
        FLOAT(float.class, Float.class),
        BOOLEAN(boolean.class, Boolean.class),
        CHAR(char.class, Character.class),
        STRING(String.class, String.class),
        CHARS(char[].class, char[].class),
        BIG(BigInteger.class, BigInteger.class);

        private final Class<?> plain;
        private final Class<?> boxed;

        Target(Class<?> plain, Class<?> boxed) {
            this.plain = plain;
            this.boxed = boxed;
        }
    }

    private final boolean fromString;
    private final boolean fromDouble;
    private final Target target;

    private ScalarDecoder(String kind, Target target) {
        fromString = kind.equals("string");
        fromDouble = kind.equals("double");
        this.target = target;
    }

    /** Null if {@code declared} cannot hold that kind of value. */
    static Decoder find(String kind, Class<?> declared) {
        for (Target target : targets(kind)) {
            if (declared == target.plain || declared.isAssignableFrom(target.boxed)) {
                return new ScalarDecoder(kind, target);
            }
        }
        return null;
    }

    /** The natural one is first, for a parameter that takes any object. */
    private static Target[] targets(String kind) {
        switch (kind) {
            case "int":
                return new Target[] {Target.INT, Target.LONG, Target.SHORT, Target.BYTE, Target.DOUBLE, Target.BIG};
            case "long":
                return new Target[] {Target.LONG, Target.INT, Target.SHORT, Target.BYTE, Target.DOUBLE, Target.BIG};
            case "double":
                return new Target[] {Target.DOUBLE, Target.FLOAT};
            case "bool":
                return new Target[] {Target.BOOLEAN};
            case "char":
                return new Target[] {Target.CHAR, Target.STRING};
            default:
                return new Target[] {Target.STRING, Target.CHAR, Target.CHARS};
        }
    }

    @Override
    Object read(Words words) {
        if (fromString) {
            return fromText(words.nextString(), words);
        }
        long word = words.next();
        if (fromDouble) {
            double number = Double.longBitsToDouble(word);
            return target == Target.FLOAT ? (Object) (float) number : (Object) number;
        }
        switch (target) {
            case INT:
                return (int) exact((int) word, word, words);
            case SHORT:
                return (short) exact((short) word, word, words);
            case BYTE:
                return (byte) exact((byte) word, word, words);
            case DOUBLE:
                return (double) exact((long) (double) word, word, words);
            case BIG:
                return BigInteger.valueOf(word);
            case BOOLEAN:
                return word != 0;
            case CHAR:
                return word <= Character.MAX_VALUE ? (char) word : fromText(Character.toString((int) word), words);
            case STRING:
                return Character.toString((int) word);
            default:
                return word;
        }
    }

    private long exact(long narrowed, long word, Words words) {
        if (narrowed != word) {
            words.reject(word, target.plain.getName());
        }
        return narrowed;
    }

    private Object fromText(String text, Words words) {
        if (target != Target.CHAR) {
            return target == Target.CHARS ? text.toCharArray() : text;
        }
        if (text.length() != 1) {
            words.reject('"' + text + '"', "char");
            return ' ';
        }
        return text.charAt(0);
    }
}
