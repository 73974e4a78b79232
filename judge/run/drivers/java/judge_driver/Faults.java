package judge_driver;

import java.lang.reflect.InvocationTargetException;

/** Describes what went wrong, in the answer's own terms. */
final class Faults implements Thread.UncaughtExceptionHandler {
    private static final String ANSWER_FILE = "JudgedAnswer.java";
    private static final int LONGEST_MESSAGE = 1000;
    /** The virtual machine records no more frames than this. */
    private static final int DEEPEST_TRACE = 1024;

    /** Given up when the heap is full, to leave room for saying so. */
    static byte[] reserve = new byte[256 * 1024];

    /** The judge cannot call the answer as it is declared. */
    static final class Unsupported extends RuntimeException {
        private static final long serialVersionUID = 1;

        Unsupported(String message) {
            super(message);
        }
    }

    /** An argument is beyond the answer's declared type. */
    static final class Mismatch extends RuntimeException {
        private static final long serialVersionUID = 1;

        Mismatch(String message) {
            super(message);
        }
    }

    /** The answer has broken a rule of the problem. Its own {@code catch (Exception e)} must not hide that. */
    static final class Wrong extends Error {
        private static final long serialVersionUID = 1;

        Wrong(String message) {
            super(message);
        }
    }

    /** Ends the process with one line, in place of a trace that is mostly the driver's. */
    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        reserve = null;
        try {
            Throwable error = causeOf(thrown);
            System.out.flush();
            System.err.println("judge-fault " + kindOf(error) + " " + stackOf(error) + " " + messageOf(error));
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    /** Writes the reply for a case, or a load, that ended in {@code thrown}. */
    static void reply(Throwable thrown, StringBuilder out) {
        Throwable error = causeOf(thrown);
        if (error instanceof Json.Foreign) {
            out.append('?').append(error.getMessage());
            return;
        }
        if (error instanceof OutOfMemoryError) {
            reserve = null;
        }
        out.append('!').append(error instanceof Unsupported ? "environment" : kindOf(error));
        out.append(' ').append(stackOf(error)).append(' ');
        Json.quote(messageOf(error), out);
    }

    /** What the answer threw, without the wrappers of reflection and class loading. */
    static Throwable causeOf(Throwable error) {
        boolean wrapper = error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError;
        return wrapper && error.getCause() != null ? causeOf(error.getCause()) : error;
    }

    static String withoutPackages(String text) {
        return text.replace("judged_answer.", "").replace("JudgedSnippet$", "").replace("judge_supplied.", "");
    }

    private static String kindOf(Throwable error) {
        if (error instanceof Wrong) {
            return "wrong";
        }
        return error instanceof OutOfMemoryError ? "memory" : error instanceof StackOverflowError ? "stack" : "error";
    }

    private static String messageOf(Throwable error) {
        if (error instanceof Unsupported || error instanceof Mismatch || error instanceof Wrong) {
            return withoutPackages(error.getMessage());
        }
        if (error instanceof StackOverflowError) {
            return "stack overflow: the recursion is too deep or never ends";
        }
        String name = error.getClass().getSimpleName();
        String message = withoutPackages(error.getMessage() == null ? name : name + ": " + error.getMessage());
        return message.substring(0, Math.min(message.length(), LONGEST_MESSAGE));
    }

    /** The answer's own calls as the judge reads them, innermost first. */
    private static String stackOf(Throwable error) {
        StringBuilder stack = new StringBuilder("0");
        StackTraceElement[] frames = error.getStackTrace();
        for (StackTraceElement frame : frames) {
            if (ANSWER_FILE.equals(frame.getFileName()) && frame.getLineNumber() > 0) {
                stack.append(',').append(frame.getLineNumber()).append(':').append(functionOf(frame));
            }
        }
        return stack.append(frames.length >= DEEPEST_TRACE ? ",~" : "").toString();
    }

    private static String functionOf(StackTraceElement frame) {
        String method = frame.getMethodName();
        if (method.startsWith("<")) {
            String owner = frame.getClassName();
            return owner.substring(Math.max(owner.lastIndexOf('.'), owner.lastIndexOf('$')) + 1);
        }
        return method.startsWith("lambda$") ? "lambda" : method;
    }
}
