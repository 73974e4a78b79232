// Serves a whole program: forks it for each case, once it is loaded and before any of its own code has run.
//
// System calls are made by number, since a program's own `read` or `close` would take the library's place.
#ifdef __linux__
#ifndef _GNU_SOURCE
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#endif
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { REQUESTS = 3, REPLIES = 4, STREAMS = 3, MOST_RULES = 64, OWN_PROCESS = 0x7fffff00 };
enum { MOST_OUTPUT = 16 << 20, MOST_PRINTS = 256 << 10 };

// Holds the start of a case's input, and so a generator's words.
static char chunk[1 << 16];

// The judge then runs the case in a process of its own.
static void require(int condition) {
    if (!condition) syscall(SYS_exit_group, 1);
}

#ifdef __GLIBC__
static void transfer(long call, long descriptor, void *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        long count = syscall(call, descriptor, (char *)bytes + done, length - done);
        require(count > 0);
        done += count;
    }
}

static size_t receive_length(void) {
    uint64_t length = 0;
    transfer(SYS_read, REQUESTS, &length, sizeof length);
    return length;
}

static void copy(long from, long to, size_t length) {
    for (size_t part = 0; length > 0; length -= part) {
        part = length < sizeof chunk ? length : sizeof chunk;
        transfer(SYS_read, from, chunk, part);
        transfer(SYS_write, to, chunk, part);
    }
}

// Points each of `words` at a word of the input.
static void split_words(char **words, size_t length) {
    if (!*words) return;
    require(length < sizeof chunk);
    chunk[length] = 0;
    for (size_t i = 0; i < length; i++) {
        if (chunk[i] == ' ' || (chunk[i] >= '\t' && chunk[i] <= '\r')) chunk[i] = 0;
        if (chunk[i] && (i == 0 || !chunk[i - 1]) && *words) *words++ = chunk + i;
    }
}

static void become_case(const long *streams, struct sock_fprog *filter) {
    for (long i = 0; i < STREAMS; i++) require(syscall(SYS_dup3, streams[i], i, 0L) == i);
    for (long i = 0; i < STREAMS; i++) syscall(SYS_close, streams[i]);
    require(syscall(SYS_close, (long)REQUESTS) == 0 && syscall(SYS_close, (long)REPLIES) == 0);
    if (filter->len == 0) return;
    uint32_t own = syscall(SYS_getpid);
    for (int i = 0; i < filter->len; i++) {
        if (filter->filter[i].k == OWN_PROCESS) filter->filter[i].k = own;
    }
    require(syscall(SYS_seccomp, (long)SECCOMP_SET_MODE_FILTER, (long)SECCOMP_FILTER_FLAG_SPEC_ALLOW, filter) == 0);
}

// An empty folder lists `.` and `..`, in 24 bytes each.
static int is_scratch_empty(void) {
    long folder = syscall(SYS_openat, (long)AT_FDCWD, ".", (long)(O_RDONLY | O_DIRECTORY));
    long listed = syscall(SYS_getdents64, folder, chunk, sizeof chunk);
    syscall(SYS_close, folder);
    return listed == 48;
}

static int64_t nanoseconds(struct timeval time) { return (time.tv_sec * 1000000LL + time.tv_usec) * 1000; }

static void report(long child, const long *streams) {
    int status = 0;
    struct rusage usage = {0};
    require(syscall(SYS_wait4, child, &status, 0L, &usage) == child && is_scratch_empty());
    int64_t output = syscall(SYS_lseek, streams[1], 0L, (long)SEEK_END);
    int64_t prints = syscall(SYS_lseek, streams[2], 0L, (long)SEEK_END);
    require(output <= MOST_OUTPUT && prints <= MOST_PRINTS);
    int64_t time = nanoseconds(usage.ru_utime) + nanoseconds(usage.ru_stime);
    int64_t header[] = {status, time, usage.ru_maxrss * 1024, output, prints};
    // A short reply is written at once, so that the judge wakes once.
    size_t filled = sizeof header;
    __builtin_memcpy(chunk, header, sizeof header);
    for (int i = 1; i < STREAMS; i++) {
        for (int64_t done = 0, count = 0; done < header[2 + i]; done += count) {
            count = syscall(SYS_pread64, streams[i], chunk + filled, sizeof chunk - filled, done);
            require(count > 0);
            filled = (filled + count) % sizeof chunk;
            if (filled == 0) transfer(SYS_write, REPLIES, chunk, sizeof chunk);
        }
    }
    transfer(SYS_write, REPLIES, chunk, filled);
}

// Returns only in a case's process.
static void serve(char **words) {
    static struct sock_filter rules[MOST_RULES];
    size_t size = receive_length();
    require(size <= sizeof rules);
    transfer(SYS_read, REQUESTS, rules, size);
    // A case could otherwise open this process's descriptors through /proc.
    require(syscall(SYS_prctl, (long)PR_SET_DUMPABLE, 0L, 0L, 0L, 0L) == 0);
    for (;;) {
        size_t length = receive_length();
        long streams[STREAMS];
        for (int i = 0; i < STREAMS; i++) streams[i] = syscall(SYS_memfd_create, "case", (long)MFD_ALLOW_SEALING);
        copy(REQUESTS, streams[0], length);
        require(syscall(SYS_lseek, streams[0], 0L, (long)SEEK_SET) == 0);
        syscall(SYS_fcntl, streams[0], (long)F_ADD_SEALS, (long)(F_SEAL_GROW | F_SEAL_SEAL));
        split_words(words, length);
        long child = fork();
        if (child == 0) {
            become_case(streams, &(struct sock_fprog){size / sizeof *rules, rules});
            return;
        }
        require(child > 0);
        report(child, streams);
        for (int i = 0; i < STREAMS; i++) syscall(SYS_close, streams[i]);
    }
}

// The first `std::ios_base::Init` sets up the standard streams of C++. The last to go flushes them, so ours goes.
extern void set_up_streams(void *) __asm__("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
extern void release_streams(void *) __asm__("_ZNSt8ios_base4InitD1Ev") __attribute__((weak));
#endif

// Only glibc gives an initialiser the program's arguments.
static void start(int count, char **arguments) {
    const char *words = getenv("JUDGE_SERVES");
    if (!words) return;
#ifdef __GLIBC__
    long replaced = strtol(words, NULL, 10);
    unsetenv("JUDGE_SERVES");
    if (set_up_streams && release_streams) {
        set_up_streams(chunk);
        release_streams(chunk);
    }
    serve(arguments + count - replaced);
#else
    require(0);
#endif
}

// After the sanitizers' initialisers, and before the first that a program may have.
__attribute__((used, section(".init_array.00100"))) static void (*const starter)(int, char **) = start;
#endif
