package judge_driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;

/** Two methods, of which the second is given what the first returns. */
final class PairEntry implements Entry {
    private final Constructor<?> constructor;
    private final Method first;
    private final Method second;
    private final Decoder[] decoders;
    private final boolean sharesObject;

    PairEntry(Class<?> owner, String[] plans, boolean sharesObject) {
        Plan plan = new Plan(plans[1]);
        constructor = Members.plainConstructor(owner);
        first = (Method) plan.choose(owner.getDeclaredMethods());
        second = (Method) new Plan(plans[2]).choose(owner.getDeclaredMethods());
        decoders = plan.decoders(first);
        this.sharesObject = sharesObject;
    }

    @Override
    public Object[] read(Words words) {
        return Decoder.readAll(decoders, words);
    }

    @Override
    public Object call(Object[] arguments, boolean wanted) throws ReflectiveOperationException {
        Object sender = Members.construct(constructor);
        Object data = first.invoke(sender, arguments);
        return second.invoke(sharesObject ? sender : Members.construct(constructor), data);
    }
}
