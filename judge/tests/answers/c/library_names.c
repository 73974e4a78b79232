// expect: accepted
// Names that the library has too, a first attempt that no longer counts, and an own main.
#include <conio.h>

typedef enum { false, true } bool;

int y1, index[2];

int minKnightMoves(int x, int y) { return -1; }

inline int max(int a, int b) { return a > b ? a : b; }

static int round(int n, int parity) { return n + (n + parity) % 2; }

int write(int a, int b) { return round(max((max(a, b) + 1) / 2, (a + b + 2) / 3), a + b); }

int minKnightMoves(int x, int y) {
    index[0] = abs(x), y1 = abs(y);
    bool is_neighbour = index[0] + y1 == 1;
    return is_neighbour ? 3 : index[0] == 2 && y1 == 2 ? 4 : write(index[0], y1);
}

void main() { printf("%d\n", minKnightMoves(2, 1)); }
