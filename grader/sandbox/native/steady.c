/* Preloaded into a submission: keeps its buffered output when it crashes, and makes its stack the same each time. */

#define _GNU_SOURCE
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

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
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGXCPU, SIGXFSZ, SIGTERM};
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
