#include "output.h"

#include "fault.h"
#include "files.h"
#include "standard-output.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

bool crd_output(const char *path, GBytes *bytes, GError **error)
{
    return path ? crd_file_replace(path, bytes, error) : crd_write_standard_output(bytes, error);
}

bool crd_output_text(const char *path, const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return crd_output(path, bytes, error);
}

void crd_output_message(const char *message)
{
    g_autofree char *printable = crd_printable(message);
    (void)fprintf(stderr, "cardinality-cli: %s\n", printable);
}

void crd_output_notice(const char *notice)
{
    g_autofree char *message = g_strdup_printf(_("Note: %s"), notice);
    crd_output_message(message);
}

void crd_output_notices(const GPtrArray *notices)
{
    for (guint i = 0; notices && i < notices->len; i++)
        crd_output_notice(notices->pdata[i]);
}

bool crd_parse_flags(GOptionContext *context, GStrv *arguments, GError **error)
{
    g_autoptr(GError) fault = NULL;
    return g_option_context_parse_strv(context, arguments, &fault) ||
           crd_fail(error, "%s", fault->message);
}
