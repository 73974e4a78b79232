// expect: runtime-error input [0,0]
int minKnightMoves(int x, int y) {
    volatile int trail[4096] = {x};
    return minKnightMoves(y, x) + trail[0];
}
