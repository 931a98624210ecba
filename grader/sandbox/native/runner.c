/* Runs jobs one after another, each confined and watched, until its connection to the grader ends. */

#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <signal.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#if defined __linux__ && !defined PLAIN_POSIX
#define ON_LINUX
#include <sched.h>
#include <sys/mount.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#endif

#include "wire.h"

#include "filter.h"
#include "landlock.h"
#include "start.h"
#include "usage.h"
#include "watch.h"

/* Returns our end, which never blocks. */
static int open_pipe(int our_side, int *theirs) {
    int ends[2];
    if (pipe(ends)) die("pipe");
    fcntl(ends[0], F_SETFD, FD_CLOEXEC), fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(ends[our_side], F_SETFL, O_NONBLOCK);
    *theirs = ends[!our_side];
    return ends[our_side];
}

static Stream open_stream(long long room, int *theirs) {
    return (Stream){open_pipe(0, theirs), allocate(room), 0, room, 0};
}

static void close_stream(Stream *stream) {
    if (stream->fd >= 0) close(stream->fd);
    free(stream->data);
}

static int read_news(int fd, Watch *watch, int status) {
    News news;
    if (read(fd, &news, sizeof news) != sizeof news) return status;
    if (news.kind == SETUP_FAILED) errno = news.value, die(news.step);
    if (news.kind == EXEC_FAILED) watch->stop = UNRUNNABLE;
    return news.value;
}

static void reply(Watch *watch, int status) {
    int64_t head[] = {watch->stop, status, watch->cpu + watch->asleep, watch->longest_quiet,
                      watch->errors.total - watch->errors.size, watch->was_suspended, watch->output.size,
                      watch->errors.size};
    fwrite(head, sizeof head, 1, stdout);
    fwrite(watch->output.data, 1, watch->output.size, stdout);
    fwrite(watch->errors.data, 1, watch->errors.size, stdout);
    fflush(stdout);
}

static void run(const Job *job) {
    Ends ends;
    Watch watch = {job};
    int news = open_pipe(0, &ends.news);
    watch.input = open_pipe(1, &ends.input);
    watch.output = open_stream(job->output, &ends.output);
    watch.errors = open_stream(job->errors, &ends.errors);
    feed(&watch);
    watch.leader = start(job, ends);
    watch.began = watch.sampled = microseconds(CLOCK_MONOTONIC);
    close(ends.input), close(ends.output), close(ends.errors), close(ends.news);

    int wanted = supervise(&watch), status = finish(&watch);
    if (!setup.namespaces && !setup.building) empty_folder(setup.folder);
    if (!wanted) _exit(0);
    reply(&watch, read_news(news, &watch, status));
    close(news), close_stream(&watch.output), close_stream(&watch.errors);
    if (watch.input >= 0) close(watch.input);
}

/* Prints Landlock's version, and whether there are seccomp, fixed addresses and /proc. */
static int print_abilities(void) {
    int fixed = 0, measured = 0;
#ifdef ON_LINUX
    fixed = personality(ADDR_NO_RANDOMIZE) != -1;
    measured = !access("/proc/self/stat", R_OK);
#endif
    return printf("%d %d %d %d\n", landlock_version(), !apply_filter(FILTER_SESSION, 0), fixed, measured) < 0;
}

/* What the grader's own caller ignored or blocked must not change how a program behaves. */
static void reset_signals(void) {
    sigset_t none;
    struct sigaction on_child = {.sa_handler = note_child, .sa_flags = SA_RESTART | SA_NOCLDSTOP};
    for (int number = 1; number < 32; number++) signal(number, SIG_DFL);
    sigemptyset(&none), sigprocmask(SIG_SETMASK, &none, 0);
    signal(SIGPIPE, SIG_IGN);
    child_signal[0] = open_pipe(0, &child_signal[1]);
    fcntl(child_signal[1], F_SETFL, O_NONBLOCK);
    sigaction(SIGCHLD, &on_child, 0);
}

int main(int argc, char **argv) {
    static char replies[2 * CHUNK];
    if (argc == 3 && !strcmp(argv[1], "empty")) return empty_folder(argv[2]), 0;
    if (argc == 2 && !strcmp(argv[1], "abilities")) return print_abilities();
    setvbuf(stdout, replies, _IOFBF, sizeof replies);
    umask(022);
    reset_signals();
    receive_setup();
#ifdef ON_LINUX
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    if (setup.landlock) prepare_landlock();
    for (;;) {
        Job job = receive_job();
        run(&job);
        free_job(&job);
    }
}
