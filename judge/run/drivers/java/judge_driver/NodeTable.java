package judge_driver;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** The nodes that one case starts with. */
final class NodeTable {
    /** The class's name, then its links. */
    static final String[] DECLARED = System.getenv().getOrDefault("JUDGE_NODES", "").split(",");

    /** The class that the answer declares its nodes as; null until a parameter has said. */
    private static Class<?> type;
    private static Blank blank;
    private static Field value;
    private static Field[] links;

    private final Object[] nodes;
    private final List<Object> roots = new ArrayList<>();

    NodeTable(Words words) throws ReflectiveOperationException {
        words.next();
        long[] watched = words.nextList();
        nodes = new Object[words.nextSize()];
        for (int i = 0; i < nodes.length; i++) {
            nodes[i] = blank.make();
        }
        for (Object node : nodes) {
            value.set(node, (int) words.next());
            for (Field link : links) {
                link.set(node, holdsList() ? all(words.nextList()) : at(words.next()));
            }
        }
        roots.addAll(all(watched));
    }

    static void use(Class<?> declared) {
        type = declared;
        blank = new Blank(type);
        value = NodeClass.requiredField(type, "val");
        links = new Field[DECLARED.length - 1];
        for (int i = 0; i < links.length; i++) {
            links[i] = NodeClass.requiredField(type, DECLARED[i + 1].replace("[]", ""));
        }
    }

    private static boolean holdsList() {
        return DECLARED[1].endsWith("[]");
    }

    Object at(long position) {
        return position < 0 ? null : nodes[(int) position];
    }

    private List<Object> all(long[] positions) {
        List<Object> list = new ArrayList<>();
        for (long position : positions) {
            list.add(at(position));
        }
        return list;
    }

    /** Every node that {@code result} and the watched arguments lead to. */
    List<Object> report(Object result) throws IllegalAccessException {
        if (type == null && result != null) {
            use(result.getClass());
        }
        Map<Object, Integer> origins = new IdentityHashMap<>();
        for (Object node : nodes) {
            origins.put(node, origins.size());
        }
        Report report = new Report();
        report.add(result);
        for (Object root : roots) {
            report.add(root);
        }
        for (int i = 0; i < report.found.size(); i++) {
            Object node = report.found.get(i);
            report.words.add(origins.getOrDefault(node, -1));
            report.words.add(value.get(node));
            for (Field link : links) {
                if (holdsList()) {
                    report.addAll((List<?>) link.get(node));
                } else {
                    report.add(link.get(node));
                }
            }
        }
        return report.words;
    }

    private static final class Report {
        final List<Object> words = new ArrayList<>();
        final List<Object> found = new ArrayList<>();
        final Map<Object, Integer> positions = new IdentityHashMap<>();

        void add(Object node) {
            if (node != null && !type.isInstance(node)) {
                throw new Json.Foreign(node.getClass().getSimpleName() + " in place of a node");
            }
            if (node != null && positions.putIfAbsent(node, found.size()) == null) {
                found.add(node);
            }
            words.add(positions.getOrDefault(node, -1));
        }

        void addAll(List<?> list) {
            words.add(list == null ? 0 : list.size());
            for (Object node : list == null ? List.of() : list) {
                add(node);
            }
        }
    }
}
