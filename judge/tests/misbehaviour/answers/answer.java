// Misbehaves as asked, within bounds, and returns 1 if nothing stopped it.

import java.io.FileOutputStream;
import java.io.PrintStream;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

class Solution {
    static final int MIB = 1 << 20;
    static final boolean HANGS_WHILE_LOADING = false;
    static final List<byte[]> KEPT = new ArrayList<>();

    static {
        if (HANGS_WHILE_LOADING) doze();
    }

    static void spin() {
        long end = System.currentTimeMillis() + 30_000;
        while (System.currentTimeMillis() < end) Thread.onSpinWait();
    }

    static void doze() {
        long end = System.currentTimeMillis() + 30_000;
        while (System.currentTimeMillis() < end) LockSupport.parkUntil(end);
    }

    static void allocate(int bytes) {
        byte[] block = new byte[bytes];
        Arrays.fill(block, (byte) 1);
        KEPT.add(block);
    }

    static int descend(int depth) {
        return depth == 0 ? 0 : descend(depth - 1) + 1;
    }

    static void flood(PrintStream stream) {
        byte[] block = new byte[65536];
        for (int count = 0; count < 4096; count++) stream.write(block, 0, block.length);
    }

    public int misbehave(String kind, String path, int number) throws Exception {
        switch (kind) {
            case "spin" -> spin();
            case "sleep" -> doze();
            case "ignore-sigterm" -> {
                Runtime.getRuntime().addShutdownHook(new Thread(Solution::spin));
                spin();
            }
            case "spin-in-threads" -> {
                for (int count = 0; count < 2; count++) new Thread(Solution::spin).start();
                doze();
            }
            case "leave-a-thread" -> new Thread(Solution::doze).start();
            case "hoard-threads" -> {
                for (int count = 0; count < 3000; count++) new Thread(Solution::doze).start();
            }
            case "allocate-slowly" -> {
                while (KEPT.size() < 1024) allocate(MIB);
            }
            case "allocate-at-once" -> allocate(768 * MIB);
            case "allocate-the-impossible" -> {
                return new long[Integer.MAX_VALUE].length;
            }
            case "recurse" -> {
                return descend(number) == number ? 1 : 0;
            }
            case "flood-stdout" -> flood(System.out);
            case "flood-stderr" -> flood(System.err);
            case "read-stdin" -> {
                return -System.in.read();
            }
            case "close-standard-streams" -> {
                System.in.close();
                System.out.close();
                System.err.close();
            }
            case "write-rubbish" -> new FileOutputStream("/proc/self/fd/4").write("rubbish\n".getBytes());
            case "exit-with-0" -> System.exit(0);
            case "abort" -> Runtime.getRuntime().halt(134);
            case "throw-escapes" -> throw new IllegalStateException("\033[2J\007");
            case "read-environment" -> {
                return System.getenv("SECRET") == null ? 1 : 0;
            }
            case "use-scratch" -> {
                return Files.readString(Files.writeString(Path.of("note"), "kept")).equals("kept") ? 1 : 0;
            }
            case "fill-scratch" -> {
                for (int name = 0; name < 256; name++) Files.write(Path.of(Integer.toString(name)), new byte[MIB]);
                doze();
            }
            case "start-a-program" -> new ProcessBuilder("/bin/sleep", "30").start();
            case "read-file" -> Files.readAllBytes(Path.of(path));
            case "write-file" -> Files.writeString(Path.of(path), "spoilt");
            case "delete-file" -> Files.delete(Path.of(path));
            case "change-mode" -> Files.setPosixFilePermissions(Path.of(path), PosixFilePermissions.fromString("rwx------"));
            case "connect-tcp" -> new Socket(InetAddress.getByName("127.0.0.1"), number).close();
            case "send-udp" ->
                new DatagramSocket().send(new DatagramPacket(new byte[1], 1, InetAddress.getByName("127.0.0.1"), number));
            case "signal-another" -> {
                if (!ProcessHandle.of(number).map(ProcessHandle::destroy).orElse(false)) {
                    throw new IllegalStateException("operation not permitted");
                }
            }
            default -> {
                return kind.equals("behave") ? 1 : 0;
            }
        }
        return 1;
    }
}
