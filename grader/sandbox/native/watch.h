/* Feeds a job, collects its output, and stops it at a limit. */

/* The same order as `Stop` in runner.py. */
enum { NOT_STOPPED, BUSY, QUIET, ASLEEP, WALL, MEMORY, DISK, TASKS, OUTPUT, REPEATING, UNRUNNABLE };
enum { RUN_TICK = 4000, BUILD_TICK = 25000, TICKS_PER_DISK_CHECK = 4, LAST_WORDS = 500000 };
enum { CHUNK = 65536, REPEAT_BLOCK = 8192, LONGEST_REPEAT = 64 };

typedef struct { int fd; char *data; long long size, room, total; } Stream;

typedef struct {
    const Job *job;
    pid_t leader;
    int input, stop, was_blocked, was_suspended;
    size_t fed;
    Stream output, errors;
    long long began, sampled, samples, cpu, asleep, progress_at, progress_size, longest_quiet, stopped_at;
} Watch;

static int child_signal[2];

static void note_child(int number) {
    int saved = errno;
    write_all(child_signal[1], "", 1);
    errno = saved;
}

/* Keeps what there is room for, and counts the rest. */
static ssize_t collect(Stream *stream) {
    static char chunk[CHUNK];
    ssize_t size = stream->fd < 0 ? 0 : read(stream->fd, chunk, sizeof chunk);
    if (!size && stream->fd >= 0) close(stream->fd), stream->fd = -1;
    if (size <= 0) return 0;
    long long kept = size < stream->room - stream->size ? size : stream->room - stream->size;
    memcpy(stream->data + stream->size, chunk, kept);
    stream->size += kept, stream->total += size;
    return size;
}

static int repeats(const char *block) {
    for (int period = 1; period <= LONGEST_REPEAT; period++)
        if (!memcmp(block, block + period, REPEAT_BLOCK - period)) return 1;
    return 0;
}

/* A flood is judged by the bytes alone, never by when they came, so it outranks a limit of time. */
static ssize_t collect_output(Watch *watch) {
    Stream *output = &watch->output;
    long long block = output->size / REPEAT_BLOCK;
    if (watch->stop >= OUTPUT) return 0;
    ssize_t size = collect(output);
    for (; !setup.building && block < output->size / REPEAT_BLOCK; block++)
        if (repeats(output->data + block * REPEAT_BLOCK)) {
            output->size = (block + 1) * REPEAT_BLOCK;
            return watch->stop = REPEATING, 0;
        }
    if (output->total > output->room) watch->stop = OUTPUT;
    return size;
}

static void feed(Watch *watch) {
    Bytes input = watch->job->input;
    ssize_t size = write(watch->input, input.data + watch->fed, input.size - watch->fed);
    if (size > 0) watch->fed += size;
    if (watch->fed == input.size || (size < 0 && errno == EPIPE)) close(watch->input), watch->input = -1;
}

static int measure_disk(const Job *job, Usage *usage) {
    if (setup.namespaces && !setup.building) return NOT_STOPPED; /* its tmpfs has a size */
    measure_folder(AT_FDCWD, setup.folder, 0, usage, job->entries);
    return usage->disk > job->disk || usage->entries > job->entries ? DISK : NOT_STOPPED;
}

/* A job is charged for CPU time and for sleep, but not for waiting its turn on a busy machine. */
static int sample(Watch *watch, long long now, long long tick) {
    const Job *job = watch->job;
    Usage usage = {0};
    int with_disk = ++watch->samples % TICKS_PER_DISK_CHECK == 0;
    long long passed = now - watch->sampled < 2 * tick ? now - watch->sampled : 2 * tick;
    measure_session(watch->leader, with_disk, &usage);
    long long worked = usage.cpu > watch->cpu ? usage.cpu - watch->cpu : 0;
    if (!usage.awake && !watch->was_blocked && passed > worked) watch->asleep += passed - worked;
    watch->cpu += worked, watch->sampled = now, watch->was_blocked = 0;
    watch->was_suspended |= usage.suspended;

    long long spent = watch->cpu + watch->asleep;
    long long printed = watch->output.total + (job->errors_are_progress ? watch->errors.total : 0);
    if (printed > watch->progress_size) watch->progress_size = printed, watch->progress_at = spent;
    if (spent - watch->progress_at > watch->longest_quiet) watch->longest_quiet = spent - watch->progress_at;

    if (usage.tasks > job->tasks) return TASKS;
    if (usage.memory > job->memory) return MEMORY;
    if (with_disk && measure_disk(job, &usage)) return DISK;
    if (watch->longest_quiet > job->quiet) return QUIET;
    if (watch->asleep > job->asleep) return ASLEEP;
    if (spent > job->busy) return BUSY;
    return now - watch->began > job->wall ? WALL : NOT_STOPPED;
}

/* Leaves the leader unreaped, so that its number can't pass to another process before we signal its group. */
static int has_ended(pid_t leader) {
    char drained[64];
    siginfo_t child = {0};
    while (read(child_signal[0], drained, sizeof drained) == sizeof drained) {}
    while (!waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) && child.si_pid) {
        if (child.si_pid == leader) return 1;
        waitpid(child.si_pid, 0, 0); /* an orphan of the job */
        child.si_pid = 0;
    }
    return 0;
}

/* At a limit of time, SIGXCPU lets the preloaded library flush. Whether the job has had its chance to do so. */
static int had_last_words(Watch *watch, long long now) {
    Usage usage = {0};
    measure_session(watch->leader, 0, &usage);
    return !usage.awake || usage.cpu > watch->cpu + RUN_TICK || now > watch->stopped_at + LAST_WORDS;
}

/* Returns when the job has ended or must be ended; false if the grader has gone. */
static int supervise(Watch *watch) {
    long long tick = setup.building ? BUILD_TICK : RUN_TICK;
    while (watch->stop <= WALL) {
        struct pollfd fds[] = {{0, POLLIN}, {child_signal[0], POLLIN}, {watch->input, POLLOUT},
                               {watch->output.fd, POLLIN}, {watch->errors.fd, POLLIN}};
        ssize_t most = 0, size;
        poll(fds, 5, tick / 1000);
        if (fds[0].revents) return 0;
        if (fds[1].revents && has_ended(watch->leader)) break;
        if (fds[2].revents) feed(watch);
        if (fds[3].revents) most = collect_output(watch);
        if (fds[4].revents && (size = collect(&watch->errors)) > most) most = size;
        watch->was_blocked |= most > CHUNK / 2;
        long long now = microseconds(CLOCK_MONOTONIC);
        if (now - watch->sampled >= tick && watch->stop <= WALL) {
            if (watch->stop) {
                if (had_last_words(watch, watch->sampled = now)) break;
            } else if ((watch->stop = sample(watch, now, tick))) {
                watch->stopped_at = now;
                kill(-watch->leader, SIGXCPU);
            }
        }
        /* Waking for each small write would slow the job, so let some gather. Its end cuts the nap short. */
        if (most && most < CHUNK / 8) poll(fds, 2, 1);
    }
    return 1;
}

/* Ends every process of the job, and gives the leader's status. */
static int finish(Watch *watch) {
    int status;
    kill(watch->leader, SIGKILL), kill(-watch->leader, SIGKILL);
    while (waitpid(watch->leader, &status, 0) < 0 && errno == EINTR) {}
    while (waitpid(-watch->leader, 0, 0) > 0 || errno == EINTR) {}
    while (collect_output(watch)) {}
    for (int i = 0; i < 64 && collect(&watch->errors); i++) {}
    return status;
}
