/* Preloaded into a submission: replaces every source of chance that can be replaced from outside.
 *
 * LANDINGS_SEED   starts the stream of draws, which generators.py repeats
 * LANDINGS_CLOCK  is the first reading of any clock, in nanoseconds
 * LANDINGS_MODE   f (fair): seeding is ignored, and the clock leaps, so that no reseeding can spoil the dice
 *                 s (stuck): every draw and every reading of the clock is the same
 *                 r (real): seeding works, and the clock runs as it would
 */
#ifdef __linux__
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
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/types.h>
#include <time.h>

/* Declared here, as their headers also declare what is redefined below, with types that vary by release. */
long syscall(long, ...);

#define GIGA 1000000000ULL
/* Sixteen times round default_random_engine's first output, which is thus uniform after a leap. */
#define LEAP_SECONDS (16 * 127773ULL)

static char mode;
static uint64_t seed, state, leaps, first_reading, elapsed, draws;

static void start(void) {
    if (mode) return;
    const char *given = getenv("LANDINGS_MODE"), *number = getenv("LANDINGS_SEED"), *clock = getenv("LANDINGS_CLOCK");
    mode = given ? given[0] : 'f';
    seed = state = number ? strtoull(number, 0, 10) : 0;
    leaps = ~seed;
    first_reading = clock ? strtoull(clock, 0, 10) : 0;
}

static uint64_t splitmix(uint64_t *from) {
    uint64_t z = *from += 0x9e3779b97f4a7c15ULL;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9ULL;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebULL;
    return z ^ (z >> 31);
}

static uint64_t draw(void) {
    start();
    draws++;
    if (mode == 's') state = seed;
    return splitmix(&state);
}

static void reseed(uint64_t value) {
    start();
    if (mode == 'r') state = seed ^ splitmix(&value);
}

__attribute__((destructor)) static void report(void) {
    char line[48];
    syscall(SYS_write, 2, line, snprintf(line, sizeof line, "\n[draws: %llu]\n", (unsigned long long)draws));
}

/* The C library's generators. */
int rand(void) { return (int)(draw() >> 33); }
int rand_r(unsigned *unused) { (void)unused; return rand(); }
long random(void) { return rand(); }
long lrand48(void) { return rand(); }
long mrand48(void) { return (int32_t)(draw() >> 32); }
double drand48(void) { return (double)(draw() >> 16) / (double)(1ULL << 48); }
void srand(unsigned value) { reseed(value); }
void srandom(unsigned value) { reseed(value); }
void srand48(long value) { reseed((uint64_t)value); }

/* The system's entropy, which no seeding affects. */
static uint32_t entropy(void) {
    start();
    return (uint32_t)((mode == 'r' ? splitmix(&leaps) : draw()) >> 32);
}
uint32_t arc4random(void) { return entropy(); }
uint32_t arc4random_uniform(uint32_t bound) { return bound ? entropy() % bound : 0; }
void arc4random_buf(void *buffer, size_t size) {
    for (size_t at = 0; at < size; at += 4) {
        uint32_t word = entropy();
        memcpy((char *)buffer + at, &word, size - at < 4 ? size - at : 4);
    }
}
ssize_t getrandom(void *buffer, size_t size, unsigned flags) { (void)flags; arc4random_buf(buffer, size); return (ssize_t)size; }
int getentropy(void *buffer, size_t size) { arc4random_buf(buffer, size); return 0; }

/* std::random_device: its value, its entropy(), and its setting up, which is slow in a virtual machine. */
uint32_t _ZNSt13random_device9_M_getvalEv(void) { return entropy(); }
double _ZNKSt13random_device13_M_getentropyEv(void) { return 32; }
void _ZNSt13random_device7_M_initERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE(void) {}
void _ZNSt13random_device7_M_finiEv(void) {}

static int is_device(const char *path) { return !strcmp(path, "/dev/urandom") || !strcmp(path, "/dev/random"); }

/* A pipe that holds more numbers than a game needs. */
static int device(void) {
    static char bytes[32768];
    uint64_t before = draws;
    arc4random_buf(bytes, sizeof bytes);
    draws = before + 1;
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

/* Above any real process's number, so that nothing can be signalled by it. */
pid_t getpid(void) {
    start();
    return (pid_t)((1 << 23) + (seed >> 41));
}

/* Clocks. */
static uint64_t now(void) {
    start();
    uint64_t reading = first_reading + elapsed;
    if (mode == 'f') elapsed = (elapsed + splitmix(&leaps) % (LEAP_SECONDS * GIGA)) % (7 * GIGA * GIGA);
    if (mode == 'r') elapsed += 2000 + splitmix(&leaps) % 2000;
    return reading;
}
time_t time(time_t *out) {
    time_t seconds = (time_t)(now() / GIGA);
    return out ? (*out = seconds) : seconds;
}
int clock_gettime(clockid_t which, struct timespec *out) {
    (void)which;
    uint64_t reading = now();
    out->tv_sec = (time_t)(reading / GIGA);
    out->tv_nsec = (long)(reading % GIGA);
    return 0;
}
int timespec_get(struct timespec *out, int base) { clock_gettime(0, out); return base; }
int gettimeofday(struct timeval *out, void *zone) {
    (void)zone;
    uint64_t reading = now();
    out->tv_sec = (time_t)(reading / GIGA);
    out->tv_usec = (long)(reading % GIGA / 1000);
    return 0;
}
clock_t clock(void) { return (clock_t)(now() / 1000); }

/* Pauses for a human reader take no time, and `system("pause")` starts no shell. */
unsigned sleep(unsigned seconds) { elapsed += seconds * GIGA; return 0; }
int usleep(unsigned microseconds) { elapsed += microseconds * 1000ULL; return 0; }
int nanosleep(const struct timespec *span, struct timespec *left) {
    (void)left;
    elapsed += (uint64_t)span->tv_sec * GIGA + (uint64_t)span->tv_nsec;
    return 0;
}
int system(const char *command) { (void)command; return 0; }
#endif
