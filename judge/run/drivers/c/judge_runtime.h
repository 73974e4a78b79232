// What the glue of a C or C++ answer shares with the runtime. Every name has a prefix, since the answer sees them too.
#ifndef JUDGE_RUNTIME_H
#define JUDGE_RUNTIME_H

#include <stddef.h>
#include <stdint.h>

// Keeps the answer from being inlined into its caller, where a fault in its last statement would lose its line.
#if defined(JUDGE_SANITIZED) && !defined(__clang__)
#define JUDGE_CALLER __attribute__((optimize("O0")))
#else
#define JUDGE_CALLER
#endif

// One of the problem's types: its initial (`i` for `long` too), plus JUDGE_LEVEL for each level of list.
typedef size_t JudgeKind;
enum { JUDGE_LEVEL = 256 };
// The kind for a literal such as "int[][]". The compiler folds it to a constant.
#define JUDGE_KIND(type) \
    (((type)[0] == 'l' ? 'i' : (type)[0]) + (sizeof(type) - __builtin_strcspn(type, "[")) / 2 * JUDGE_LEVEL)

#ifdef __cplusplus
extern "C" {
#endif

// A function, a constructor or a method.
struct JudgeMember {
    void *(*judge_decode)(void);
    void (*judge_call)(void *arguments);
    void (*judge_release)(void *arguments);
};

// The nodes of a table, as the answer declares them.
struct JudgeNodeClass {
    void *(*judge_make)(void);
    int *(*judge_value)(void *node);
    // How many links a node has.
    size_t (*judge_count)(void *node);
    // Null unless they are a list.
    void (*judge_set_count)(void *node, size_t count);
    void **(*judge_link)(void *node, size_t position);
};

// What the glue defines.
struct JudgePlan {
    const struct JudgeMember *judge_members;
    // Destroys a design problem's object; null for other problems.
    void (*judge_destroy)(void);
    // Flushes C++'s streams, which may have buffers of their own; null for C.
    void (*judge_flush)(void);
    // Null unless a case starts with a table of nodes.
    const struct JudgeNodeClass *judge_nodes;
    // The name of the function that the problem supplies, if it does.
    const char *judge_api;
};
extern const struct JudgePlan judge_plan;

enum JudgeCategory { JUDGE_SIGNED, JUDGE_UNSIGNED, JUDGE_REAL, JUDGE_BOOL, JUDGE_CHAR, JUDGE_LIST, JUDGE_TREE };

// A scalar type, or a pointer to a node, as the answer declares it.
struct JudgeType {
    enum JudgeCategory judge_category;
    size_t judge_size;
    void *(*judge_make)(int64_t value);
    int64_t (*judge_value)(const void *node);
    // The address of `next`, or of the child on this side.
    void **(*judge_link)(void *node, size_t side);
};

// These end the process if the argument does not fit what the answer declares.
size_t judge_read_length(JudgeKind kind);
void judge_read(JudgeKind kind, const struct JudgeType *type, void *value);
// The text is valid until the next read, and has no terminator.
const char *judge_read_text(JudgeKind kind, size_t *length);
__attribute__((noreturn)) void judge_mismatch(JudgeKind kind);

// Stops the clock. Says whether the result is wanted, which it is not when calls are only timed.
int judge_returned(const void *result);
void judge_put(const char *json);
void judge_write(const struct JudgeType *type, const void *value);
void judge_write_text(const char *text, size_t length);

// The next argument, which is a node of the case's table or null.
void *judge_read_node(void);
// Stops the clock, and writes every node that `result` and the watched arguments lead to.
void judge_report(void *result);
// The API's result at the last key that is not above `key`, or else its first.
int judge_ask(int64_t key);

// A C value with the sizes that LeetCode passes beside it.
struct JudgeSizes {
    // Negative if there is none.
    int64_t judge_length;
    int *judge_columns;
};

// `depth` counts the stars after `type`.
struct JudgeSizes judge_read_c(JudgeKind kind, const struct JudgeType *type, int depth, void *value);
void judge_write_c(JudgeKind kind, const struct JudgeType *type, int depth, const void *value, struct JudgeSizes sizes);

// Not named directly in the glue, where the answer may have taken the library's names.
void *judge_allocate(size_t size);
void judge_free(void *block);

#ifdef __cplusplus
}
#endif

#endif
