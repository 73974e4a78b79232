// Turns a crash into one line: `judge-fault|CAUSE|PHASE|ADDRESSES|PROGRAM`.
//
// The judge looks the addresses up itself, which is ten times quicker than a sanitizer's own report.
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unwind.h>

#include "judge_internal.h"

enum { DEEPEST = 128, PAGE = 4096, MEBIBYTE = 1 << 20 };

// With its checks, the sanitizer would warn about a call that never returns to the spare stack.
#define UNCHECKED __attribute__((no_sanitize_address))

// macOS loads every program at a random place, and orders initialisers only as they were linked.
#ifdef __APPLE__
#include <mach-o/dyld.h>
#define LOAD_OFFSET _dyld_get_image_vmaddr_slide(0)
#define RUNS_FIRST __attribute__((constructor))
#else
#define LOAD_OFFSET 0
#define RUNS_FIRST __attribute__((constructor(101)))
#endif

bool judge_in_result;
static uintptr_t stack_end;

static _Unwind_Reason_Code print_frame(struct _Unwind_Context *context, void *depth) {
    int is_exact = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &is_exact);
    if (address > 0) (void)fprintf(stderr, "%lx ", (unsigned long)address - LOAD_OFFSET - !is_exact);
    return ++*(int *)depth < DEEPEST ? _URC_NO_REASON : _URC_END_OF_STACK;
}

UNCHECKED void judge_die(const char *cause) {
    const char *program = getenv("JUDGE_PROGRAM");
    int depth = 0;
    (void)fprintf(stderr, "\njudge-fault|%s|%s|", cause, judge_in_result ? "result" : "call");
    _Unwind_Backtrace(print_frame, &depth);
    (void)fprintf(stderr, "|%s\n", program ? program : "");
    // Last, so that what it holds cannot come between the report and the library's message before that.
    (void)fflush(stdout);
    _Exit(1);
}

static const char *cause_of(const siginfo_t *info) {
    uintptr_t address = (uintptr_t)info->si_addr;
    if (info->si_signo == SIGABRT) return "abort";
    if (info->si_signo == SIGFPE) return "division";
    if (info->si_signo == SIGILL || info->si_signo == SIGTRAP) return "trap";
    // Linux leaves the first page unmapped, and macOS forbids it.
    bool has_address = info->si_code == SEGV_MAPERR || info->si_code == SEGV_ACCERR;
    // The usual answer to a refused allocation is to use the null pointer.
    if (has_address && address < PAGE) return errno == ENOMEM ? "out-of-memory" : "null";
    bool is_below_stack = address < stack_end + MEBIBYTE && address + 64 * (uintptr_t)MEBIBYTE > stack_end;
    return is_below_stack ? "stack-overflow" : "wild";
}

UNCHECKED static void on_signal(int number, siginfo_t *info, void *context) {
    (void)number;
    (void)context;
    judge_die(cause_of(info));
}

#ifdef JUDGE_SANITIZED
#include <sanitizer/asan_interface.h>

void __asan_on_error(void) { judge_die(__asan_get_report_description()); }
#endif

// The answer's own initialisers may crash too.
RUNS_FIRST static void catch_faults(void) {
    static char spare_stack[1 << 17];
    struct rlimit limit;
    if (getenv("JUDGE_UNBUFFERED")) (void)setvbuf(stdout, NULL, _IONBF, 0);
    if (getrlimit(RLIMIT_STACK, &limit) == 0) stack_end = (uintptr_t)__builtin_frame_address(0) - limit.rlim_cur;
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
    const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) sigaction(signals[i], &action, NULL);
}
