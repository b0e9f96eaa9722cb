#include "platform/startup.h"

#include "config.h"

#include <glib.h>
#include <glib/gi18n.h>
#include <locale.h>

/* Beside the program if it runs from a build folder or a moved prefix, or else where configured. */
static char *find_translations(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    if (!program)
        return g_strdup(CRD_LOCALE_DIR);
    g_autofree char *folder = g_path_get_dirname(program);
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
