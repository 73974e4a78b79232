#include "formula.h"

int moves(int a, int b) {
    if (a + b == 1) return 3;
    if (a == 2 && b == 2) return 4;
    int least = max((max(a, b) + 1) / 2, (a + b + 2) / 3);
    return least + (least + a + b) % 2;
}
