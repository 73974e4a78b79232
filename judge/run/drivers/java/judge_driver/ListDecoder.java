package judge_driver;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedList;
import java.util.Stack;

/** Decodes a list into an array or an ordered collection. */
final class ListDecoder extends Decoder {
    private final Class<?> container;
    private final Decoder items;

    private ListDecoder(Class<?> container, Decoder items) {
        this.container = container;
        this.items = items;
    }

    /** Null if {@code declared} is no sequence. */
    static Decoder find(String itemKind, Type declared) {
        Class<?> container = erased(declared);
        Type item = Object.class;
        if (declared instanceof GenericArrayType) {
            item = ((GenericArrayType) declared).getGenericComponentType();
        } else if (container.isArray()) {
            item = container.getComponentType();
        } else if (newCollection(container, 0) == null) {
            return null;
        } else if (declared instanceof ParameterizedType) {
            item = ((ParameterizedType) declared).getActualTypeArguments()[0];
        }
        return new ListDecoder(container, of(itemKind, item));
    }

    private static Collection<Object> newCollection(Class<?> container, int size) {
        if (container.isAssignableFrom(ArrayList.class)) {
            return new ArrayList<>(size);
        }
        if (container.isAssignableFrom(LinkedList.class)) {
            return new LinkedList<>();
        }
        if (container.isAssignableFrom(Stack.class)) {
            return new Stack<>();
        }
        return container == ArrayDeque.class ? new ArrayDeque<>(size) : null;
    }

    @Override
    Object read(Words words) {
        int size = words.nextSize();
        if (container.isArray()) {
            return readArray(size, words);
        }
        Collection<Object> collection = newCollection(container, size);
        for (int i = 0; i < size; i++) {
            collection.add(items.read(words));
        }
        return collection;
    }

    private Object readArray(int size, Words words) {
        Object array = Array.newInstance(container.getComponentType(), size);
        for (int i = 0; i < size; i++) {
            Object item = items.read(words);
            // Array.set is never compiled, so the commonest arrays go round it.
            if (array instanceof int[]) {
                ((int[]) array)[i] = (Integer) item;
            } else if (array instanceof char[]) {
                ((char[]) array)[i] = (Character) item;
            } else if (array instanceof Object[]) {
                ((Object[]) array)[i] = item;
            } else {
                Array.set(array, i, item);
            }
        }
        return array;
    }
}
