#include "app/library/library-messages.h"

#include "words/numbers.h"

#include <glib/gi18n.h>

void crd_library_append_line(GtkTextBuffer *buffer, const char *message)
{
    GtkTextIter end;
    gtk_text_buffer_get_end_iter(buffer, &end);
    if (!gtk_text_iter_is_start(&end))
        gtk_text_buffer_insert(buffer, &end, "\n", -1);
    gtk_text_buffer_insert(buffer, &end, message, -1);
}

char *crd_library_describe_import(const CrdLibraryImport *import)
{
    const guint added = import->merge.added;
    const guint known = import->merge.known;
    GString *words = g_string_new(NULL);
    g_string_printf(words, ngettext("Imported %s range.", "Imported %s ranges.", added),
                    crd_format_count(added).text);
    if (known)
        g_string_append_printf(g_string_append_c(words, ' '),
                               ngettext("%s was here already.", "%s were here already.", known),
                               crd_format_count(known).text);
    if (import->unread)
        g_string_append_printf(
            g_string_append_c(words, ' '),
            ngettext("%s could not be read.", "%s could not be read.", import->unread),
            crd_format_count(import->unread).text);
    return g_string_free(words, FALSE);
}
