// expect: compile-error line 5
int max(int a, int b);

int minKnightMoves(int x, int y) {
    return max(x, y);
}
