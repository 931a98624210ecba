/* The runner's protocol, on descriptor 0: each field is a 32-bit length and that many bytes. See runner.py. */

typedef struct { char *data; size_t size; } Bytes;
typedef struct { char **items; size_t count; } List;

/* Our own faults go to standard error, and the grader sees the connection end. */
static void die(const char *what) {
    fprintf(stderr, "%s: %s\n", what, strerror(errno));
    _exit(1);
}

static void *allocate(size_t size) {
    void *memory = malloc(size ? size : 1);
    if (!memory) die("malloc");
    return memory;
}

static int write_all(int fd, const char *data, size_t size) {
    while (size) {
        ssize_t done = write(fd, data, size);
        if (done < 0 && errno == EINTR) continue;
        if (done < 0) return -1;
        data += done, size -= done;
    }
    return 0;
}

/* The end of input means that the grader is done, or dead. */
static void receive_exactly(void *into, size_t size) {
    if (size && fread(into, size, 1, stdin) != 1) _exit(0);
}

static Bytes receive_bytes(void) {
    uint32_t size;
    receive_exactly(&size, sizeof size);
    Bytes bytes = {allocate((size_t)size + 1), size};
    receive_exactly(bytes.data, size);
    bytes.data[size] = 0;
    return bytes;
}

static long long receive_number(void) {
    Bytes text = receive_bytes();
    long long number = atoll(text.data);
    free(text.data);
    return number;
}

static List receive_list(void) {
    List list = {0, receive_number()};
    list.items = allocate((list.count + 1) * sizeof(char *));
    for (size_t i = 0; i < list.count; i++) list.items[i] = receive_bytes().data;
    list.items[list.count] = 0;
    return list;
}

static void free_list(List list) {
    for (size_t i = 0; i < list.count; i++) free(list.items[i]);
    free(list.items);
}

/* What holds for all of a runner's jobs. */
static struct {
    int namespaces, landlock, filter, building;
    uid_t user; /* 0 to stay who we are */
    char *folder;
    List readable, listable;
} setup;

typedef struct { char *name; Bytes content; } File;

/* Times are in microseconds. */
typedef struct {
    long long busy, quiet, asleep, wall, errors_are_progress;
    long long memory, disk, entries, tasks, task_ceiling, output, errors, trapped_signal;
    char *path;
    List argv, env;
    Bytes input;
    File *files;
    size_t file_count;
} Job;

static void receive_setup(void) {
    setup.namespaces = receive_number(), setup.landlock = receive_number();
    setup.filter = receive_number(), setup.building = receive_number();
    setup.user = receive_number();
    setup.folder = receive_bytes().data;
    setup.readable = receive_list(), setup.listable = receive_list();
}

static Job receive_job(void) {
    Job job;
    long long *numbers[] = {&job.busy, &job.quiet, &job.asleep, &job.wall, &job.errors_are_progress, &job.memory,
                            &job.disk, &job.entries, &job.tasks, &job.task_ceiling, &job.output, &job.errors,
                            &job.trapped_signal};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) *numbers[i] = receive_number();
    job.path = receive_bytes().data;
    job.argv = receive_list(), job.env = receive_list();
    job.input = receive_bytes();
    job.file_count = receive_number();
    job.files = allocate(job.file_count * sizeof(File));
    for (size_t i = 0; i < job.file_count; i++)
        job.files[i].name = receive_bytes().data, job.files[i].content = receive_bytes();
    return job;
}

static void free_job(Job *job) {
    for (size_t i = 0; i < job->file_count; i++) free(job->files[i].name), free(job->files[i].content.data);
    free(job->files), free(job->path), free(job->input.data);
    free_list(job->argv), free_list(job->env);
}
