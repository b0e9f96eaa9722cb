#include "platform/files.h"

#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

static FILE *open_stream(const char *path, int flags, const char *mode)
{
    const int descriptor = g_open(path, flags | crd_open_flags, 0666);
    return descriptor < 0 ? NULL : fdopen(descriptor, mode);
}

FILE *crd_file_open_to_read(const char *path)
{
    return open_stream(path, O_RDONLY, "rb");
}

/* These return 0 or an errno. */
static int write_and_close(FILE *file, GBytes *contents)
{
    if (!file)
        return errno;
    gsize size = 0;
    const void *data = g_bytes_get_data(contents, &size);
    /* Pipes and devices cannot be synced, which is no fault. */
    const bool written = (size == 0 || fwrite(data, size, 1, file) == 1) && fflush(file) == 0 &&
                         (g_fsync(fileno(file)) == 0 || errno == EINVAL);
    const int cause = written ? 0 : errno;
    return fclose(file) == 0 || cause ? cause : errno;
}

/* GLib's atomic writes drop the ACL and the extended attributes. g_file_replace also empties the
 * old file first, if that has a second name. */
static int replace(const char *path, GBytes *contents)
{
    GStatBuf old;
    const bool exists = g_stat(path, &old) == 0;
    g_autofree char *target = crd_follow_links(path);
    /* A device, or a link that leads to no file yet, has no contents to lose. */
    if (!target || (exists && !S_ISREG(old.st_mode)))
        return write_and_close(open_stream(path, O_WRONLY | O_CREAT | O_TRUNC, "wb"), contents);
    if (exists && g_access(path, W_OK) != 0)
        return errno;

    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *temporary = g_build_filename(folder, ".cardinality-XXXXXX", NULL);
    const int descriptor =
        g_mkstemp_full(temporary, O_WRONLY | crd_open_flags, exists ? 0600 : 0666);
    if (descriptor < 0)
        return errno;

    int cause = exists ? crd_file_copy_access(target, &old, descriptor) : 0;
    if (cause)
        g_close(descriptor, NULL);
    else
        cause = write_and_close(fdopen(descriptor, "wb"), contents);
    if (!cause && exists)
        cause = crd_file_take_place(temporary, target);
    else if (!cause && g_rename(temporary, target) != 0)
        cause = errno;
    if (cause)
        g_unlink(temporary);
    return cause;
}

bool crd_file_replace(const char *path, GBytes *contents, GError **error)
{
    const int cause = replace(path, contents);
    if (cause) {
        g_autofree char *name = g_filename_display_name(path);
        g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(cause), _("Cannot write “%s”: %s"),
                    name, g_strerror(cause));
    }
    return cause == 0;
}

/* NULL unless it is a regular file. */
static char *identity_of(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_ID_FILE,
                          G_FILE_QUERY_INFO_NONE, NULL, NULL);
    return info && g_file_info_get_file_type(info) == G_FILE_TYPE_REGULAR
               ? g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ID_FILE))
               : NULL;
}

bool crd_is_same_file(const char *path, const char *other)
{
    g_autofree char *first = path && other ? identity_of(path) : NULL;
    g_autofree char *second = first ? identity_of(other) : NULL;
    return second && g_str_equal(first, second);
}
