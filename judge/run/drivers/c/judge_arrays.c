// Reads and writes C's pointers, with the sizes that LeetCode passes beside them.
//
// Each array has a block of exactly its size, so that the sanitizer sees any step outside it. None is freed, since the
// answer may have freed or reallocated it.
#include <string.h>

#include "judge_internal.h"

static const struct JudgeSizes NO_SIZES = {-1, NULL};

static size_t size_of(const struct JudgeType *type, int depth) { return depth ? sizeof(void *) : type->judge_size; }

struct JudgeSizes judge_read_c(JudgeKind kind, const struct JudgeType *type, int depth, void *value) {
    if (depth == 0) {
        judge_read(kind, type, value);
        return NO_SIZES;
    }
    if (depth == 1 && type->judge_size == 1 && (kind == 's' || kind == 'c')) {
        size_t length;
        const char *text = judge_read_text(kind, &length);
        *(void **)value = memcpy(judge_allocate(length + 1), text, length);
        return (struct JudgeSizes){(int64_t)length, NULL};
    }
    size_t length = judge_read_length(kind), stride = size_of(type, depth - 1);
    // Rows of characters end in a zero, since answers often take them for strings.
    char *items = judge_allocate(length * stride + (kind == JUDGE_LEVEL + 'c'));
    int *columns = depth > 1 ? judge_allocate(length * sizeof *columns) : NULL;
    for (size_t i = 0; i < length; i++) {
        int64_t item_length = judge_read_c(kind - JUDGE_LEVEL, type, depth - 1, items + i * stride).judge_length;
        if (columns) columns[i] = (int)item_length;
    }
    *(void **)value = items;
    return (struct JudgeSizes){(int64_t)length, columns};
}

// C has no type of its own for truth in its comparisons, so 0 and 1 do where a boolean is expected.
static void write_scalar(JudgeKind kind, const struct JudgeType *type, const void *value) {
    bool is_int = type->judge_category == JUDGE_SIGNED && type->judge_size == sizeof(int);
    if (kind == 'b' && is_int && *(const unsigned *)value <= 1) {
        judge_put(*(const int *)value ? "true" : "false");
    } else {
        judge_write(type, value);
    }
}

void judge_write_c(JudgeKind kind, const struct JudgeType *type, int depth, const void *value,
                   struct JudgeSizes sizes) {
    if (depth == 0) {
        write_scalar(kind, type, value);
        return;
    }
    const char *items = *(const char *const *)value;
    if (depth == 1 && type->judge_category == JUDGE_CHAR && (kind < JUDGE_LEVEL || sizes.judge_length < 0)) {
        judge_write_text(items, items ? strlen(items) : 0);
        return;
    }
    if (sizes.judge_length < 0 || (!items && sizes.judge_length > 0)) {
        judge_foreign(sizes.judge_length < 0 ? "an array without its size in returnSize or returnColumnSizes"
                                             : "a null pointer, or the address of a local array");
        return;
    }
    JudgeKind item_kind = kind < JUDGE_LEVEL ? kind : kind - JUDGE_LEVEL;
    judge_put("[");
    for (size_t i = 0; i < (size_t)sizes.judge_length; i++) {
        if (i > 0) judge_put(",");
        struct JudgeSizes row = {sizes.judge_columns ? sizes.judge_columns[i] : -1, NULL};
        judge_write_c(item_kind, type, depth - 1, items + i * size_of(type, depth - 1), row);
    }
    judge_put("]");
}
