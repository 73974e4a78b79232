// expect: runtime-error line 7 input [2,2] problem knight-moves
import util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        int[] target = new Scanner(System.in).tokens().mapToInt(Integer::parseInt).toArray();
        if (target[0] == 2 && target[1] == 2) throw new IOException("no formula");
        System.out.println(Formula.moves(target[0], target[1]));
    }
}
