/* For a preloaded library: replaces the clocks, the sleeps and the system's entropy. It must be included first. */

#undef _FORTIFY_SOURCE
#undef _FILE_OFFSET_BITS
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <linux/fcntl.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/types.h>
#include <time.h>

/* Declared here, as their headers also declare what is redefined below, with types that vary by release. */
long syscall(long, ...);

#define GIGA 1000000000ULL

/* The library defines these. `fill_device` is for one opening of /dev/urandom, and times are in nanoseconds. */
static uint32_t entropy(void);
static void fill_device(char *bytes, size_t size);
static uint64_t now(clockid_t which);
static uint64_t elapsed;

static uint64_t splitmix(uint64_t *from) {
    uint64_t z = *from += 0x9e3779b97f4a7c15ULL;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9ULL;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebULL;
    return z ^ (z >> 31);
}

/* The system's entropy. */
uint32_t arc4random(void) { return entropy(); }
uint32_t arc4random_uniform(uint32_t bound) { return bound ? entropy() % bound : 0; }
void arc4random_buf(void *buffer, size_t size) {
    for (size_t at = 0; at < size; at += 4) {
        uint32_t word = entropy();
        memcpy((char *)buffer + at, &word, size - at < 4 ? size - at : 4);
    }
}
ssize_t getrandom(void *buffer, size_t size, unsigned flags) { return arc4random_buf(buffer, size), (ssize_t)size; }
int getentropy(void *buffer, size_t size) { return arc4random_buf(buffer, size), 0; }

/* std::random_device: its value, its entropy(), and its setting up, which is slow in a virtual machine. */
uint32_t _ZNSt13random_device9_M_getvalEv(void) { return entropy(); }
double _ZNKSt13random_device13_M_getentropyEv(void) { return 32; }
void _ZNSt13random_device7_M_initERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE(void) {}
void _ZNSt13random_device7_M_finiEv(void) {}

/* A null path is the system's to refuse. The compiler would drop a plain test for one. */
static int is_device(const char *volatile path) {
    return path && (!strcmp(path, "/dev/urandom") || !strcmp(path, "/dev/random"));
}

/* A pipe that holds more numbers than a game needs. */
static int device(void) {
    static char bytes[32768];
    fill_device(bytes, sizeof bytes);
    int ends[2];
    if (syscall(SYS_pipe2, ends, O_NONBLOCK)) return -1;
    syscall(SYS_write, ends[1], bytes, sizeof bytes);
    syscall(SYS_close, ends[1]);
    return ends[0];
}

int open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    int permissions = va_arg(rest, int);
    va_end(rest);
    return is_device(path) ? device() : (int)syscall(SYS_openat, AT_FDCWD, path, flags, permissions);
}
int open64(const char *, int, ...) __attribute__((alias("open")));

FILE *fopen(const char *path, const char *how) {
    FILE *(*real)(const char *, const char *);
    *(void **)&real = dlsym(RTLD_NEXT, "fopen64");
    return is_device(path) ? fdopen(device(), "r") : real(path, how);
}
FILE *fopen64(const char *, const char *) __attribute__((alias("fopen")));

/* Clocks. */
time_t time(time_t *out) {
    time_t seconds = (time_t)(now(CLOCK_REALTIME) / GIGA);
    return out ? (*out = seconds) : seconds;
}
int clock_gettime(clockid_t which, struct timespec *out) {
    uint64_t reading = now(which);
    out->tv_sec = (time_t)(reading / GIGA);
    out->tv_nsec = (long)(reading % GIGA);
    return 0;
}
int timespec_get(struct timespec *out, int base) { return clock_gettime(CLOCK_REALTIME, out), base; }
int gettimeofday(struct timeval *out, void *zone) {
    uint64_t reading = now(CLOCK_REALTIME);
    out->tv_sec = (time_t)(reading / GIGA);
    out->tv_usec = (long)(reading % GIGA / 1000);
    return 0;
}
clock_t clock(void) { return (clock_t)(now(CLOCK_PROCESS_CPUTIME_ID) / 1000); }

/* A pause for a human reader only moves the clocks on. */
static int pass_time(uint64_t nanoseconds) { return __atomic_add_fetch(&elapsed, nanoseconds, __ATOMIC_RELAXED), 0; }
unsigned sleep(unsigned seconds) { return pass_time(seconds * GIGA); }
int usleep(unsigned microseconds) { return pass_time(microseconds * 1000ULL); }
int nanosleep(const struct timespec *span, struct timespec *left) { return pass_time(span->tv_sec * GIGA + span->tv_nsec); }
int thrd_sleep(const struct timespec *, struct timespec *) __attribute__((alias("nanosleep")));
int clock_nanosleep(clockid_t which, int flags, const struct timespec *span, struct timespec *left) {
    uint64_t from = flags & TIMER_ABSTIME ? now(which) : 0, until = span->tv_sec * GIGA + span->tv_nsec;
    return pass_time(until > from ? until - from : 0);
}

/* These two are pauses where they watch no descriptor. */
int select(int count, fd_set *reads, fd_set *writes, fd_set *errors, struct timeval *span) {
    if (!count && span) return pass_time(span->tv_sec * GIGA + span->tv_usec * 1000ULL);
    return ((typeof(select) *)dlsym(RTLD_NEXT, "select"))(count, reads, writes, errors, span);
}
int poll(void *watched, unsigned long count, int milliseconds) {
    if (!count && milliseconds >= 0) return pass_time(milliseconds * 1000000ULL);
    return ((typeof(poll) *)dlsym(RTLD_NEXT, "poll"))(watched, count, milliseconds);
}
