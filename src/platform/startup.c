#include "platform/startup.h"

#include "config.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>

char *crd_program_folder(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    return g_path_get_dirname(program ? program : "/");
}

/* Beside the program if it runs from a build folder or a moved prefix, or else where configured. */
static char *find_translations(void)
{
    g_autofree char *folder = crd_program_folder();
    g_autofree char *build_mark = g_canonicalize_filename("../../meson-info", folder);
    if (g_file_test(build_mark, G_FILE_TEST_IS_DIR))
        return g_canonicalize_filename("../../po", folder);
    g_autofree char *prefix = g_path_get_dirname(folder);
    g_autofree char *installed = g_canonicalize_filename(CRD_LOCALE_SUBDIR, prefix);
    return g_strdup(g_file_test(installed, G_FILE_TEST_IS_DIR) ? installed : CRD_LOCALE_DIR);
}

void crd_start_locale(void)
{
    (void)setlocale(LC_ALL, "");
    /* Suit symbols need UTF-8, which the plain C locale would turn into question marks. */
    if (!g_get_charset(NULL))
        (void)setlocale(LC_CTYPE, "C.UTF-8");
    g_autofree char *translations = find_translations();
    bindtextdomain(GETTEXT_PACKAGE, translations);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

const char *crd_decimal_mark(void)
{
    return nl_langinfo(RADIXCHAR);
}

const char *crd_thousands_mark(void)
{
    const char *mark = nl_langinfo(THOUSEP);
    if (!*mark)
        return g_str_equal(crd_decimal_mark(), ",") ? "\u202f" : ",";
    /* In an older encoding, the only mark outside ASCII is the no-break space. */
    return g_utf8_validate(mark, -1, NULL) ? mark : "\u00a0";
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
