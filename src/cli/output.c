#include "cli/output.h"

#include "notation/range-reader.h"
#include "platform/fault.h"
#include "platform/files.h"
#include "platform/standard-output.h"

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

bool crd_output_spares(const char *path, const char *input, GError **error)
{
    if (!crd_is_same_file(path, input))
        return true;
    g_autofree char *name = g_filename_display_name(input);
    return crd_fail(
        error, _("--output: this would overwrite “%s”, which the command reads. Name another file"),
        name);
}

bool crd_output_spares_ranges(const char *path, GStrv ranges, GError **error)
{
    for (; ranges && *ranges; ranges++) {
        g_autofree char *input = **ranges == '@' ? crd_range_argument_path(*ranges) : NULL;
        if (!crd_output_spares(path, input, error))
            return false;
    }
    return true;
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
    /* GLib tells how often a flag with a value was given, but not one without. */
    static const char *const switches[] = {"--working", "--answers", "--all-ranges", NULL};
    for (GStrv word = *arguments; *word; word++) {
        if (g_strv_contains(switches, *word) &&
            g_strv_contains((const char *const *)word + 1, *word))
            return crd_fail(error, _("--%s is given more than once"), *word + strlen("--"));
    }
    g_autoptr(GError) fault = NULL;
    return g_option_context_parse_strv(context, arguments, &fault) ||
           crd_fail(error, "%s", fault->message);
}
