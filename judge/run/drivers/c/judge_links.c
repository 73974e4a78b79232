// Reads and writes linked lists and trees, whatever their nodes' layout.
//
// Nodes are never freed, since the answer may have freed or kept any of them.
#include <stdlib.h>

#include "judge_internal.h"

static size_t sides_of(const struct JudgeType *type) { return type->judge_category == JUDGE_TREE ? 2 : 1; }

// A list is a tree with one side, so both come in level order.
void *judge_read_nodes(const struct JudgeType *type) {
    size_t count = (size_t)judge_word(), sides = sides_of(type), made = 0;
    void **nodes = judge_resize(NULL, count * sizeof *nodes), *root = NULL;
    for (size_t place = 0; place < count; place++) {
        int64_t value = judge_word();
        if (value == JUDGE_NO_NODE) continue;
        void *node = nodes[made++] = type->judge_make(value);
        for (size_t side = 0; side < sides; side++) *type->judge_link(node, side) = NULL;
        *(place == 0 ? &root : type->judge_link(nodes[(place - 1) / sides], (place - 1) % sides)) = node;
    }
    free(nodes);
    return root;
}

// Brent's method along each path from the root, which lets subtrees be shared.
static bool has_cycle(const struct JudgeType *type, void *node, size_t depth, const void *checkpoint) {
    size_t last_side = sides_of(type) - 1;
    for (; node; node = *type->judge_link(node, last_side), depth++) {
        if (node == checkpoint) return true;
        if ((depth & (depth - 1)) == 0) checkpoint = node;
        if (last_side > 0 && has_cycle(type, *type->judge_link(node, 0), depth + 1, checkpoint)) return true;
    }
    return false;
}

void judge_write_nodes(const struct JudgeType *type, void *root) {
    if (has_cycle(type, root, 1, NULL)) {
        judge_foreign(type->judge_category == JUDGE_TREE ? "a tree with a cycle" : "a linked list with a cycle");
        return;
    }
    size_t capacity = 16, count = 1, last_node = 0;
    void **places = judge_resize(NULL, capacity * sizeof *places);
    places[0] = root;
    judge_put("[");
    for (size_t place = 0; root && place <= last_node; place++) {
        if (place > 0) judge_put(",");
        if (!places[place]) {
            judge_put("null");
            continue;
        }
        judge_put_integer(type->judge_value(places[place]));
        if (count + 2 > capacity) places = judge_resize(places, (capacity *= 2) * sizeof *places);
        for (size_t side = 0; side < sides_of(type); side++, count++) {
            places[count] = *type->judge_link(places[place], side);
            if (places[count]) last_node = count;
        }
    }
    judge_put("]");
    free(places);
}
