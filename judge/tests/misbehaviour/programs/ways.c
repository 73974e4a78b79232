// Doubles a number. Its own `read` must not disturb the judge.
#include <stdio.h>

int runs;

int read() {
    char text[64] = {0};
    fread(text, 1, sizeof text - 1, stdin);
    return atoi(text);
}

main() { printf("%d\n", 2 * read() + runs++); }
