/* Landlock: read the system and the program, write the scratch folder, and nothing else. */

#ifdef ON_LINUX
enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446 };
enum { EXECUTE = 1, WRITE_FILE = 2, READ_FILE = 4, READ_DIR = 8, TRUNCATE = 1 << 14 };

static int ruleset = -1;

static int landlock_version(void) {
    long version = syscall(CREATE_RULESET, 0, 0, 1);
    return version < 0 ? 0 : version;
}

static void allow(const char *path, uint64_t rights) {
    struct __attribute__((packed)) { uint64_t rights; int32_t fd; } beneath = {rights, open(path, O_PATH | O_CLOEXEC)};
    struct stat status;
    if (beneath.fd < 0) return;
    if (!fstat(beneath.fd, &status) && !S_ISDIR(status.st_mode))
        beneath.rights &= EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE;
    if (syscall(ADD_RULE, ruleset, 1, &beneath, 0)) die(path);
    close(beneath.fd);
}

/* `setup.landlock` is the version of the interface to use. */
static void prepare_landlock(void) {
    int version = setup.landlock;
    uint64_t all = (1 << (version >= 3 ? 15 : version == 2 ? 14 : 13)) - 1;
    uint64_t handled[] = {all, version >= 4 ? 3 : 0 /* TCP */, version >= 6 ? 3 : 0 /* signals, abstract sockets */};
    ruleset = syscall(CREATE_RULESET, handled, sizeof handled, 0);
    if (ruleset < 0) die("Landlock");
    for (size_t i = 0; i < setup.readable.count; i++) allow(setup.readable.items[i], EXECUTE | READ_FILE | READ_DIR);
    for (size_t i = 0; i < setup.listable.count; i++) allow(setup.listable.items[i], READ_DIR);
    allow("/dev/null", all & (READ_FILE | WRITE_FILE | TRUNCATE));
    allow(setup.folder, all);
}

static int apply_landlock(void) {
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || syscall(RESTRICT_SELF, ruleset, 0);
}
#else
static int landlock_version(void) { return 0; }
static void prepare_landlock(void) {}
static int apply_landlock(void) { return errno = ENOSYS, -1; }
#endif
