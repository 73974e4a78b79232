// Reads and writes scalars and text.
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "judge_internal.h"

__extension__ typedef __int128 Wide;

void *judge_resize(void *block, size_t size) {
    block = realloc(block, size ? size : 1);
    if (!block) judge_die("out-of-memory");
    return block;
}

void *judge_allocate(size_t size) { return memset(judge_resize(NULL, size), 0, size); }

void judge_free(void *block) { free(block); }

__attribute__((noreturn)) static void reject(const char *what) {
    char cause[120];
    (void)snprintf(cause, sizeof cause, "%s does not fit the type that the answer declares", what);
    judge_die(cause);
}

void judge_mismatch(JudgeKind kind) {
    static const char letters[] = "[idbcsLT";
    static const char *const names[] = {"a list",      "an integer", "a fraction",    "a boolean",
                                        "a character", "a string",   "a linked list", "a tree"};
    reject(names[strchr(letters, kind < JUDGE_LEVEL ? (char)kind : '[') - letters]);
}

size_t judge_read_length(JudgeKind kind) {
    if (kind < JUDGE_LEVEL) judge_mismatch(kind);
    return (size_t)judge_word();
}

static char read_byte(void) {
    int64_t code = judge_word();
    if (code > 127) reject("a character outside ASCII");
    return (char)code;
}

const char *judge_read_text(JudgeKind kind, size_t *length) {
    static char *joined;
    if (kind == 's') {
        *length = (size_t)judge_word();
        return judge_bytes(*length);
    }
    if (kind != 'c' && kind != JUDGE_LEVEL + 'c') judge_mismatch(kind);
    *length = kind == 'c' ? 1 : judge_read_length(kind);
    joined = judge_resize(joined, *length);
    for (size_t i = 0; i < *length; i++) joined[i] = read_byte();
    return joined;
}

static void store_integer(const struct JudgeType *type, void *value, int64_t word) {
    bool is_unsigned = type->judge_category == JUDGE_UNSIGNED;
    size_t bits = 8 * type->judge_size - !is_unsigned;
    if ((is_unsigned && word < 0) || (bits < 63 && (word < 0 ? ~word : word) >> bits != 0)) {
        char number[24];
        (void)snprintf(number, sizeof number, "%" PRId64, word);
        reject(number);
    }
    // The protocol is for little-endian machines, where the low bytes come first.
    Wide wide = word;
    memcpy(value, &wide, type->judge_size);
}

static void store_real(const struct JudgeType *type, void *value, double real) {
    if (type->judge_size == sizeof(float)) {
        *(float *)value = (float)real;
    } else if (type->judge_size == sizeof(double)) {
        *(double *)value = real;
    } else {
        *(long double *)value = real;
    }
}

void judge_read(JudgeKind kind, const struct JudgeType *type, void *value) {
    enum JudgeCategory category = type->judge_category;
    if (category == JUDGE_LIST || category == JUDGE_TREE) {
        if (kind != (category == JUDGE_LIST ? 'L' : 'T')) judge_mismatch(kind);
        *(void **)value = judge_read_nodes(type);
    } else if (category == JUDGE_REAL) {
        if (kind != 'd' && kind != 'i') judge_mismatch(kind);
        union {
            int64_t word;
            double real;
        } bits = {judge_word()};
        store_real(type, value, kind == 'd' ? bits.real : (double)bits.word);
    } else if (category == JUDGE_CHAR && (kind == 'c' || kind == 's')) {
        size_t length;
        const char *text = judge_read_text(kind, &length);
        if (length != 1) judge_mismatch(kind);
        *(char *)value = *text;
    } else if (kind == 'b' || (category != JUDGE_BOOL && (kind == 'i' || kind == 'c'))) {
        store_integer(type, value, judge_word());
    } else {
        judge_mismatch(kind);
    }
}

void judge_put_integer(int64_t value) {
    char digits[20], *first = digits + sizeof digits;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do {
        *--first = (char)('0' + rest % 10);
    } while (rest /= 10);
    if (value < 0) *--first = '-';
    judge_put_bytes(first, (size_t)(digits + sizeof digits - first));
}

static void write_integer(const struct JudgeType *type, const void *value) {
    static char description[48];
    bool is_negative = type->judge_category == JUDGE_SIGNED && ((const int8_t *)value)[type->judge_size - 1] < 0;
    Wide wide = is_negative ? -1 : 0;
    memcpy(&wide, value, type->judge_size);
    if (wide == (int64_t)wide) {
        judge_put_integer((int64_t)wide);
    } else if (wide == (uint64_t)wide) {
        (void)snprintf(description, sizeof description, "%" PRIu64, (uint64_t)wide);
        judge_foreign(description);
    } else {
        judge_foreign("an integer of more than 64 bits");
    }
}

static void write_real(const struct JudgeType *type, const void *value) {
    double real = type->judge_size == sizeof(float)    ? *(const float *)value
                  : type->judge_size == sizeof(double) ? *(const double *)value
                                                       : (double)*(const long double *)value;
    if (!isfinite(real)) {
        judge_foreign(isnan(real) ? "nan" : real > 0 ? "inf" : "-inf");
        return;
    }
    // The exponent keeps a whole number from passing for an exact integer.
    char digits[32];
    (void)snprintf(digits, sizeof digits, "%.16e", real);
    judge_put(digits);
}

void judge_write(const struct JudgeType *type, const void *value) {
    switch (type->judge_category) {
        case JUDGE_SIGNED:
        case JUDGE_UNSIGNED: write_integer(type, value); break;
        case JUDGE_REAL: write_real(type, value); break;
        case JUDGE_BOOL: judge_put(*(const bool *)value ? "true" : "false"); break;
        case JUDGE_CHAR: judge_write_text(value, 1); break;
        case JUDGE_LIST:
        case JUDGE_TREE: judge_write_nodes(type, *(void *const *)value); break;
    }
}

void judge_write_text(const char *text, size_t length) {
    if (!text) {
        judge_put("null");
        return;
    }
    judge_put("\"");
    size_t done = 0;
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)text[i];
        if (byte >= ' ' && byte != '"' && byte != '\\') continue;
        char escape[8];
        (void)snprintf(escape, sizeof escape, "\\u%04x", byte);
        judge_put_bytes(text + done, i - done);
        judge_put(escape);
        done = i + 1;
    }
    judge_put_bytes(text + done, length - done);
    judge_put("\"");
}
