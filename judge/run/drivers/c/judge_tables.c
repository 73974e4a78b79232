// The tables that start a case where the problem presents its arguments: its nodes, and what its API answers.
//
// Nodes are never freed, since the answer may have freed or kept any of them.
#include <stdio.h>
#include <stdlib.h>

#include "judge_internal.h"

struct JudgeTables {
    size_t node_count, watched_count, step_count;
    void **nodes;
    // Within the request: the watched nodes' positions; the limit on calls, then pairs of a key and a result.
    const int64_t *watched, *steps;
    int64_t calls;
};

struct JudgeTables *judge_tables;

static void *node_at(int64_t position) { return position < 0 ? NULL : judge_tables->nodes[position]; }

static const int64_t *read_list(size_t *length) {
    *length = (size_t)judge_word();
    return (const int64_t *)judge_bytes(8 * *length);
}

static void read_nodes(const struct JudgeNodeClass *class) {
    judge_word();
    judge_tables->watched = read_list(&judge_tables->watched_count);
    size_t count = judge_tables->node_count = (size_t)judge_word();
    void **nodes = judge_tables->nodes = judge_resize(NULL, count * sizeof *nodes);
    for (size_t i = 0; i < count; i++) nodes[i] = class->judge_make();
    for (size_t i = 0; i < count; i++) {
        *class->judge_value(nodes[i]) = (int)judge_word();
        if (class->judge_set_count) class->judge_set_count(nodes[i], (size_t)judge_word());
        size_t links = class->judge_count(nodes[i]);
        for (size_t link = 0; link < links; link++) *class->judge_link(nodes[i], link) = node_at(judge_word());
    }
}

struct JudgeTables *judge_read_tables(void) {
    if (!judge_plan.judge_nodes && !judge_plan.judge_api) return NULL;
    judge_tables = judge_allocate(sizeof *judge_tables);
    if (judge_plan.judge_nodes) read_nodes(judge_plan.judge_nodes);
    if (judge_plan.judge_api) judge_tables->steps = read_list(&judge_tables->step_count);
    return judge_tables;
}

void judge_release_tables(struct JudgeTables *tables) {
    if (tables) free(tables->nodes);
    free(tables);
}

void *judge_read_node(void) { return node_at(judge_word()); }

// Numbers nodes in the order in which they are first met. `slots` holds each number plus one, by open addressing.
struct Numbering {
    size_t count, capacity, *slots;
    void **nodes;
};

static size_t *slot_of(const struct Numbering *numbering, const void *node) {
    size_t at = (size_t)((uint64_t)(uintptr_t)node * UINT64_C(0x9e3779b97f4a7c15) >> 32);
    for (;; at++) {
        size_t *slot = &numbering->slots[at & (numbering->capacity - 1)];
        if (*slot == 0 || numbering->nodes[*slot - 1] == node) return slot;
    }
}

static void grow(struct Numbering *numbering) {
    numbering->capacity = numbering->capacity ? 2 * numbering->capacity : 16;
    numbering->nodes = judge_resize(numbering->nodes, numbering->capacity * sizeof(void *));
    free(numbering->slots);
    numbering->slots = judge_allocate(numbering->capacity * sizeof(size_t));
    for (size_t i = 0; i < numbering->count; i++) *slot_of(numbering, numbering->nodes[i]) = i + 1;
}

static int64_t number_of(struct Numbering *numbering, void *node) {
    if (!node) return -1;
    if (2 * numbering->count >= numbering->capacity) grow(numbering);
    size_t *slot = slot_of(numbering, node);
    if (*slot == 0) {
        numbering->nodes[numbering->count] = node;
        *slot = ++numbering->count;
    }
    return (int64_t)*slot - 1;
}

static void put_next(int64_t word) {
    judge_put(",");
    judge_put_integer(word);
}

void judge_report(void *result) {
    if (!judge_returned(result)) return;
    const struct JudgeNodeClass *class = judge_plan.judge_nodes;
    struct Numbering given = {0}, found = {0};
    for (size_t i = 0; i < judge_tables->node_count; i++) number_of(&given, judge_tables->nodes[i]);
    judge_put("[");
    judge_put_integer(number_of(&found, result));
    for (size_t i = 0; i < judge_tables->watched_count; i++) {
        put_next(number_of(&found, node_at(judge_tables->watched[i])));
    }
    for (size_t i = 0; i < found.count; i++) {
        void *node = found.nodes[i];
        size_t origin = (size_t)number_of(&given, node), links = class->judge_count(node);
        put_next(origin < judge_tables->node_count ? (int64_t)origin : -1);
        put_next(*class->judge_value(node));
        if (class->judge_set_count) put_next((int64_t)links);
        for (size_t link = 0; link < links; link++) put_next(number_of(&found, *class->judge_link(node, link)));
    }
    judge_put("]");
    free(given.slots), free(given.nodes), free(found.slots), free(found.nodes);
}

int judge_ask(int64_t key) {
    const int64_t *steps = judge_tables->steps;
    if (++judge_tables->calls > steps[0]) {
        char cause[160];
        (void)snprintf(cause, sizeof cause, "wrong: it called %s more than %d times", judge_plan.judge_api,
                       (int)steps[0]);
        judge_die(cause);
    }
    size_t low = 0, high = judge_tables->step_count / 2;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(steps[1 + 2 * middle] <= key ? &low : &high) = middle;
    }
    return (int)steps[2 + 2 * low];
}
