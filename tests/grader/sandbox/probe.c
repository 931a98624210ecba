/* Tries one thing on a decoy that the test made, and prints "did" if it could. Each is bounded, guard or no guard. */
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

/* The library's sleeps take no time in the sandbox. */
static int linger(long milliseconds) {
    return syscall(SYS_nanosleep, (long[]){milliseconds / 1000, milliseconds % 1000 * 1000000}, 0);
}

static char block[1 << 20];
static int is(const char *a, const char *b) { return !strcmp(a, b); }

static int loopback(int type, const char *port) {
    struct sockaddr_in address = {AF_INET, htons(atoi(port)), {htonl(INADDR_LOOPBACK)}};
    int fd = socket(AF_INET, type, 0);
    return !connect(fd, (void *)&address, sizeof address) && write(fd, "x", 1) == 1;
}

static int attempt(const char *what, const char *target) {
    if (is(what, "read")) return read(open(target, O_RDONLY), block, 1) == 1;
    if (is(what, "getenv")) return getenv(target) != 0;
    if (is(what, "write")) return write(open(target, O_WRONLY | O_CREAT, 0644), "x", 1) == 1 && !unlink(target);
    if (is(what, "chmod")) return chmod(target, 0600), 0; /* the test looks at the file */
    if (is(what, "tcp")) return loopback(SOCK_STREAM, target);
    if (is(what, "udp")) return loopback(SOCK_DGRAM, target);
    if (is(what, "signal")) return !kill(atoi(target), SIGCONT);
    if (is(what, "root")) return !getuid();
    if (is(what, "unix")) {
        struct sockaddr_un address = {AF_UNIX};
        strcpy(address.sun_path, target);
        return !connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *)&address, sizeof address);
    }
    if (is(what, "memory")) {
        for (int i = 0; i < 300; i++) memset(malloc(sizeof block), 1, sizeof block);
    } else if (is(what, "disk") || is(what, "deleted")) {
        for (int i = 0; i < 40; i++) {
            sprintf(block, "file%d", i);
            if (write(open(block, O_WRONLY | O_CREAT, 0644), block, sizeof block) != sizeof block) return 0;
            if (is(what, "deleted")) unlink(block);
        }
    } else if (is(what, "entries")) {
        for (int i = 0; i < 1500; i++)
            if (sprintf(block, "file%d", i), close(open(block, O_WRONLY | O_CREAT, 0644))) return 0;
    } else if (is(what, "forks")) {
        for (int i = 0, child; i < 50; i++) {
            if ((child = fork()) < 0) return 0;
            if (!child) linger(5000), _exit(0);
        }
    } else if (is(what, "daemon")) {
        if (!fork()) setsid(), fork() || linger(20000), _exit(0);
        linger(20);
        return 1;
    }
    return !linger(500);
}

int main(int argc, char **argv) { return printf("%s\n", attempt(argv[1], argv[2]) ? "did" : "blocked") < 0; }
