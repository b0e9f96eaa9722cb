#include "keeper.h"

#include <execinfo.h>
#include <glib/gstdio.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { N_LINES = 40, LINE_BYTES = 240, PATIENCE_SECONDS = 150, LOOKS_A_SECOND = 20 };

typedef struct {
    atomic_int n_lines;
    char lines[N_LINES][LINE_BYTES]; /* a ring */
} Journal;

/* In memory that both processes share. */
static Journal *journal;

void journal_begin(int step, const char *kind)
{
    g_snprintf(journal->lines[journal->n_lines++ % N_LINES], LINE_BYTES, "%d %s:", step, kind);
}

void journal_add(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    char *line = journal->lines[(journal->n_lines - 1) % N_LINES];
    g_strlcat(line, " ", LINE_BYTES);
    g_strlcat(line, text, LINE_BYTES);
}

void journal_forget(void)
{
    journal->lines[--journal->n_lines % N_LINES][0] = '\0';
}

static void move_into(const char *home)
{
    static const char *const folders[] = {
        "HOME",          "TMPDIR",          "XDG_CACHE_HOME", "XDG_CONFIG_HOME",
        "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "XDG_STATE_HOME", "PATH"};
    static const char *const variables[][2] = {{"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
                                               {"GDK_BACKEND", "x11"},
                                               {"GDK_SCALE", "1"},
                                               {"GIO_USE_VFS", "local"},
                                               {"GSETTINGS_BACKEND", "memory"},
                                               {"GSETTINGS_SCHEMA_DIR", CRD_BUILT_SCHEMAS},
                                               {"GSK_RENDERER", "cairo"},
                                               {"GTK_A11Y", "test"},
                                               {"LC_ALL", "C.UTF-8"},
                                               {"LANGUAGE", ""}};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++)
        g_setenv(folders[i], home, TRUE);
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++)
        g_setenv(variables[i][0], variables[i][1], TRUE);
    /* Long counts are nearly always under way, and would take every core from the steps. */
    g_setenv("CARDINALITY_THREADS", "1", FALSE);
    g_assert_no_errno(g_chdir(home));
}

static void print_stack(int signal_number)
{
    void *frames[64];
    backtrace_symbols_fd(frames, backtrace(frames, G_N_ELEMENTS(frames)), STDERR_FILENO);
    (void)raise(signal_number);
}

/* A sanitizer that has taken a signal says more than this can. */
static void print_stack_on(int signal_number)
{
    struct sigaction action;
    sigaction(signal_number, NULL, &action);
    if (action.sa_handler == SIG_DFL)
        sigaction(signal_number,
                  &(struct sigaction){.sa_handler = print_stack, .sa_flags = SA_RESETHAND}, NULL);
}

static void remove_tree(const char *path)
{
    g_autoptr(GDir) folder =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *inside = g_build_filename(path, name, NULL);
        remove_tree(inside);
    }
    g_assert_no_errno(g_remove(path));
}

static bool child_succeeds(pid_t child)
{
    int status = 0;
    for (int seen = 0, idle = 0; waitpid(child, &status, WNOHANG) == 0;) {
        g_usleep(G_USEC_PER_SEC / LOOKS_A_SECOND);
        idle = seen == journal->n_lines ? idle + 1 : 0;
        seen = journal->n_lines;
        if (idle == PATIENCE_SECONDS * LOOKS_A_SECOND) {
            g_printerr("The last step has not ended after %d s\n", PATIENCE_SECONDS);
            kill(child, SIGABRT);
        }
    }
    if (WIFSIGNALED(status))
        g_printerr("%s\n", g_strsignal(WTERMSIG(status)));
    return status == 0;
}

void keeper_start(guint32 seed)
{
    /* GLib would remember the folder that it was asked for, and offer it to the child. */
    const char *scratch = g_getenv("TMPDIR");
    g_autofree char *home = g_build_filename(scratch ? scratch : "/tmp", "monkey-XXXXXX", NULL);
    g_assert_nonnull(g_mkdtemp(home));
    journal =
        mmap(NULL, sizeof *journal, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    g_assert_true(journal != MAP_FAILED);

    const pid_t child = fork();
    g_assert_cmpint(child, >=, 0);
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        print_stack_on(SIGABRT);
        print_stack_on(SIGSEGV);
        print_stack_on(SIGTRAP);
        move_into(home);
        return;
    }
    if (child_succeeds(child)) {
        remove_tree(home);
        _exit(EXIT_SUCCESS);
    }
    g_printerr("The monkey failed with --seed %u. Its files are in %s. Its last steps:\n", seed,
               home);
    for (int i = MAX(0, journal->n_lines - N_LINES); i < journal->n_lines; i++)
        g_printerr("  %s\n", journal->lines[i % N_LINES]);
    _exit(EXIT_FAILURE);
}
