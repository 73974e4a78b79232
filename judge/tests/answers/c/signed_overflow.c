// expect: runtime-error line 4 input [0,0]
int minKnightMoves(int x, int y) {
    int best = INT_MAX - abs(x) - abs(y);
    return best + 1;
}
