#include "platform/startup.h"

#include "config.h"

#include <glib/gi18n.h>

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
    crd_system_set_locale();
    g_autofree char *translations = find_translations();
    crd_system_bind_translations(GETTEXT_PACKAGE, translations);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

const char *crd_thousands_mark(void)
{
    const char *mark = crd_system_thousands_mark();
    if (!*mark)
        return g_str_equal(crd_decimal_mark(), ",") ? "\u202f" : ",";
    /* In an older encoding, the only mark outside ASCII is the no-break space. */
    return g_utf8_validate(mark, -1, NULL) ? mark : "\u00a0";
}
