#include "platform/system.h"

#include <glib-unix.h>
#include <langinfo.h>
#include <libintl.h>
#include <locale.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

char *crd_program_folder(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    return g_path_get_dirname(program ? program : "/");
}

GStrv crd_program_arguments(char **argv)
{
    return g_strdupv(argv);
}

void crd_system_set_locale(void)
{
    (void)setlocale(LC_ALL, "");
    /* Suit symbols need UTF-8, which the plain C locale would turn into question marks. */
    if (!g_get_charset(NULL))
        (void)setlocale(LC_CTYPE, "C.UTF-8");
}

void crd_system_bind_translations(const char *domain, const char *folder)
{
    bindtextdomain(domain, folder);
}

const char *crd_decimal_mark(void)
{
    return nl_langinfo(RADIXCHAR);
}

const char *crd_system_thousands_mark(void)
{
    return nl_langinfo(THOUSEP);
}

void crd_on_quit_signals(GSourceFunc quit, void *data)
{
    static const int numbers[] = {SIGTERM, SIGHUP, SIGINT};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        /* One that is ignored, as under nohup, stays so. */
        struct sigaction old;
        if (sigaction(numbers[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            g_unix_signal_add_full(G_PRIORITY_HIGH_IDLE, numbers[i], quit, data, NULL);
    }
}

/* GTK's own choice is right. */
void crd_system_choose_renderer(void)
{
}

const char *crd_system_font_families(void)
{
    return NULL;
}

/* Only on Linux is a niceness the thread's own. */
void crd_system_lower_thread(void)
{
#ifdef __linux__
    enum { LOWER_BY = 10 };
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + LOWER_BY);
#endif
}

void crd_system_prepare_streams(void)
{
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
}

bool crd_errors_reach_terminal(void)
{
    return isatty(STDERR_FILENO);
}
