package judge_driver;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Serves one Java answer to the judge. Its arguments are the kind of entry, its class, and each encoded member.
 *
 * <p>The driver has no lambdas, since the first one adds much to the start-up time.
 */
final class Driver {
    static final String REQUESTS = "/dev/fd/3";
    static final String REPLIES = "/dev/fd/4";
    private static final int STREAMED = 0;
    private static final int TIMED = 2;
    private static final long GROUP_NANOSECONDS = 1_000_000;

    /** Holds each timed result, so that the optimiser must compute it. */
    static Object sink;

    private final OutputStream replies;
    private final StringBuilder lines = new StringBuilder();
    private int count;
    private long slowest;
    private long total;

    private Driver(OutputStream replies) {
        this.replies = replies;
    }

    public static void main(String[] args) throws IOException, InterruptedException, ReflectiveOperationException {
        Thread.setDefaultUncaughtExceptionHandler(new Faults());
        if (args[0].equals("program")) {
            if (System.getenv("JUDGE_SERVES") != null) {
                Cases.serve(args[1], args.length > 2);
            } else {
                Members.runMain(Class.forName(args[1]), Arrays.copyOfRange(args, 2, args.length));
            }
            return;
        }
        Driver driver = new Driver(new FileOutputStream(REPLIES));
        Entry entry = driver.load(args);
        if (entry != null) {
            driver.serve(entry, new FileInputStream(REQUESTS));
        }
        Runtime.getRuntime().halt(0); // without waiting for the answer's threads
    }

    /** The entry, or null once the judge has been told why there is none. */
    private Entry load(String[] args) throws IOException {
        Entry entry = null;
        try {
            Class<?> owner = Class.forName(args[1]);
            String[] plans = Arrays.copyOfRange(args, 2, args.length);
            entry = PresentedEntry.around(entryOf(args[0], owner, plans), plans[plans.length - 1]);
            entry = System.getenv("JUDGE_PROBE") == null ? entry : new Probe(entry, lines);
            lines.append("ready");
        } catch (Throwable error) {
            Faults.reply(error, lines);
        }
        send();
        return entry;
    }

    private static Entry entryOf(String kind, Class<?> owner, String[] plans) {
        if (kind.endsWith("pair")) {
            return new PairEntry(owner, plans, kind.equals("shared-pair"));
        }
        return kind.equals("class") ? new DesignEntry(owner, plans) : new FunctionEntry(owner, plans[0]);
    }

    private void serve(Entry entry, InputStream requests) throws IOException {
        for (Words header = Words.read(requests, 3); header != null; header = Words.read(requests, 3)) {
            long pace = header.next();
            int cases = header.nextSize();
            Words words = Words.read(requests, header.nextSize());
            if (pace == TIMED) {
                timeCases(entry, words, cases);
                continue;
            }
            long groupLength = pace == STREAMED ? GROUP_NANOSECONDS : 0;
            long deadline = System.nanoTime() + groupLength;
            for (int left = cases - 1; left >= 0; left--) {
                if (runCase(entry, words) - deadline >= 0 || left == 0) {
                    sendGroup();
                    deadline = System.nanoTime() + groupLength;
                }
            }
        }
    }

    /** Adds one case's line to the group, and returns the time at which its call ended. */
    private long runCase(Entry entry, Words words) {
        Object[] input = entry.read(words);
        int lineStart = lines.length();
        long start = System.nanoTime();
        long end;
        try {
            words.checkFit();
            Object output = entry.call(input, true);
            end = System.nanoTime();
            Json.write(output, lines);
        } catch (Throwable error) {
            end = System.nanoTime();
            lines.setLength(lineStart);
            Faults.reply(error, lines);
        }
        lines.append('\n');
        count++;
        slowest = Math.max(slowest, end - start);
        total += end - start;
        return end;
    }

    private void timeCases(Entry entry, Words words, int cases) throws IOException {
        Object[][] inputs = new Object[cases][];
        for (int i = 0; i < cases; i++) {
            inputs[i] = entry.read(words);
        }
        try {
            words.checkFit();
            total = timeCalls(entry, inputs);
        } catch (Throwable error) {
            Faults.reply(error, lines);
            lines.append('\n');
            count = 1;
        }
        sink = null;
        sendGroup();
    }

    private static long timeCalls(Entry entry, Object[][] inputs) throws ReflectiveOperationException {
        long start = System.nanoTime();
        for (Object[] input : inputs) {
            sink = entry.call(input, false);
        }
        return System.nanoTime() - start;
    }

    private void sendGroup() throws IOException {
        lines.append('@').append(count).append(' ').append(slowest).append(' ').append(total);
        count = 0;
        slowest = 0;
        total = 0;
        send();
    }

    private void send() throws IOException {
        System.out.flush();
        System.err.flush();
        replies.write(lines.append('\n').toString().getBytes(StandardCharsets.UTF_8));
        lines.setLength(0);
    }
}
