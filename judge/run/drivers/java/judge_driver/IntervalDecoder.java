package judge_driver;

import java.lang.reflect.Field;

/** Decodes a pair into an object with {@code start} and {@code end}. */
final class IntervalDecoder extends Decoder {
    private final Blank blank;
    private final Field start;
    private final Field end;

    IntervalDecoder(Class<?> type) {
        blank = new Blank(type);
        start = NodeClass.requiredField(type, "start");
        end = NodeClass.requiredField(type, "end");
    }

    @Override
    Object read(Words words) {
        long[] pair = words.nextList();
        try {
            Object interval = blank.make();
            start.set(interval, (int) pair[0]);
            end.set(interval, (int) pair[1]);
            return interval;
        } catch (ReflectiveOperationException error) {
            throw new Faults.Unsupported("an interval cannot be made: " + Faults.causeOf(error));
        }
    }
}
