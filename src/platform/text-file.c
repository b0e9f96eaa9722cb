#include "platform/text-file.h"

#include "platform/fault.h"
#include "platform/files.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

/* Returns 0 or an errno. A pipe has no size to ask for, so one byte too many shows the excess. */
static int read_bytes(const char *path, char *bytes, size_t limit, size_t *size)
{
    FILE *file = crd_file_open_to_read(path);
    if (!file)
        return errno;
    *size = fread(bytes, 1, limit + 1, file);
    const int cause = ferror(file) ? errno : 0;
    (void)fclose(file);
    return cause;
}

/* GLib tells no encodings apart, and the libraries that do misread short files:
 * uchardet and ICU take a short range in UTF-8 for a code page. */
static const char *encoding_of(const char *bytes, size_t size)
{
    if (g_str_has_prefix(bytes, "\xff\xfe") || g_str_has_prefix(bytes, "\xfe\xff"))
        return "UTF-16";
    return g_utf8_validate_len(bytes, size, NULL) ? "UTF-8" : "WINDOWS-1252";
}

/* Drops the byte order mark and makes the line ends plain. False if it is not text. */
static bool tidy(char *text, size_t length)
{
    const char *end = text + length;
    const char *from = g_str_has_prefix(text, "\ufeff") ? text + strlen("\ufeff") : text;
    for (; from < end; from++) {
        if ((guchar)*from < ' ' && !g_ascii_isspace(*from))
            return false;
        if (*from != '\r')
            *text++ = *from;
        else if (from[1] != '\n')
            *text++ = '\n';
    }
    *text = '\0';
    return true;
}

bool crd_check_file_size(const char *name, size_t size, size_t limit, GError **error)
{
    return size <= limit ||
           crd_fail(error, _("“%s” is over the limit of %d MiB"), name, (int)(limit / 1024 / 1024));
}

CrdTextFile *crd_text_file_read(const char *path, GError **error)
{
    return crd_text_file_read_up_to(path, CRD_LONGEST_FILE, error);
}

CrdTextFile *crd_text_file_read_up_to(const char *path, size_t limit, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autofree char *bytes = g_malloc(limit + 1);
    size_t size = 0;
    const int cause = read_bytes(path, bytes, limit, &size);
    if (cause) {
        g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(cause), _("Cannot read “%s”: %s"),
                    name, g_strerror(cause));
        return NULL;
    }
    if (!crd_check_file_size(name, size, limit, error))
        return NULL;
    bytes[size] = '\0';

    gsize length = 0;
    g_autofree char *text =
        g_convert(bytes, (gssize)size, "UTF-8", encoding_of(bytes, size), NULL, &length, NULL);
    if (text && tidy(text, length))
        return g_memdup2(
            &(CrdTextFile){g_strdup(path), g_steal_pointer(&name), g_steal_pointer(&text), size},
            sizeof(CrdTextFile));
    const bool workbook =
        g_str_has_prefix(bytes, "PK\3\4") || g_str_has_prefix(bytes, "\xd0\xcf\x11\xe0");
    crd_fail(error,
             workbook ? _("“%s” is not a text file. Save a spreadsheet as CSV, or copy its cells")
                      : _("“%s” is not a text file"),
             name);
    return NULL;
}

void crd_text_file_free(CrdTextFile *file)
{
    g_free(file->path);
    g_free(file->name);
    g_free(file->text);
    g_free(file);
}
