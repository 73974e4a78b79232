package judge_driver;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Serves a whole program: each case gets its own classes, standard streams and main thread. */
public final class Cases implements Runnable, Thread.UncaughtExceptionHandler {
    private static final int MOST_OUTPUT = 16 << 20;
    private static final int MOST_PRINTS = 256 << 10;
    /** What the threads of a case get to end in, once it has called {@code exit}. */
    private static final long ENDING_NANOSECONDS = 100_000_000;
    private static final int MOST_THREADS = 64;

    /** Null unless cases are being served. */
    private static volatile Cases current;

    private final String className;
    private final String[] words;
    private final Capture output = new Capture(MOST_OUTPUT);
    private final Capture prints = new Capture(MOST_PRINTS);
    private volatile boolean hasExited;

    private Cases(String className, String[] words) {
        this.className = className;
        this.words = words;
    }

    /**
     * Takes the place of {@code System.exit} in a whole program.
     *
     * @param status the exit status
     */
    public static void exit(int status) {
        Cases running = current;
        if (running == null) {
            System.exit(status);
        } else {
            require(status == 0 || running.hasExited);
            running.hasExited = true;
            throw new Error("the program has exited");
        }
    }

    static void serve(String className, boolean takesWords) throws IOException, InterruptedException {
        try (InputStream requests = new FileInputStream(Driver.REQUESTS);
                OutputStream replies = new FileOutputStream(Driver.REPLIES)) {
            Locale locale = Locale.getDefault();
            receive(requests); // a filter for processes, and none is started
            while (true) {
                byte[] input = receive(requests);
                Locale.setDefault(locale);
                current = new Cases(className, takesWords ? wordsOf(input) : new String[0]);
                replies.write(current.replyTo(input));
            }
        }
    }

    private static String[] wordsOf(byte[] input) {
        return new String(input, StandardCharsets.UTF_8).trim().split("\\s+");
    }

    /** Without a reply, the judge runs the case in a process of its own. */
    private static void require(boolean condition) {
        if (!condition) {
            Runtime.getRuntime().halt(1);
        }
    }

    private static byte[] receive(InputStream requests) throws IOException {
        return read(requests, (int) ByteBuffer.wrap(read(requests, 8)).order(ByteOrder.LITTLE_ENDIAN).getLong());
    }

    private static byte[] read(InputStream requests, int length) throws IOException {
        byte[] bytes = new byte[length];
        require(requests.readNBytes(bytes, 0, length) == length);
        return bytes;
    }

    private byte[] replyTo(byte[] input) throws InterruptedException {
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
        System.setOut(new PrintStream(new BufferedOutputStream(output, 128), true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(new BufferedOutputStream(prints, 128), true, StandardCharsets.UTF_8));
        Thread.setDefaultUncaughtExceptionHandler(this);
        new Thread(this, "main").start();
        awaitThreads();
        require(new File(".").list().length == 0);
        ByteBuffer reply = ByteBuffer.allocate(40 + output.size() + prints.size()).order(ByteOrder.LITTLE_ENDIAN);
        // The judge measures time and memory itself.
        reply.putLong(0).putLong(0).putLong(0).putLong(output.size()).putLong(prints.size());
        return reply.put(output.toByteArray()).put(prints.toByteArray()).array();
    }

    /** Returns once the case has no threads. Nothing here can stop one as the end of a process would. */
    private void awaitThreads() throws InterruptedException {
        Thread[] threads = new Thread[MOST_THREADS];
        long lastRunning = System.nanoTime();
        for (int count = Thread.enumerate(threads); count > 1; count = Thread.enumerate(threads)) {
            Thread awaited = null;
            for (int i = 0; i < count; i++) {
                if (threads[i] != Thread.currentThread() && !threads[i].isDaemon()) {
                    awaited = threads[i];
                }
            }
            lastRunning = hasExited ? lastRunning : System.nanoTime();
            require(awaited != null && System.nanoTime() - lastRunning < ENDING_NANOSECONDS);
            awaited.join(10);
        }
    }

    @Override
    public void run() {
        try {
            Members.runMain(Class.forName(className, true, new FreshClasses()), words);
        } catch (ReflectiveOperationException error) {
            require(hasExited);
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        require(hasExited);
    }

    /** A standard stream, which takes nothing once the program has exited. */
    private final class Capture extends ByteArrayOutputStream {
        private final int most;

        Capture(int most) {
            this.most = most;
        }

        @Override
        public synchronized void write(byte[] bytes, int start, int length) {
            if (!hasExited) {
                require(length <= most - size());
                super.write(bytes, start, length);
            }
        }
    }
}
