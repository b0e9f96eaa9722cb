#include "startup.h"

#include "config.h"

#include <glib.h>
#include <glib/gi18n.h>
#include <locale.h>

void crd_start_locale(void)
{
    (void)setlocale(LC_ALL, "");
    /* Suit symbols need UTF-8, which the plain C locale would turn into question marks. */
    if (!g_get_charset(NULL))
        (void)setlocale(LC_CTYPE, "C.UTF-8");
    bindtextdomain(GETTEXT_PACKAGE, CRD_LOCALE_DIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
