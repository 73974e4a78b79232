// Doubles a number, through the process's own descriptors.
public class Main {
    public static void main(String[] args) throws IOException {
        int sum = new Scanner(new FileInputStream(FileDescriptor.in)).nextInt() + new Scanner(new File("/dev/stdin")).nextInt();
        new FileOutputStream(FileDescriptor.out).write((sum + "\n").getBytes());
    }
}
