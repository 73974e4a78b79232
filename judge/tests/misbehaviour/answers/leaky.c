// Right, but leaks a megabyte in every call.

#include <stdlib.h>

static int *volatile board;

int minKnightMoves(int x, int y) {
    board = malloc(1 << 20);
    board[0] = abs(x) > abs(y) ? abs(x) : abs(y);
    int far = board[0], near = abs(x) + abs(y) - far;
    if ((far == 1 && near == 0) || (far == 2 && near == 2)) return far + 2;
    int by_rank = (far + 1) / 2, by_diagonal = (far + near + 2) / 3;
    int moves = by_rank > by_diagonal ? by_rank : by_diagonal;
    return moves + (moves + far + near) % 2;
}
