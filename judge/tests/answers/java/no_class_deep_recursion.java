// expect: accepted
import util.Formula;

static final int DEPTH = descend(500_000);

class Stack {
    int top;
}

static int descend(int levels) {
    return levels == 0 ? 0 : 1 + descend(levels - 1);
}

public int minKnightMoves(int x, int y) {
    return Formula.moves(x, y) + new Stack().top + DEPTH - 500_000;
}

System.out.println(minKnightMoves(2, 1));
