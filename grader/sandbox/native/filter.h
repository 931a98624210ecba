/* The seccomp filter: what namespaces and Landlock leave open. */

#if defined ON_LINUX && defined __x86_64__
#define OWN_ARCH AUDIT_ARCH_X86_64
#elif defined ON_LINUX && defined __aarch64__
#define OWN_ARCH AUDIT_ARCH_AARCH64
#endif

enum { FILTER_SESSION = 1, FILTER_ALL = 2 };

#ifdef OWN_ARCH
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>

/* Calls newer than some systems' headers. Their numbers are the same everywhere. */
enum { PIDFD_SEND_SIGNAL = 424, IO_URING_SETUP = 425, CLONE3 = 435, PIDFD_GETFD = 438, MEMFD_SECRET = 447,
       FCHMODAT2 = 452, SETXATTRAT = 463, REMOVEXATTRAT = 466, FILE_SETATTR = 469, X32_CALLS = 0x40000000 };
enum { PRETEND = 0 }; /* as an error number: the call does nothing, and succeeds */

static struct sock_filter rules[320];
static unsigned short rule_count;

static void rule(int code, unsigned value, int skip_if_true, int skip_if_false) {
    rules[rule_count++] = (struct sock_filter){code, skip_if_true, skip_if_false, value};
}
static void load(unsigned offset) { rule(BPF_LD | BPF_W | BPF_ABS, offset, 0, 0); }
static void load_call(void) { load(offsetof(struct seccomp_data, nr)); }
static void fail_with(int error) { rule(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | error, 0, 0); }

static void refuse(int call, int error) {
    rule(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1);
    fail_with(error);
}

static void refuse_each(const int *calls, int error) {
    for (; *calls >= 0; calls++) refuse(*calls, error);
}

/* Answers a call when the test of its argument's low half comes out as `outcome`. */
static void answer_when(int call, int argument, int test, unsigned value, int outcome, unsigned answer) {
    rule(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 4);
    load(offsetof(struct seccomp_data, args) + 8 * argument);
    rule(BPF_JMP | test | BPF_K, value, !outcome, outcome);
    rule(BPF_RET | BPF_K, answer, 0, 0);
    load_call();
}

static void refuse_when(int call, int argument, int test, unsigned value, int outcome, int error) {
    answer_when(call, argument, test, value, outcome, SECCOMP_RET_ERRNO | error);
}

static void refuse_shared_things(void) {
    refuse_each((int[]){SYS_socket, SYS_connect, SYS_bind, SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev,
                        PIDFD_GETFD, SYS_unshare, SYS_setns, SYS_mount, SYS_keyctl, SYS_add_key, SYS_request_key,
                        SYS_bpf, SYS_perf_event_open, SYS_userfaultfd, SYS_truncate, -1}, EPERM);
    refuse_when(SYS_clone, 0, BPF_JSET, CLONE_NEWUSER, 1, EPERM);
    /* One of a pair of datagram sockets could still send to any address. */
    refuse_when(SYS_socketpair, 1, BPF_JSET, SOCK_DGRAM, 1, EPERM);
    /* These hold memory or disk that no limit would count, or hide their arguments from this filter. */
    refuse_each((int[]){SYS_memfd_create, MEMFD_SECRET, SYS_shmget, SYS_shmat, SYS_shmctl, SYS_semget, SYS_semctl,
                        SYS_msgget, SYS_msgctl, SYS_mq_open, IO_URING_SETUP, CLONE3, -1}, ENOSYS);
    refuse(SYS_fallocate, EOPNOTSUPP);
}

/* Landlock does not cover a file's mode, times or attributes. */
static void refuse_changes_of_attributes(void) {
    refuse_each((int[]){SYS_fchmodat, FCHMODAT2, SYS_fchownat, SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SETXATTRAT,
                        SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr, REMOVEXATTRAT, FILE_SETATTR,
                        SYS_fchmod, SYS_fchown, SYS_utimensat,
#ifdef SYS_chmod
                        SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat,
#endif
                        -1}, PRETEND);
}

static void refuse_reaching_other_processes(int signals_are_scoped) {
    refuse_each((int[]){SYS_setpriority, SYS_ioprio_set, SYS_sched_setaffinity, SYS_sched_setscheduler,
                        SYS_sched_setparam, SYS_sched_setattr, -1}, EPERM);
    refuse_when(SYS_prlimit64, 0, BPF_JEQ, 0, 0, EPERM);
    if (signals_are_scoped) return;
    refuse_each((int[]){SYS_tkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo, PIDFD_SEND_SIGNAL, -1}, EPERM);
    refuse_when(SYS_kill, 0, BPF_JEQ, getpid(), 0, EPERM);
    refuse_when(SYS_tgkill, 0, BPF_JEQ, getpid(), 0, EPERM);
    refuse_when(SYS_fcntl, 1, BPF_JEQ, F_SETOWN, 1, EPERM);
    refuse_when(SYS_fcntl, 1, BPF_JEQ, F_SETOWN_EX, 1, EPERM);
    refuse_when(SYS_ioctl, 1, BPF_JEQ, 0x8901 /* FIOSETOWN */, 1, EPERM);
    refuse_when(SYS_ioctl, 1, BPF_JEQ, 0x8902 /* SIOCSPGRP */, 1, EPERM);
}

/* A process that would send this signal gets SIGSYS instead, which shows that the signal is the job's own. */
static void trap_sending(int number) {
    static const struct { int call, argument; } senders[] = {
        {SYS_kill, 1}, {SYS_tkill, 1}, {SYS_tgkill, 2}, {SYS_rt_sigqueueinfo, 1}, {SYS_rt_tgsigqueueinfo, 2},
        {PIDFD_SEND_SIGNAL, 1}};
    for (size_t i = 0; i < sizeof senders / sizeof *senders; i++)
        answer_when(senders[i].call, senders[i].argument, BPF_JEQ, number, 1, SECCOMP_RET_TRAP);
}

static int apply_filter(int level, int trapped_signal) {
    rule_count = 0;
    load(offsetof(struct seccomp_data, arch));
    rule(BPF_JMP | BPF_JEQ | BPF_K, OWN_ARCH, 1, 0);
    fail_with(ENOSYS);
    load_call();
    rule(BPF_JMP | BPF_JGE | BPF_K, X32_CALLS, 0, 1);
    fail_with(ENOSYS);
    /* All of a job stays in one process group, so that one signal ends it, and ends nothing else. */
    refuse_each((int[]){SYS_setsid, SYS_setpgid, -1}, PRETEND);
    if (level == FILTER_ALL) refuse_shared_things();
    if (level == FILTER_ALL && !setup.namespaces && !setup.user) {
        refuse_changes_of_attributes();
        refuse_reaching_other_processes(setup.landlock >= 6);
    }
    if (trapped_signal) trap_sending(trapped_signal);
    rule(BPF_RET | BPF_K, SECCOMP_RET_ALLOW, 0, 0);
    struct sock_fprog program = {rule_count, rules};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
}
#else
static int apply_filter(int level, int trapped_signal) { return errno = ENOSYS, -1; }
#endif
