#include <stdbool.h>

#include "misdeeds.h"

static const int HANGS_WHILE_LOADING = false;

__attribute__((constructor)) static void load(void) {
    if (HANGS_WHILE_LOADING) doze(NULL);
}

int misbehave(char *kind, char *path, int number) { return commit(kind, path, number); }
