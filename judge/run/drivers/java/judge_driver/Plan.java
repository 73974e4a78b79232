package judge_driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Type;

/** One member to call, from {@code name:types:output:in place:declared}. */
final class Plan {
    private final String name;
    private final String[] kinds;
    private final String[] classes;
    private final int inPlace;
    private final boolean countsPrefix;

    Plan(String text) {
        String[] parts = text.split(":", 5);
        name = parts[0];
        kinds = parts[1].isEmpty() ? new String[0] : parts[1].split(",");
        classes = parts[4].split(",");
        inPlace = parts[3].isEmpty() ? -1 : Integer.parseInt(parts[3]);
        countsPrefix = parts[3].startsWith("+");
    }

    /** The overload with the declared classes; failing that, as for a generic method, any with as many. */
    Executable choose(Executable[] members) {
        Executable chosen = null;
        for (Executable member : members) {
            boolean named = member instanceof Constructor || member.getName().equals(name);
            boolean fits = named && !member.isSynthetic() && Members.arity(member) == kinds.length;
            if (fits && (chosen == null || isDeclared(member))) {
                chosen = member;
            }
        }
        if (chosen == null) {
            throw new Faults.Unsupported("there is no " + name + " that takes (" + String.join(", ", kinds) + ")");
        }
        chosen.setAccessible(true);
        return chosen;
    }

    private boolean isDeclared(Executable member) {
        Class<?>[] actual = member.getParameterTypes();
        for (int i = 0; i < kinds.length; i++) {
            if (i >= classes.length || !actual[actual.length - kinds.length + i].getSimpleName().equals(classes[i])) {
                return false;
            }
        }
        return true;
    }

    Decoder[] decoders(Executable member) {
        Type[] types = member.getGenericParameterTypes();
        Decoder[] decoders = new Decoder[kinds.length];
        for (int i = 0; i < kinds.length; i++) {
            decoders[i] = Decoder.of(kinds[i], types[types.length - kinds.length + i]);
        }
        return decoders;
    }

    Object output(Object[] arguments, Object returned) {
        if (countsPrefix) {
            return new Object[] {returned, arguments[inPlace]};
        }
        return inPlace < 0 ? returned : arguments[inPlace];
    }
}
