// expect: compile-error line 3
int minKnightMoves(int x, int y) {
    int sum = abs(x) + abs(y)
    return sum / 3;
}
