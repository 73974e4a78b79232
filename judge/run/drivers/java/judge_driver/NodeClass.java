package judge_driver;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The fields of a linked list's or a tree's nodes, whether the class is ours or the answer's. */
final class NodeClass {
    private static final Map<Class<?>, NodeClass> KNOWN = new HashMap<>();

    final Field value;
    /** {@code next}, or {@code left} and {@code right}. */
    final Field[] links;

    private NodeClass(Field value, Field... links) {
        this.value = value;
        this.links = links;
    }

    /** Null if objects of {@code type} are no nodes. */
    static NodeClass of(Class<?> type) {
        if (!KNOWN.containsKey(type)) {
            KNOWN.put(type, inspect(type));
        }
        return KNOWN.get(type);
    }

    private static NodeClass inspect(Class<?> type) {
        Field value = field(type, "val", "value", "data", "key");
        Field left = field(type, "left");
        Field right = field(type, "right");
        Field next = field(type, "next");
        if (value != null && left != null && right != null) {
            return new NodeClass(value, left, right);
        }
        return value != null && next != null ? new NodeClass(value, next) : null;
    }

    static Field requiredField(Class<?> type, String name) {
        Field field = field(type, name);
        if (field == null) {
            throw new Faults.Unsupported(type.getSimpleName() + " has no field " + name);
        }
        return field;
    }

    private static Field field(Class<?> type, String... names) {
        for (String name : names) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name) && field.trySetAccessible()) {
                    return field;
                }
            }
        }
        return type.getSuperclass() == null ? null : field(type.getSuperclass(), names);
    }

    boolean isTree() {
        return links.length == 2;
    }

    /** The values in level order, with null for a missing child and none at the end. */
    List<Object> values(Object root) throws IllegalAccessException {
        List<Object> places = new ArrayList<>();
        places.add(root);
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        int depth = 0;
        for (int levelStart = 0; levelStart < places.size(); depth++) {
            // Subtrees may be shared, so a cycle shows as more levels than there are nodes.
            if (depth > seen.size() || places.size() > 1000L * seen.size() + 1_000_000) {
                throw new Json.Foreign(isTree() ? "a tree with a cycle" : "a linked list with a cycle");
            }
            for (int levelEnd = places.size(); levelStart < levelEnd; levelStart++) {
                Object node = places.get(levelStart);
                if (node != null) {
                    seen.add(node);
                    places.set(levelStart, value.get(node));
                    for (Field link : links) {
                        places.add(link.get(node));
                    }
                }
            }
        }
        while (!places.isEmpty() && places.get(places.size() - 1) == null) {
            places.remove(places.size() - 1);
        }
        return places;
    }
}
