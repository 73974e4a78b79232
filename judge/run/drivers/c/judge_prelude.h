// What every C answer is compiled after: the standard headers, and macros for its glue.
#ifndef JUDGE_PRELUDE_H
#define JUDGE_PRELUDE_H

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "judge_runtime.h"

// Plain char is text, while signed and unsigned char are small integers.
typedef char JudgeChar;
// These stay what they are when an answer redefines `int`.
typedef int JudgeInt;
typedef int64_t JudgeWord;

#define JUDGE_SCALAR_TYPE(name, T)                                                                    \
    static const struct JudgeType name = {__builtin_types_compatible_p(T, JudgeChar) ? JUDGE_CHAR     \
                                          : __builtin_types_compatible_p(T, _Bool)   ? JUDGE_BOOL     \
                                          : (T)0.5 > 0                               ? JUDGE_REAL     \
                                          : (T)-1 > 0                                ? JUDGE_UNSIGNED \
                                                                                     : JUDGE_SIGNED,                                 \
                                          sizeof(T), 0, 0, 0};

#define JUDGE_NODE_TYPE(name, T, category, judge_first, judge_second)                                      \
    static void *name##_make(JudgeWord judge_word) {                                                       \
        __typeof__(T) *judge_node = judge_allocate(sizeof(T));                                             \
        judge_node->val = judge_word;                                                                      \
        return judge_node;                                                                                 \
    }                                                                                                      \
    static JudgeWord name##_value(const void *judge_node) { return ((const T *)judge_node)->val; }         \
    static void **name##_link(void *judge_node, size_t judge_side) {                                       \
        return (void **)(judge_side ? &((T *)judge_node)->judge_second : &((T *)judge_node)->judge_first); \
    }                                                                                                      \
    static const struct JudgeType name = {category, sizeof(void *), name##_make, name##_value, name##_link};

#define JUDGE_LIST_TYPE(name, T) JUDGE_NODE_TYPE(name, T, JUDGE_LIST, next, next)
#define JUDGE_TREE_TYPE(name, T) JUDGE_NODE_TYPE(name, T, JUDGE_TREE, left, right)

#endif
