/* Preloaded into a program built with -fsanitize-coverage=trace-pc: reports the basic blocks that each move runs.
 *
 * The program's output goes to a file. marks.bin holds offsets into it, and a move ends once the byte before its offset
 * is printed. Tracing ends where the output stops being that of expected.txt, as the game is then another one. */

#define _GNU_SOURCE
#include <fcntl.h>
#include <link.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LARGEST_CODE = 1 << 26, MOST_BLOCKS = 1 << 16, FLOOD = 8192, BLOCKS_TO_SPIN = 2000000, BLOCKS_WATCHED = 50000 };

static int report, ends_badly;
static uintptr_t base;
static const volatile char *printed;
static const char *expected;
static const int32_t *mark, *end_of_marks;
static size_t expected_size, count;
static unsigned char *seen;
static uint32_t blocks[MOST_BLOCKS];

static int note_base(struct dl_phdr_info *program, size_t size, void *unused) {
    base = program->dlpi_addr;
    return 1;
}

static const void *map_file(int fd, size_t *size) {
    *size = lseek(fd, 0, SEEK_END);
    lseek(fd, 0, SEEK_SET);
    const void *content = mmap(0, *size + 1, PROT_READ, MAP_SHARED, fd, 0);
    if (content == MAP_FAILED) _exit(0);
    return content;
}

static void start(void) {
    size_t size;
    report = dup(1);
    ends_badly = !!getenv("TRACER_ENDS_BADLY");
    if (ends_badly) dup2(report, 2);
    dl_iterate_phdr(note_base, 0);
    expected = map_file(open("expected.txt", O_RDONLY), &expected_size);
    mark = map_file(open("marks.bin", O_RDONLY), &size);
    end_of_marks = mark + size / sizeof *mark;
    int output = open("printed.txt", O_RDWR | O_CREAT, 0600);
    seen = mmap(0, LARGEST_CODE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (seen == MAP_FAILED || ftruncate(output, expected_size + FLOOD + 1)) _exit(0);
    printed = map_file(output, &size);
    dup2(output, 1);
    setvbuf(stdout, 0, _IONBF, 0);
}

static void end_move(void) {
    static char line[9 * MOST_BLOCKS + 16];
    if (memcmp((const char *)printed, expected, *mark++)) _exit(0);
    int size = sprintf(line, "\n@move");
    for (; count; seen[blocks[count]] = 0) size += sprintf(line + size, " %x", blocks[--count]);
    line[size++] = '\n';
    if (write(report, line, size) != size || (mark == end_of_marks && !ends_badly)) _exit(0);
}

/* A loop that never ends belongs to the outermost function that still runs any code of its own. */
static void watch_for_spin(uint32_t block, char *frame) {
    static long run, watched;
    static char *outermost;
    static uint32_t loop;
    if (++run < BLOCKS_TO_SPIN && !printed[expected_size + FLOOD]) return;
    if (frame > outermost || (frame == outermost && block > loop)) outermost = frame, loop = block;
    if (++watched == BLOCKS_WATCHED) dprintf(report, "\n@spin %x\n", loop), _exit(0);
}

void __sanitizer_cov_trace_pc(void) {
    if (!printed) start();
    while (mark < end_of_marks && printed[*mark - 1]) end_move();
    uintptr_t block = (uintptr_t)__builtin_return_address(0) - base - 1;
    if (block >= LARGEST_CODE) return;
    if (!seen[block] && count < MOST_BLOCKS) seen[block] = 1, blocks[count++] = block;
    if (mark == end_of_marks) watch_for_spin(block, __builtin_frame_address(0));
}

__attribute__((destructor)) static void finish(void) {
    if (printed && mark < end_of_marks && printed[*mark - 1]) end_move();
}
