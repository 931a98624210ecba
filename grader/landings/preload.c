/* Preloaded into a submission: replaces every source of chance that can be replaced from outside.
 *
 * LANDINGS_SEED   starts the stream of draws, which generators.py repeats
 * LANDINGS_CLOCK  is the first reading of any clock, in nanoseconds
 * LANDINGS_MODE   f (fair): seeding is ignored, and the clock leaps, so that no reseeding can spoil the dice
 *                 s (stuck): every draw and every reading of the clock is the same
 *                 r (real): seeding works, and the clock runs as it would
 */
#ifdef __linux__
#include "chance.h"

#include <stdlib.h>

/* Sixteen times round default_random_engine's first output, which is thus uniform after a leap. */
#define LEAP_SECONDS (16 * 127773ULL)

static char mode;
static uint64_t seed, state, leaps, first_reading, draws;

static void start(void) {
    if (mode) return;
    const char *given = getenv("LANDINGS_MODE"), *number = getenv("LANDINGS_SEED"), *clock = getenv("LANDINGS_CLOCK");
    mode = given ? given[0] : 'f';
    seed = state = number ? strtoull(number, 0, 10) : 0;
    leaps = ~seed;
    first_reading = clock ? strtoull(clock, 0, 10) : 0;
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

static void fill_device(char *bytes, size_t size) {
    uint64_t before = draws;
    arc4random_buf(bytes, size);
    draws = before + 1;
}

/* Above any real process's number, so that nothing can be signalled by it. */
pid_t getpid(void) {
    start();
    return (pid_t)((1 << 23) + (seed >> 41));
}

static uint64_t now(clockid_t which) {
    start();
    uint64_t reading = first_reading + elapsed;
    if (mode == 'f') elapsed = (elapsed + splitmix(&leaps) % (LEAP_SECONDS * GIGA)) % (7 * GIGA * GIGA);
    if (mode == 'r') elapsed += 2000 + splitmix(&leaps) % 2000;
    return reading;
}

/* `system("pause")` starts no shell. */
int system(const char *command) { (void)command; return 0; }
#endif
