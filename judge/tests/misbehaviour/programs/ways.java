// Doubles a number, in a thread with a deep stack, and exits.
public class Main {
    static int runs;
    static Scanner input = new Scanner(System.in);

    public static void main(String[] args) {
        new Thread(null, () -> {
            try {
                System.out.println(2 * input.nextInt() + runs++);
                System.exit(0);
            } finally {
                System.out.println("not after an exit");
            }
        }, "deep", 1 << 28).start();
    }
}
