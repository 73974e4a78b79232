// Tells the probe what an answer holds on the heap, and how much the library moves for it. Only a probed build has
// this.
#include <stdlib.h>

#include "judge_internal.h"

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the library and the linker choose these names.
#ifdef __GLIBC__
#include <malloc.h>

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void __libc_free(void *block);

static void *held(void *block) {
    judge_note_heap((int64_t)malloc_usable_size(block));
    return block;
}

static void *released(void *block) {
    judge_note_heap(-(int64_t)malloc_usable_size(block));
    return block;
}

void *malloc(size_t size) { return held(__libc_malloc(size)); }

void *calloc(size_t count, size_t size) { return held(__libc_calloc(count, size)); }

void *realloc(void *block, size_t size) { return held(__libc_realloc(released(block), size)); }

void free(void *block) { __libc_free(released(block)); }
#endif

#ifdef __linux__
#define COUNTED(Result, name, First, Second)                          \
    Result __real_##name(First first, Second second, size_t length);  \
    Result __wrap_##name(First first, Second second, size_t length) { \
        judge_note_bulk(length / sizeof(int));                        \
        return __real_##name(first, second, length);                  \
    }

COUNTED(void *, memmove, void *, const void *)
COUNTED(void *, memcpy, void *, const void *)
COUNTED(void *, memset, void *, int)
COUNTED(int, memcmp, const void *, const void *)
#endif
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
