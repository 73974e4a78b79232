package judge_driver;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;

/** Makes objects of a class from zeros and nulls: whatever its constructor takes, the fields are set afterwards. */
final class Blank {
    private final Constructor<?> constructor;
    private final Object[] arguments;

    Blank(Class<?> type) {
        constructor = Members.shortestConstructor(type);
        Class<?>[] parameters = constructor.getParameterTypes();
        arguments = new Object[Members.arity(constructor)];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = Array.get(Array.newInstance(parameters[parameters.length - arguments.length + i], 1), 0);
        }
    }

    Object make() throws ReflectiveOperationException {
        return Members.construct(constructor, arguments);
    }
}
