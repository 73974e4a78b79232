package judge_driver;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;

/** Turns words of one of the problem's types into the type that the answer declares. */
abstract class Decoder {
    abstract Object read(Words words);

    static Object[] readAll(Decoder[] decoders, Words words) {
        Object[] values = new Object[decoders.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = decoders[i].read(words);
        }
        return values;
    }

    /** The decoder from {@code kind}, as signatures write it, to {@code declared}. */
    static Decoder of(String kind, Type declared) {
        Decoder decoder;
        if (kind.endsWith("[]")) {
            decoder = ListDecoder.find(kind.substring(0, kind.length() - 2), declared);
        } else if (kind.equals("Node")) {
            NodeTable.use(erased(declared));
            decoder = new PresentedEntry.Position();
        } else if (kind.equals("Interval")) {
            decoder = new IntervalDecoder(erased(declared));
        } else if (kind.endsWith("Node")) {
            decoder = NodeDecoder.find(kind.equals("TreeNode"), erased(declared));
        } else {
            decoder = ScalarDecoder.find(kind, erased(declared));
        }
        if (decoder == null) {
            throw new Faults.Unsupported("the problem's " + kind + " cannot be passed as " + declared.getTypeName());
        }
        return decoder;
    }

    static Class<?> erased(Type type) {
        if (type instanceof Class) {
            return (Class<?>) type;
        }
        if (type instanceof ParameterizedType) {
            return erased(((ParameterizedType) type).getRawType());
        }
        if (type instanceof GenericArrayType) {
            return Array.newInstance(erased(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
        }
        if (type instanceof WildcardType) {
            return erased(((WildcardType) type).getUpperBounds()[0]);
        }
        return erased(((TypeVariable<?>) type).getBounds()[0]);
    }
}
