/* Stands in for the compiler during a build. It leaves out flags that only break or slow the build, compiles each
 * source through ccache, and keeps a copy of what it links. What it did goes to $SHIM_RECORDS/notes, a line each. */

#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct { char **words; int count; } Command;

static int room;
static const char *records, *ccache;
static Command fatal_warnings; /* what the makefile's -Werror flags would have stopped at */
static Command spared_warnings; /* and what its -Wno-error= flags would have let pass */
static int lacks_cxx_library;

static Command new_command(void) { return (Command){calloc(room, sizeof(char *)), 0}; }
static void add(Command *command, const char *word) { command->words[command->count++] = (char *)word; }
static int starts(const char *word, const char *start) { return !strncmp(word, start, strlen(start)); }

static void add_all(Command *command, Command more) {
    for (int i = 0; i < more.count; i++) add(command, more.words[i]);
}

static char *text(const char *format, ...) {
    char *made;
    va_list values;
    va_start(values, format);
    if (vasprintf(&made, format, values) < 0) exit(1);
    va_end(values);
    return made;
}

/* `list` has a space on each side of each word. */
static int among(const char *word, const char *list) { return !strchr(word, ' ') && strstr(list, text(" %s ", word)); }

static void note(const char *kind, const char *detail) {
    int fd = open(text("%s/notes", records), O_WRONLY | O_APPEND | O_CREAT, 0644);
    dprintf(fd, "%s %s\n", kind, detail);
    close(fd);
}

static char *find_on_real_path(const char *name) {
    for (char *folder = strtok(strdup(getenv("SHIM_PATH")), ":"); folder; folder = strtok(0, ":"))
        if (!access(text("%s/%s", folder, name), X_OK)) return text("%s/%s", folder, name);
    return 0;
}

static char *find_compiler(const char *name) {
    char *found = find_on_real_path(name);
    if (found) return found;
    note("compiler", name);
    found = strstr(name, "++") ? 0 : find_on_real_path("gcc");
    return found ? found : find_on_real_path("g++");
}

static int mentions(const char *line, Command texts) {
    for (int i = 0; i < texts.count; i++)
        if (strstr(line, texts.words[i])) return 1;
    return 0;
}

/* -Werror does not stop at the linker's warnings, which have neither a line and column nor a flag. */
static int is_compilers_warning(const char *line) {
    int end = 0;
    sscanf(line, "%*[^:]:%*d:%*d: warning:%n", &end);
    return end || (strstr(line, ": warning: ") && strstr(line, " [-W"));
}

static void read_message(const char *line) {
    if (is_compilers_warning(line) && mentions(line, fatal_warnings) && !mentions(line, spared_warnings)) {
        note("werror", "");
        fatal_warnings.count = 0;
    }
    if (strstr(line, "std::") || strstr(line, "__gxx_") || strstr(line, "__cxa_") || strstr(line, "operator "))
        lacks_cxx_library = 1;
}

static int run(Command command, int silent) {
    int ends[2], status;
    char *line = 0;
    size_t size;
    if (pipe(ends)) return 1;
    pid_t child = fork();
    if (!child) {
        dup2(ends[1], 2), close(ends[0]), close(ends[1]);
        execvp(command.words[0], command.words);
        perror(command.words[0]);
        _exit(127);
    }
    close(ends[1]);
    FILE *messages = fdopen(ends[0], "r");
    while (getline(&line, &size, messages) > 0) {
        read_message(line);
        if (!silent) fputs(line, stderr);
    }
    fclose(messages);
    if (child < 0 || waitpid(child, &status, 0) < 0) return note("broke", "it could not be started"), 1;
    /* Errors in a source give status 1. */
    if (WIFSIGNALED(status) && WTERMSIG(status) != SIGPIPE) note("broke", strsignal(WTERMSIG(status)));
    if (WIFEXITED(status) && WEXITSTATUS(status) > 2) note("broke", text("exit status %d", WEXITSTATUS(status)));
    return status != 0;
}

static int takes_value(const char *word) {
    return among(word, " -o -I -L -l -D -U -x -include -isystem -iquote -idirafter -imacros -isysroot -MF -MT -MQ "
                       "-Xlinker -Xpreprocessor -Xassembler -T -u -z --param ");
}

static int is_source(const char *word) {
    const char *dot = strrchr(word, '.');
    return word[0] != '-' && dot && among(dot, " .cpp .cc .cxx .c++ .cp .C .CPP .c ");
}

static int is_for_the_linker(const char *word) {
    return word[0] != '-' || starts(word, "-l") || starts(word, "-L") || starts(word, "-Wl,") ||
           among(word, " -o -Xlinker -T -u -z ");
}

