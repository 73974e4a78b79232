package judge_driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** A static method, or a method of a new object for each case. */
final class FunctionEntry implements Entry {
    private static final Object[] NO_ARGUMENTS = {};

    private final Plan plan;
    private final Method method;
    private final Constructor<?> constructor;
    private final Decoder[] decoders;

    FunctionEntry(Class<?> owner, String planText) {
        plan = new Plan(planText);
        method = (Method) plan.choose(owner.getDeclaredMethods());
        constructor = Modifier.isStatic(method.getModifiers()) ? null : Members.plainConstructor(owner);
        decoders = plan.decoders(method);
    }

    @Override
    public Object[] read(Words words) {
        return Decoder.readAll(decoders, words);
    }

    @Override
    public Object call(Object[] arguments, boolean wanted) throws ReflectiveOperationException {
        Object receiver = constructor == null ? null : Members.construct(constructor, NO_ARGUMENTS);
        return plan.output(arguments, method.invoke(receiver, arguments));
    }
}
