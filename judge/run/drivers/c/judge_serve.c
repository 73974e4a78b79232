// Serves one C or C++ answer to the judge. It uses readv and writev because answers define their own read and write.
#include <errno.h>
#include <inttypes.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <time.h>

#include "judge_internal.h"

enum { REQUESTS = 3, REPLIES = 4, STREAMED = 0, TIMED = 2, GROUP_NANOSECONDS = 1000000 };

struct Call {
    const struct JudgeMember *member;
    void *arguments;
};

struct Case {
    size_t count;
    struct Call *calls;
    struct JudgeTables *tables;
};

static const int64_t *next_word;
static char *replies;
static size_t replies_length, replies_capacity;
static const char *foreign;
static bool is_timing;
static int64_t returned_at;

static int64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

int64_t judge_word(void) { return *next_word++; }

const char *judge_bytes(size_t length) {
    const char *bytes = (const char *)next_word;
    next_word += (length + 7) / 8;
    return bytes;
}

void judge_put_bytes(const char *bytes, size_t length) {
    if (replies_length + length >= replies_capacity) {
        replies_capacity = 2 * (replies_length + length) + 4096;
        replies = judge_resize(replies, replies_capacity);
    }
    memcpy(replies + replies_length, bytes, length);
    replies_length += length;
}

void judge_put(const char *json) {
    if (!is_timing) judge_put_bytes(json, strlen(json));
}

void judge_foreign(const char *description) { foreign = description; }

int judge_returned(const void *result) {
    (void)result;  // Passing it here is what keeps the call from being optimised away.
    if (!is_timing && !judge_plan.judge_destroy) {
        returned_at = now();
        judge_note_return();
    }
    judge_in_result = !is_timing;
    return !is_timing;
}

static void transfer(ssize_t (*move)(int, const struct iovec *, int), int descriptor, void *bytes, size_t length) {
    while (length > 0) {
        struct iovec rest = {bytes, length};
        ssize_t moved = move(descriptor, &rest, 1);
        if (moved < 0 && errno == EINTR) continue;
        if (moved <= 0) _Exit(moved < 0);
        bytes = (char *)bytes + moved;
        length -= (size_t)moved;
    }
}

static void send_replies(void) {
    if (judge_plan.judge_flush) judge_plan.judge_flush();
    (void)fflush(NULL);
    transfer(writev, REPLIES, replies, replies_length);
    replies_length = 0;
}

static void send_group(int64_t count, int64_t slowest, int64_t total) {
    char mark[80];
    (void)snprintf(mark, sizeof mark, "@%" PRId64 " %" PRId64 " %" PRId64 "\n", count, slowest, total);
    judge_put(mark);
    send_replies();
}

static struct Case decode(void) {
    bool is_design = judge_plan.judge_destroy != NULL;
    struct JudgeTables *tables = judge_read_tables();
    size_t count = is_design ? (size_t)judge_word() : 1;
    struct Call *calls = judge_resize(NULL, count * sizeof *calls);
    for (size_t i = 0; i < count; i++) {
        calls[i].member = &judge_plan.judge_members[is_design ? judge_word() : 0];
        calls[i].arguments = calls[i].member->judge_decode();
    }
    return (struct Case){count, calls, tables};
}

static void execute(struct Case one) {
    judge_tables = one.tables;
    for (size_t i = 0; i < one.count; i++) {
        if (judge_plan.judge_destroy) judge_put(i == 0 ? "[" : ",");
        one.calls[i].member->judge_call(one.calls[i].arguments);
        judge_in_result = false;
    }
    if (judge_plan.judge_destroy) {
        judge_put("]");
        if (!is_timing) returned_at = now();
        judge_plan.judge_destroy();
    }
}

static void release(struct Case one) {
    for (size_t i = 0; i < one.count; i++) one.calls[i].member->judge_release(one.calls[i].arguments);
    free(one.calls);
    judge_release_tables(one.tables);
}

static jmp_buf before_call;

static void cut_short(void) { longjmp(before_call, 1); }

// Puts the trace of a case before its output. What a case that is cut short has allocated is lost.
static void execute_probed(struct Case one) {
    size_t line_start = replies_length;
    if (setjmp(before_call) == 0) {
        judge_open_probe(cut_short);
        execute(one);
    } else {
        foreign = "";
        returned_at = now();
    }
    const char *trace = judge_close_probe();
    if (foreign) {
        replies_length = line_start;
        judge_put("?");
        foreign = NULL;
    } else {
        release(one);
    }
    size_t length = strlen(trace), output_length = replies_length - line_start;
    judge_put(trace);
    judge_put("\n");
    memmove(replies + line_start + length + 1, replies + line_start, output_length);
    memcpy(replies + line_start, trace, length + 1);
    replies[line_start + length] = '\n';
}

// Runs the next case and says how long its call took.
static int64_t answer_case(void) {
    struct Case one = decode();
    size_t line_start = replies_length;
    int64_t start = now();
    if (judge_is_probed()) {
        execute_probed(one);
    } else {
        execute(one);
        release(one);
    }
    if (foreign) {
        replies_length = line_start;
        judge_put("?");
        judge_put(foreign);
        foreign = NULL;
    }
    judge_put("\n");
    return returned_at - start;
}

static void run_cases(int64_t count, int64_t group_nanoseconds) {
    while (count > 0) {
        int64_t answered = 0, slowest = 0, total = 0, deadline = now() + group_nanoseconds;
        do {
            int64_t took = answer_case();
            slowest = took > slowest ? took : slowest;
            total += took;
        } while (++answered < count && returned_at < deadline);
        count -= answered;
        send_group(answered, slowest, total);
    }
}

static void time_cases(size_t count) {
    struct Case *cases = judge_resize(NULL, count * sizeof *cases);
    for (size_t i = 0; i < count; i++) cases[i] = decode();
    is_timing = true;
    int64_t start = now();
    for (size_t i = 0; i < count; i++) execute(cases[i]);
    int64_t total = now() - start;
    is_timing = false;
    for (size_t i = 0; i < count; i++) release(cases[i]);
    free(cases);
    send_group(0, 0, total);
}

int main(void) {
    judge_put("ready\n");
    send_replies();
    for (;;) {
        struct {
            int64_t pace, count, length;
        } header;
        transfer(readv, REQUESTS, &header, sizeof header);
        int64_t *words = judge_resize(NULL, 8 * (size_t)header.length);
        transfer(readv, REQUESTS, words, 8 * (size_t)header.length);
        next_word = words;
        if (header.pace == TIMED) {
            time_cases((size_t)header.count);
        } else {
            run_cases(header.count, header.pace == STREAMED ? GROUP_NANOSECONDS : 0);
        }
        free(words);
    }
}
