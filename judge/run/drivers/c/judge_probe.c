// Records what an answer that is built with -fsanitize-coverage does: its steps, its depth and what it compares.
//
// The library's templates are compiled with the answer, so their work is counted too.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "judge_internal.h"

enum { SLOTS = 2048, MOST_SITES = 256, LONGEST_SITE = 128, FRAME_BYTES = 64, LESS = 1, EQUAL = 2, GREATER = 4 };

struct Site {
    uint32_t place, hits, orders;
    double left, gap, largest;
};

static const double FAR = 1e300;

static int64_t most_steps, steps_left, bulk, held, most_held, held_at_return;
static bool is_open, watches_operands;
static uintptr_t top_frame, lowest_frame;
static struct Site slots[SLOTS], *sites[MOST_SITES];
static size_t site_count;
static void (*cut_short)(void);

bool judge_is_probed(void) { return most_steps > 0; }

void judge_open_probe(void (*stop)(void)) {
    while (site_count > 0) sites[--site_count]->hits = 0;
    top_frame = lowest_frame = (uintptr_t)__builtin_frame_address(0);
    steps_left = most_steps;
    bulk = held = most_held = held_at_return = 0;
    cut_short = stop;
    is_open = true;
}

void judge_note_heap(int64_t bytes) {
    if (!is_open || judge_in_result) return;
    held += bytes;
    if (held > most_held) most_held = held;
}

void judge_note_bulk(size_t items) { bulk += is_open && !judge_in_result ? (int64_t)items : 0; }

void judge_note_return(void) { held_at_return = held > 0 ? held : 0; }

static char *put_number(char *end, double number) {
    // Printing a double takes ten times as long.
    bool is_whole = __builtin_fabs(number) < 1e18 && number == (double)(int64_t)number;
    return end + (is_whole ? sprintf(end, " %" PRId64, (int64_t)number) : sprintf(end, " %.17g", number));
}

const char *judge_close_probe(void) {
    static char line[(MOST_SITES + 1) * LONGEST_SITE];
    is_open = false;
    char *end = line;
    end += sprintf(end, "~%" PRId64 " %" PRId64 " %" PRIuPTR " %" PRId64 " %" PRId64, most_steps - steps_left, bulk,
                   (top_frame - lowest_frame) / FRAME_BYTES, most_held, held_at_return);
    for (size_t i = 0; i < site_count; i++) {
        const struct Site *site = sites[i];
        end += sprintf(end, " %" PRIu32 " %" PRIu32 " %" PRIu32, site->place, site->hits, site->orders);
        end = put_number(put_number(put_number(end, site->left), site->gap), site->largest);
    }
    return line;
}

static void note(const void *caller, double left, double right) {
    uint32_t place = (uint32_t)((uintptr_t)caller - (uintptr_t)judge_open_probe);
    struct Site *site = &slots[place % SLOTS];
    while (site->hits > 0 && site->place != place) site = &slots[(site - slots + 1) % SLOTS];
    if (site->hits == 0) {
        if (site_count == MOST_SITES) return;
        *site = (struct Site){.place = place, .gap = FAR};
        sites[site_count++] = site;
    }
    double gap = right - left, size = __builtin_fabs(left);
    site->hits++;
    site->orders |= gap > 0 ? LESS : gap < 0 ? GREATER : EQUAL;
    if (gap != 0 && __builtin_fabs(gap) < __builtin_fabs(site->gap)) {
        site->left = left;
        site->gap = gap;
    }
    if (site->largest < size && size < FAR) site->largest = size;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the compiler chooses these names.
void __sanitizer_cov_trace_pc(void) {
    if (!is_open || judge_in_result) return;
    uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
    if (frame < lowest_frame) lowest_frame = frame;
    if (--steps_left == 0) cut_short();
}

#define NOTE(left, right)                                \
    if (watches_operands && is_open && !judge_in_result) \
    note(__builtin_return_address(0), (double)(left), (double)(right))

// The compiler passes a constant first.
#define COMPARISONS(size, Type)                                                        \
    void __sanitizer_cov_trace_cmp##size(Type left, Type right) { NOTE(left, right); } \
    void __sanitizer_cov_trace_const_cmp##size(Type right, Type left) { NOTE(left, right); }

COMPARISONS(1, uint8_t)
COMPARISONS(2, uint16_t)
COMPARISONS(4, int32_t)
COMPARISONS(8, int64_t)

void __sanitizer_cov_trace_cmpf(float left, float right) { NOTE(left, right); }

void __sanitizer_cov_trace_cmpd(double left, double right) { NOTE(left, right); }

// The first of the cases follows their number and their width.
void __sanitizer_cov_trace_switch(int64_t value, const int64_t *cases) { NOTE(value, cases[2]); }
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static void report_program(void) { (void)fprintf(stderr, "\n%s\n", judge_close_probe()); }

static void stop_program(void) {
    report_program();
    _Exit(0);
}

// A worker opens the probe for each case. A whole program ends its standard error with its trace.
__attribute__((constructor)) static void set_up(void) {
    const char *settings = getenv("JUDGE_PROBE");
    if (!settings) return;
    watches_operands = settings[0] == 'o';
    most_steps = strtoll(__builtin_strchr(settings, ':') + 1, NULL, 10);
    if (getenv("JUDGE_PROBES_PROGRAM") && atexit(report_program) == 0) judge_open_probe(stop_program);
}
