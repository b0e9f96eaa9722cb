#include "platform/files.h"

#include "platform/file-access.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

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
    g_autofree char *target =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? realpath(path, NULL) : g_strdup(path);
    /* A device, or a link that leads to no file yet, has no contents to lose. */
    if (!target || (exists && !S_ISREG(old.st_mode)))
        return write_and_close(g_fopen(path, "wbe"), contents);
    if (exists && g_access(path, W_OK) != 0)
        return errno;

    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *temporary = g_build_filename(folder, ".cardinality-XXXXXX", NULL);
    const int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, exists ? 0600 : 0666);
    if (descriptor < 0)
        return errno;

    int cause = exists ? crd_file_copy_access(target, &old, descriptor) : 0;
    if (cause)
        close(descriptor);
    else
        cause = write_and_close(fdopen(descriptor, "wb"), contents);
    if (!cause && g_rename(temporary, target) != 0)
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

bool crd_is_same_file(const char *path, const char *other)
{
    GStatBuf first;
    GStatBuf second;
    return path && other && g_stat(path, &first) == 0 && g_stat(other, &second) == 0 &&
           S_ISREG(first.st_mode) && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}
