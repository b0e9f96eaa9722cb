#include "platform/standard-output.h"

#include "platform/system.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool crd_write_standard_output(GBytes *contents, GError **error)
{
    gsize length = 0;
    const void *data = g_bytes_get_data(contents, &length);
    if (fwrite(data, 1, length, stdout) == length && fflush(stdout) == 0)
        return true;
    const int cause = errno;
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(cause),
                _("Cannot write the output: %s"), g_strerror(cause));
    return false;
}

static void print_or_exit(const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GError) error = NULL;
    if (crd_write_standard_output(bytes, &error))
        return;
    (void)fprintf(stderr, "%s: %s\n", g_get_prgname(), error->message);
    exit(EXIT_FAILURE);
}

void crd_guard_output(void)
{
    crd_system_prepare_streams();
    g_set_print_handler(print_or_exit);
}
