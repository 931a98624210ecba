/* Preloaded into a submission: keeps its buffered output when it crashes, and makes its stack, its clocks and its
 * entropy the same each time. */

#ifdef __linux__
#include "chance.h"
#endif

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#ifdef __linux__
/* Each reading takes a moment, so that a loop which waits for the clock ends. The date is past, as the kernel's
 * own timed waits go by it. */
enum { START_OF_TIME = 1600000000, NANOSECONDS_A_READING = 100000 };

static uint64_t now(clockid_t which) {
    int is_date = which == CLOCK_REALTIME || which == CLOCK_REALTIME_COARSE || which == CLOCK_TAI;
    pass_time(NANOSECONDS_A_READING);
    return is_date * START_OF_TIME * GIGA + elapsed;
}

static uint32_t entropy(void) {
    static uint64_t state;
    return splitmix(&state) >> 32;
}

static void fill_device(char *bytes, size_t size) { arc4random_buf(bytes, size); }

/* In a namespace of its own the program is process 2. Without one it leads its session, and answers to 2 as well. */
enum { STEADY_PID = 2 };

pid_t getpid(void) {
    pid_t real = syscall(SYS_getpid);
    return real == getsid(0) ? STEADY_PID : real;
}

int kill(pid_t pid, int number) { return syscall(SYS_kill, pid == STEADY_PID && getsid(0) > 1 ? getsid(0) : pid, number); }
#endif

#ifdef __GLIBC__
/* After sync_with_stdio(false), std::cout has a buffer of its own. */
extern void *cout __asm__("_ZSt4cout") __attribute__((weak));
extern void flush_stream(void *) __asm__("_ZNSo5flushEv") __attribute__((weak));
#endif

static void flush_and_die(int number) {
#ifdef __GLIBC__
    fflush_unlocked(stdout);
    if (&cout && flush_stream && cout) flush_stream(&cout);
#else
    fflush(stdout);
#endif
    raise(number);
}

static void catch_fatal_signals(void) {
    static char spare_stack[1 << 16]; /* for endless recursion */
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGXCPU, SIGXFSZ, SIGSYS};
    stack_t stack = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, old_stack;
    struct sigaction ours = {.sa_handler = flush_and_die, .sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER}, old;
    /* A sanitizer's own stack and handlers stay. */
    if (!sigaltstack(0, &old_stack) && old_stack.ss_flags & SS_DISABLE) sigaltstack(&stack, 0);
    for (unsigned i = 0; i < sizeof fatal / sizeof *fatal; i++)
        if (!sigaction(fatal[i], 0, &old) && old.sa_handler == SIG_DFL) sigaction(fatal[i], &ours, 0);
}

/* The loader leaves clock readings and random bytes where uninitialised variables will lie. */
__attribute__((noinline)) static void wipe_stack(void) {
    volatile long used[2048];
    for (unsigned i = 0; i < sizeof used / sizeof *used; i++) used[i] = 0;
}

__attribute__((constructor)) static void steady(void) {
    static char buffer[4096]; /* off the heap, where an overflow could garble it */
#if defined __GLIBC__ && defined __x86_64__
    /* Library calls leave glibc's two random secrets on the stack: the canary, and the key for stored pointers.
     * The key may change only while nothing has used it: `-z initfirst` runs this before libc has set environ. */
    __asm__ volatile("movq $0x5eed1e00, %fs:0x28");
    if (!environ) __asm__ volatile("movq $0x5eed1e55, %fs:0x30");
#endif
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    catch_fatal_signals();
    wipe_stack();
}
