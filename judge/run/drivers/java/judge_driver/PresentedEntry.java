package judge_driver;

/** An entry whose cases start with tables. An input holds the nodes, the API's table, and the entry's own input. */
final class PresentedEntry implements Entry {
    private final Entry entry;
    private final String output;

    private PresentedEntry(Entry entry, String output) {
        this.entry = entry;
        this.output = output;
    }

    /** Decodes a node of the case's table. */
    static final class Position extends Decoder {
        @Override
        Object read(Words words) {
            return words.nodes.at(words.next());
        }
    }

    /** {@code entry} itself, unless the problem has tables. */
    static Entry around(Entry entry, String lastPlan) {
        boolean hasTables = NodeTable.DECLARED.length > 1 || !Api.NAME.isEmpty();
        return hasTables ? new PresentedEntry(entry, lastPlan.split(":")[2]) : entry;
    }

    @Override
    public Object[] read(Words words) {
        try {
            words.nodes = NodeTable.DECLARED.length > 1 ? new NodeTable(words) : null;
        } catch (ReflectiveOperationException error) {
            throw new Faults.Unsupported("a node cannot be made: " + Faults.causeOf(error));
        }
        return new Object[] {words.nodes, Api.NAME.isEmpty() ? null : words.nextList(), entry.read(words)};
    }

    @Override
    public Object call(Object[] input, boolean wanted) throws ReflectiveOperationException {
        Api.install((long[]) input[1]);
        Object result = entry.call((Object[]) input[2], wanted);
        boolean reports = wanted && (output.equals("Node") || output.equals("Watched"));
        return reports ? ((NodeTable) input[0]).report(output.equals("Node") ? result : null) : result;
    }
}