static Command clean_arguments(char **argv) {
    Command kept = new_command();
    for (char *word; (word = *++argv);) {
        if (takes_value(word) && argv[1]) add(&kept, word), add(&kept, *++argv);
        else if (!strcmp(word, "-Werror")) add(&fatal_warnings, "");
        else if (starts(word, "-Werror=")) add(&fatal_warnings, text("[-W%s", word + 8)), add(&kept, text("-W%s", word + 8));
        else if (!strcmp(word, "-Wno-error")) fatal_warnings.count = 0;
        else if (starts(word, "-Wno-error=")) add(&spared_warnings, text("[-W%s", word + 11)), add(&kept, word);
        else if (starts(word, "-g") || among(word, " -static -s ")) continue; /* slow, or defeats preloading */
#ifndef __APPLE__
        else if (!strcmp(word, "-arch") && argv[1]) note("flag", word), argv++;
        else if (starts(word, "-stdlib=") || starts(word, "-ferror-limit") || starts(word, "-mmacos") ||
                 among(word, " -Weverything -Wmost -fcolor-diagnostics -Qunused-arguments -fstandalone-debug "))
            note("flag", word);
#endif
        else add(&kept, word);
    }
    for (char *word = strtok(strdup(getenv("SHIM_FLAGS")), " "); word; word = strtok(0, " ")) add(&kept, word);
    return kept;
}

/* With -MD, ccache need not run the preprocessor as well. */
static Command cached_compile(const char *compiler, Command arguments) {
    Command command = new_command();
    int lists_headers = 0;
    if (ccache) add(&command, ccache);
    add(&command, compiler), add_all(&command, arguments);
    for (int i = 0; i < arguments.count; i++)
        lists_headers |= starts(arguments.words[i], "-M") || starts(arguments.words[i], "-Wp,-M");
    if (ccache && !lists_headers)
        add(&command, "-MD"), add(&command, "-MF"), add(&command, text("%s/%d.d", getenv("TMPDIR"), getpid()));
    return command;
}

/* Compiles each source by itself. Where the command goes on to link, its object takes the source's place. */
static int compile_each(const char *compiler, Command arguments, int links) {
    Command flags = new_command();
    int failed = 0;
    for (int i = 0; i < arguments.count; i++) {
        char *word = arguments.words[i], *value = takes_value(word) ? arguments.words[++i] : 0;
        if (is_for_the_linker(word) || starts(word, "-o")) continue;
        add(&flags, word);
        if (value) add(&flags, value);
    }
    for (int i = 0; i < arguments.count; i += 1 + takes_value(arguments.words[i])) {
        if (!is_source(arguments.words[i])) continue;
        Command command = cached_compile(compiler, flags);
        add(&command, arguments.words[i]);
        if (links) {
            arguments.words[i] = text("%s/%d-%d.o", getenv("TMPDIR"), getpid(), i);
            add(&command, "-c"), add(&command, "-o"), add(&command, arguments.words[i]);
        }
        failed |= run(command, 0);
    }
    return failed;
}

/* Says why a copy fails, so that a full disk is not taken for a makefile that links nothing. */
static void keep_copy(const char *output) {
    char chunk[1 << 16];
    int from = open(output, O_RDONLY), to = open(text("%s/%d", records, getpid()), O_WRONLY | O_CREAT | O_TRUNC, 0644);
    ssize_t size = -1, written = 0;
    while (to >= 0 && written >= 0 && (size = read(from, chunk, sizeof chunk)) > 0)
        for (ssize_t done = 0; done < size && (written = write(to, chunk + done, size - done)) >= 0;) done += written;
    if (!size) note("linked", text("%d %s", getpid(), output));
    else if (from >= 0) perror(output);
}

static int link_program(Command command, const char *name, const char *output) {
    int as_c = !strstr(name, "++");
    lacks_cxx_library = 0;
    int failed = run(command, 0);
    if (failed && as_c && lacks_cxx_library) {
        command.words[0] = find_on_real_path("g++");
        if (!(failed = run(command, 1))) note("linked-as-c", name);
    }
    if (!failed) keep_copy(output);
    return failed;
}

int main(int argc, char **argv) {
    const char *name = strrchr(argv[0], '/') ? strrchr(argv[0], '/') + 1 : argv[0], *output = 0;
    int sources = 0, inputs = 0, compiles_only = 0, builds_no_program = 0, can_split = 1;
    if (!strcmp(name, "strip")) return 0;
    room = argc + strlen(getenv("SHIM_FLAGS")) + 16;
    records = getenv("SHIM_RECORDS"), ccache = getenv("SHIM_CCACHE");
    fatal_warnings = new_command(), spared_warnings = new_command();
    char *compiler = find_compiler(name);
    Command arguments = clean_arguments(argv), whole = new_command();
    for (int i = 0; i < arguments.count; i += 1 + takes_value(arguments.words[i])) {
        char *word = arguments.words[i];
        if (starts(word, "-o")) output = word[2] ? word + 2 : arguments.words[i + 1];
        sources += is_source(word), inputs += word[0] != '-' || !word[1];
        compiles_only |= !strcmp(word, "-c");
        builds_no_program |= among(word, " -E -S -M -MM -fsyntax-only -shared -r -dynamiclib ");
        can_split &= !starts(word, "-x") && word[0] != '@';
    }
    int links = inputs && !compiles_only && !builds_no_program;
    if (compiles_only && inputs == 1) return run(cached_compile(compiler, arguments), 0);
    if (ccache && can_split && compiles_only && sources == inputs && sources && !output)
        return compile_each(compiler, arguments, 0);
    if (ccache && can_split && links && compile_each(compiler, arguments, 1)) return 1;
    add(&whole, compiler), add_all(&whole, arguments);
    return links ? link_program(whole, name, output ? output : "a.out") : run(whole, 0);
}
