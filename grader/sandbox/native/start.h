/* Starts one job, confined. All but `start` runs in the child. */

/* The job's ends of its pipes. `news` carries a News from the child to the runner. */
typedef struct { int input, output, errors, news; } Ends;

enum { PROGRAM_ENDED = 1, EXEC_FAILED, SETUP_FAILED };
typedef struct { int kind, value; char step[56]; } News;

static int news_fd;

static void tell(int kind, int value, const char *step) {
    News news = {kind, value, {0}};
    strncpy(news.step, step, sizeof news.step - 1);
    write_all(news_fd, (char *)&news, sizeof news);
    _exit(0);
}

static void must(int failed, const char *step) {
    if (failed) tell(SETUP_FAILED, errno, step);
}

static void write_file(const char *name, const char *data, size_t size, int flags) {
    int fd = open(name, O_WRONLY | flags, 0644);
    must(fd < 0 || write_all(fd, data, size) || close(fd), name);
}

static void write_files(const Job *job) {
    for (File *file = job->files; file < job->files + job->file_count; file++) {
        for (char *slash = file->name; (slash = strchr(slash, '/')); *slash++ = '/') *slash = 0, mkdir(file->name, 0755);
        write_file(file->name, file->content.data, file->content.size, O_CREAT | O_EXCL);
    }
}

/* A hard limit that is lower already stays. */
static void lower(int resource, rlim_t value) {
    struct rlimit limit;
    if (getrlimit(resource, &limit)) return;
    limit.rlim_cur = limit.rlim_max = value < limit.rlim_max ? value : limit.rlim_max;
    setrlimit(resource, &limit);
}

static void set_limits(const Job *job) {
    lower(RLIMIT_CORE, 0);
    lower(RLIMIT_NOFILE, 256);
    lower(RLIMIT_AS, RLIM_INFINITY), lower(RLIMIT_DATA, RLIM_INFINITY);
    lower(RLIMIT_FSIZE, job->disk);
    lower(RLIMIT_CPU, job->busy / 1000000 + 2); /* in case the runner itself is killed */
    lower(RLIMIT_STACK, (setup.building ? 64 : 8) << 20);
#ifdef ON_LINUX
    /* Where the count is shared with the user's other processes, leave room for all that there are. */
    struct sysinfo machine;
    if (job->task_ceiling) lower(RLIMIT_NPROC, job->task_ceiling);
    else if (!sysinfo(&machine)) lower(RLIMIT_NPROC, machine.procs + 1024);
    personality(ADDR_NO_RANDOMIZE);
#endif
}

static void become_program(const Job *job, Ends ends) {
    must(dup2(ends.input, 0) < 0 || dup2(ends.output, 1) < 0 || dup2(ends.errors, 2) < 0, "dup2");
    if (setup.user) {
        /* Only opening /dev/stdin by name needs this, and an older gVisor refuses it. */
        for (int fd = 0; fd < 3; fd++) fchown(fd, setup.user, -1);
        must(setgroups(0, 0) || setgid(setup.user) || setuid(setup.user), "changing the user");
    }
    must(chdir(setup.folder), "entering the scratch folder");
    write_files(job);
    set_limits(job);
#ifdef ON_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    must(setup.landlock && apply_landlock(), "Landlock");
    must(setup.filter && apply_filter(setup.filter, job->trapped_signal), "seccomp");
    signal(SIGPIPE, SIG_DFL);
    /* A process that the grader forked while it wrote the program holds the file open for a moment. */
    for (int tries = 0; execve(job->path, job->argv.items, job->env.items) && errno == ETXTBSY && tries < 500; tries++)
        usleep(1000);
    tell(EXEC_FAILED, errno, "exec");
}

#ifdef ON_LINUX
static void map_identity(const char *file, unsigned id) {
    char line[64];
    write_file(file, line, snprintf(line, sizeof line, "%u %u 1", id, id), 0);
}

/* The first process of a PID namespace ignores signals, even abort()'s. So this one only waits for the program. */
static void become_init(const Job *job, Ends ends, uid_t uid, gid_t gid) {
    char options[96];
    signal(SIGCHLD, SIG_DFL);
    write_file("/proc/self/setgroups", "deny", 4, 0);
    map_identity("/proc/self/uid_map", uid), map_identity("/proc/self/gid_map", gid);
    must(mount("proc", "/proc", "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, 0), "mounting /proc");
    snprintf(options, sizeof options, "size=%lld,nr_inodes=%lld,mode=700", job->disk, job->entries);
    must(!setup.building && mount("tmpfs", setup.folder, "tmpfs", MS_NOSUID | MS_NODEV, options), "mounting tmpfs");
    pid_t program = vfork();
    if (!program) become_program(job, ends);
    must(program < 0, "fork");
    for (int status;;)
        if (wait(&status) == program) tell(PROGRAM_ENDED, status, "");
}
#endif

/* The child leads a new session, which is how the job's processes are known. */
static pid_t start(const Job *job, Ends ends) {
    pid_t child;
    news_fd = ends.news;
#ifdef ON_LINUX
    if (setup.namespaces) {
        uid_t uid = getuid();
        gid_t gid = getgid();
        long unfiltered = setup.filter ? 0 : CLONE_NEWIPC | CLONE_NEWNET;
        child = syscall(SYS_clone, CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNS | unfiltered | SIGCHLD, 0, 0, 0, 0);
        if (!child) setsid(), become_init(job, ends, uid, gid);
    } else
#endif
    if (!(child = fork())) setsid(), become_program(job, ends);
    if (child < 0) die("starting a job");
    return child;
}
