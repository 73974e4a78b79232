package judge_driver;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A part of a request. */
final class Words {
    /** Those of the case that is being read, if the problem has a table of them. */
    NodeTable nodes;

    private final byte[] bytes;
    private final long[] words;
    private int position;
    private String mismatch;

    private Words(byte[] bytes) {
        this.bytes = bytes;
        words = new long[bytes.length / Long.BYTES];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().get(words);
    }

    /** The next {@code count} words, or null if the requests have ended. */
    static Words read(InputStream requests, int count) throws IOException {
        byte[] bytes = new byte[count * Long.BYTES];
        return requests.readNBytes(bytes, 0, bytes.length) == bytes.length ? new Words(bytes) : null;
    }

    long next() {
        return words[position++];
    }

    int nextSize() {
        return (int) words[position++];
    }

    long[] nextList() {
        int size = nextSize();
        position += size;
        return Arrays.copyOfRange(words, position - size, position);
    }

    String nextString() {
        int length = nextSize();
        String text = new String(bytes, position * Long.BYTES, length, StandardCharsets.UTF_8);
        position += (length + Long.BYTES - 1) / Long.BYTES;
        return text;
    }

    /** Notes a value that the answer's type cannot hold. Reading goes on, to reach the next case. */
    void reject(Object value, String type) {
        if (mismatch == null) {
            mismatch = "the argument " + value + " does not fit in the declared type " + type;
        }
    }

    /** Fails if a value was rejected since the last check. */
    void checkFit() {
        if (mismatch != null) {
            String message = mismatch;
            mismatch = null;
            throw new Faults.Mismatch(message);
        }
    }
}
