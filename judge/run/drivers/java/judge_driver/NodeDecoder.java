package judge_driver;

import java.lang.reflect.Field;

/** Decodes a linked list or a tree, as nodes with one link or two in level order. */
final class NodeDecoder extends Decoder {
    private static final long NO_NODE = Long.MIN_VALUE;

    private final NodeClass nodes;
    private final Blank blank;

    private NodeDecoder(Class<?> type, NodeClass nodes) {
        this.nodes = nodes;
        blank = new Blank(type);
    }

    /** Null if {@code declared} lacks the fields. */
    static Decoder find(boolean tree, Class<?> declared) {
        NodeClass nodes = NodeClass.of(declared);
        return nodes != null && nodes.isTree() == tree ? new NodeDecoder(declared, nodes) : null;
    }

    @Override
    Object read(Words words) {
        try {
            return link(words.nextList());
        } catch (ReflectiveOperationException error) {
            throw new Faults.Unsupported("a node cannot be made: " + Faults.causeOf(error));
        }
    }

    private Object link(long[] values) throws ReflectiveOperationException {
        Object[] places = new Object[values.length];
        for (int i = 0; i < places.length; i++) {
            if (values[i] != NO_NODE) {
                places[i] = blank.make();
                nodes.value.set(places[i], (int) values[i]);
            }
        }
        int child = 1;
        for (Object node : places) {
            for (Field link : nodes.links) {
                if (node != null && child < places.length) {
                    link.set(node, places[child++]);
                }
            }
        }
        return places.length == 0 ? null : places[0];
    }
}
