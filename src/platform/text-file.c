#include "platform/text-file.h"

#include "platform/fault.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

enum { CHUNK = 16 * 1024, END_OF_FILE_MARK = 0x1a };

/* Returns 0 or an errno. A pipe has no size to ask for, so reading stops at the limit too. */
static int read_bytes(const char *path, GString *bytes)
{
    GStatBuf status;
    if (g_stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > CRD_LONGEST_FILE)
        return EFBIG;
    const int descriptor = g_open(path, O_RDONLY | O_CLOEXEC, 0);
    if (descriptor < 0)
        return errno;
    int cause = 0;
    for (ssize_t length = 1; length != 0 && !cause;) {
        char chunk[CHUNK];
        length = read(descriptor, chunk, sizeof chunk);
        if (length < 0)
            cause = errno == EINTR ? 0 : errno;
        else if (bytes->len + length > CRD_LONGEST_FILE)
            cause = EFBIG;
        else
            g_string_append_len(bytes, chunk, length);
    }
    close(descriptor);
    return cause;
}

static bool starts_with(const GString *bytes, const char *mark, size_t length)
{
    return bytes->len >= length && memcmp(bytes->str, mark, length) == 0;
}

static const char *encoding_of(const GString *bytes)
{
    if (starts_with(bytes, "\xff\xfe\0\0", 4) || starts_with(bytes, "\0\0\xfe\xff", 4))
        return "UTF-32";
    /* Without a mark, the zero byte of a plain first letter gives the byte order. */
    if (starts_with(bytes, "\xff\xfe", 2) || (bytes->len >= 2 && bytes->str[1] == '\0'))
        return "UTF-16LE";
    if (starts_with(bytes, "\xfe\xff", 2) || starts_with(bytes, "\0", 1))
        return "UTF-16BE";
    return g_utf8_validate_len(bytes->str, bytes->len, NULL) ? "UTF-8" : "WINDOWS-1252";
}

/* Drops the marks at both ends and makes the line ends plain. False if it is not text. */
static bool tidy(char *text, size_t length)
{
    const char *end = text + length;
    if (length > 0 && end[-1] == END_OF_FILE_MARK)
        end--;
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

char *crd_file_read_text(const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(GString) bytes = g_string_new(NULL);
    const int cause = read_bytes(path, bytes);
    if (cause == EFBIG) {
        crd_fail(error, _("“%s” is over the limit of 4 MiB"), name);
        return NULL;
    }
    if (cause) {
        g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(cause), _("Cannot read “%s”: %s"),
                    name, g_strerror(cause));
        return NULL;
    }

    gsize used = 0;
    gsize length = 0;
    g_autofree char *text = g_convert(bytes->str, (gssize)bytes->len, "UTF-8", encoding_of(bytes),
                                      &used, &length, NULL);
    if (text && used == bytes->len && tidy(text, length))
        return g_steal_pointer(&text);
    const bool workbook =
        starts_with(bytes, "PK\3\4", 4) || starts_with(bytes, "\xd0\xcf\x11\xe0", 4);
    crd_fail(error,
             workbook ? _("“%s” is not a text file. Save a spreadsheet as CSV, or copy its cells")
                      : _("“%s” is not a text file"),
             name);
    return NULL;
}

CrdTextFile *crd_text_file_read(const char *path, GError **error)
{
    char *text = crd_file_read_text(path, error);
    if (!text)
        return NULL;
    const CrdTextFile file = {g_strdup(path), g_filename_display_name(path), text};
    return g_memdup2(&file, sizeof file);
}

void crd_text_file_free(CrdTextFile *file)
{
    g_free(file->path);
    g_free(file->name);
    g_free(file->text);
    g_free(file);
}
