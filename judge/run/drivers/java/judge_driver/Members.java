package judge_driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Makes the answer's objects and calls its main, however they are nested or hidden. */
final class Members {
    private Members() {}

    /** The parameters that the source shows: an inner class's constructor also takes the enclosing object. */
    static int arity(Executable member) {
        Class<?> owner = member.getDeclaringClass();
        boolean inner = owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers());
        return member.getParameterCount() - (inner && member instanceof Constructor ? 1 : 0);
    }

    static Constructor<?> plainConstructor(Class<?> owner) {
        Constructor<?> shortest = shortestConstructor(owner);
        if (arity(shortest) > 0) {
            throw new Faults.Unsupported(owner.getSimpleName() + " needs a constructor without arguments");
        }
        return shortest;
    }

    static Constructor<?> shortestConstructor(Class<?> owner) {
        if (Modifier.isAbstract(owner.getModifiers()) || owner.isEnum()) {
            throw new Faults.Unsupported("an object of " + owner.getSimpleName() + " cannot be made");
        }
        Constructor<?> shortest = null;
        for (Constructor<?> constructor : owner.getDeclaredConstructors()) {
            if (shortest == null || constructor.getParameterCount() < shortest.getParameterCount()) {
                shortest = constructor;
            }
        }
        shortest.setAccessible(true);
        return shortest;
    }

    /** A new object, inside a new enclosing one if it needs that. */
    static Object construct(Constructor<?> constructor, Object... arguments) throws ReflectiveOperationException {
        if (constructor.getParameterCount() == arguments.length) {
            return constructor.newInstance(arguments);
        }
        Object[] all = new Object[arguments.length + 1];
        all[0] = construct(plainConstructor(constructor.getParameterTypes()[0]));
        System.arraycopy(arguments, 0, all, 1, arguments.length);
        return constructor.newInstance(all);
    }

    static void runMain(Class<?> owner, String[] words) throws ReflectiveOperationException {
        Method main;
        try {
            main = owner.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            main = owner.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Object receiver = Modifier.isStatic(main.getModifiers()) ? null : construct(plainConstructor(owner));
        main.invoke(receiver, main.getParameterCount() == 0 ? new Object[0] : new Object[] {words});
    }
}
