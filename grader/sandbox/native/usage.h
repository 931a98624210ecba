/* Measures what a job uses, and clears up after it. */

typedef struct { long long cpu, memory, tasks, disk, entries; int awake, suspended; } Usage;

enum { DEEPEST_FOLDER = 64 };

static long long microseconds(clockid_t clock) {
    struct timespec time;
    return clock_gettime(clock, &time) ? 0 : time.tv_sec * 1000000LL + time.tv_nsec / 1000;
}

static DIR *open_folder(int parent, const char *name) {
    int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    return fd < 0 ? 0 : fdopendir(fd);
}

static const char *next_name(DIR *folder) {
    for (struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") && strcmp(entry->d_name, "..")) return entry->d_name;
    return 0;
}

/* A folder that can't be measured counts as too full. */
static void measure_folder(int parent, const char *name, int depth, Usage *usage, long long most_entries) {
    DIR *folder = open_folder(parent, name);
    if (depth > DEEPEST_FOLDER || (!folder && errno == EACCES)) usage->entries = most_entries + 1;
    if (!folder) return;
    for (struct stat status; usage->entries <= most_entries && (name = next_name(folder)); usage->entries++) {
        if (fstatat(dirfd(folder), name, &status, AT_SYMLINK_NOFOLLOW)) {
            if (errno == EACCES) usage->entries = most_entries;
            continue;
        }
        usage->disk += status.st_blocks * 512LL;
        if (S_ISDIR(status.st_mode)) measure_folder(dirfd(folder), name, depth + 1, usage, most_entries);
    }
    closedir(folder);
}

/* Empties `top` without recursion, however deep it is: what a subfolder holds is first moved up. */
static void empty_folder(const char *top) {
    static unsigned long moved;
    chmod(top, 0700);
    for (int progress = 1; progress;) {
        DIR *folder = open_folder(AT_FDCWD, top), *inner;
        if (!folder) die(top);
        int fd = dirfd(folder), left = progress = 0;
        for (const char *name, *child; (name = next_name(folder));) {
            if (!unlinkat(fd, name, 0) || !unlinkat(fd, name, AT_REMOVEDIR)) continue;
            left = 1;
            fchmodat(fd, name, 0700, 0);
            if (!(inner = open_folder(fd, name))) continue;
            for (char spare[48]; (child = next_name(inner));) {
                if (unlinkat(dirfd(inner), child, 0)) {
                    fchmodat(dirfd(inner), child, 0700, 0);
                    snprintf(spare, sizeof spare, ".moved-%lu", moved++);
                    if (renameat(dirfd(inner), child, fd, spare) && errno == EACCES) continue;
                }
                progress = 1;
            }
            closedir(inner);
        }
        closedir(folder);
        if (left && !progress) die("emptying the scratch folder");
    }
}

#ifdef ON_LINUX
static void measure_deleted_files(pid_t pid, Usage *usage) {
    char path[48];
    struct stat status;
    snprintf(path, sizeof path, "/proc/%d/fd", pid);
    DIR *folder = open_folder(AT_FDCWD, path);
    if (!folder) return;
    for (const char *name; (name = next_name(folder));)
        if (!fstatat(dirfd(folder), name, &status, 0) && S_ISREG(status.st_mode) && !status.st_nlink)
            usage->disk += status.st_blocks * 512LL;
    closedir(folder);
}

static void measure_process(pid_t pid, Usage *usage) {
    char text[1024], state, *fields;
    long long user, system, children_user, children_system, threads, pages, tick = 1000000 / sysconf(_SC_CLK_TCK);
    clockid_t clock;
    snprintf(text, sizeof text, "/proc/%d/stat", pid);
    int fd = open(text, O_RDONLY | O_CLOEXEC);
    if (fd < 0) return;
    ssize_t size = read(fd, text, sizeof text - 1);
    close(fd);
    text[size < 0 ? 0 : size] = 0;
    if (!(fields = strrchr(text, ')'))) return;
    if (sscanf(fields, ") %c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %lld %lld %lld %lld %*s %*s %lld %*s %*s %*s %lld",
               &state, &user, &system, &children_user, &children_system, &threads, &pages) != 7) return;
    long long exact = clock_getcpuclockid(pid, &clock) ? 0 : microseconds(clock);
    usage->cpu += (exact ? exact : (user + system) * tick) + (children_user + children_system) * tick;
    usage->memory += pages * sysconf(_SC_PAGESIZE);
    usage->tasks += threads;
    usage->awake |= state == 'R' || state == 'D';
    usage->suspended |= state == 'T';
}

static void measure_session(pid_t leader, int with_disk, Usage *usage) {
    DIR *processes = open_folder(AT_FDCWD, "/proc");
    if (!processes) die("/proc");
    for (const char *name; (name = next_name(processes));) {
        pid_t pid = atoi(name);
        if (pid <= 0 || getsid(pid) != leader) continue;
        measure_process(pid, usage);
        if (with_disk) measure_deleted_files(pid, usage);
    }
    closedir(processes);
    usage->awake |= !usage->tasks; /* it has yet to start its session */
}
#else
/* With no /proc, a job counts as asleep, so that the clock on the wall limits it. */
static void measure_session(pid_t leader, int with_disk, Usage *usage) {}
#endif
