// What the parts of the runtime share.
#ifndef JUDGE_INTERNAL_H
#define JUDGE_INTERNAL_H

#include <stdbool.h>

#include "judge_runtime.h"

#define JUDGE_NO_NODE INT64_MIN

// Whether the runtime is looking at what the answer returned.
extern bool judge_in_result;

int64_t judge_word(void);
// Passes over `length` bytes of the request and their padding.
const char *judge_bytes(size_t length);

void judge_put_bytes(const char *bytes, size_t length);
void judge_put_integer(int64_t value);
// Replaces the case's output by a description, since it has no JSON form.
void judge_foreign(const char *description);

void *judge_read_nodes(const struct JudgeType *type);
void judge_write_nodes(const struct JudgeType *type, void *root);

// Those of the case that is being read or run.
extern struct JudgeTables *judge_tables;
// Null if the problem has none.
struct JudgeTables *judge_read_tables(void);
void judge_release_tables(struct JudgeTables *tables);

// Whether the judge wants a trace of each case.
bool judge_is_probed(void);
// Starts a trace. `stop` is called, and must not return, if the answer takes too many steps.
void judge_open_probe(void (*stop)(void));
// The heap has grown by so many bytes; the library has gone through so many items; a function has returned.
void judge_note_heap(int64_t bytes);
void judge_note_bulk(size_t items);
void judge_note_return(void);
// Ends the trace, and gives its line.
const char *judge_close_probe(void);

// Like realloc, but never null.
void *judge_resize(void *block, size_t size);
// Reports a fault and ends the process.
__attribute__((noreturn)) void judge_die(const char *cause);

#endif
