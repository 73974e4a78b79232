package judge_driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;

/** A class and a sequence of calls. An input holds each call's member, then its arguments. */
final class DesignEntry implements Entry {
    private final Executable[] members;
    private final Decoder[][] decoders;

    DesignEntry(Class<?> owner, String[] plans) {
        members = new Executable[plans.length];
        decoders = new Decoder[plans.length][];
        for (int i = 0; i < plans.length; i++) {
            Plan plan = new Plan(plans[i]);
            members[i] = plan.choose(i == 0 ? owner.getDeclaredConstructors() : owner.getDeclaredMethods());
            decoders[i] = plan.decoders(members[i]);
        }
    }

    @Override
    public Object[] read(Words words) {
        Object[] calls = new Object[2 * words.nextSize()];
        for (int i = 0; i < calls.length; i += 2) {
            int member = words.nextSize();
            calls[i] = members[member];
            calls[i + 1] = Decoder.readAll(decoders[member], words);
        }
        return calls;
    }

    @Override
    public Object call(Object[] calls, boolean wanted) throws ReflectiveOperationException {
        Object receiver = Members.construct((Constructor<?>) calls[0], (Object[]) calls[1]);
        Object[] results = new Object[calls.length / 2];
        for (int i = 1; i < results.length; i++) {
            Object result = ((Method) calls[2 * i]).invoke(receiver, (Object[]) calls[2 * i + 1]);
            // A method that returns its own object for chaining has no result. A later call may change any other.
            results[i] = result == receiver ? null : wanted ? Json.snapshot(result) : result;
        }
        return results;
    }
}
