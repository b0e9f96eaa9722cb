#include "platform/files.h"

#include "platform/file-access.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* These return 0 or an errno. */
static int write_and_close(int descriptor, GBytes *contents)
{
    gsize left = 0;
    const char *data = g_bytes_get_data(contents, &left);
    int cause = 0;
    while (left > 0 && !cause) {
        const ssize_t written = write(descriptor, data, left);
        if (written >= 0) {
            data += written;
            left -= written;
        } else if (errno != EINTR) {
            cause = errno;
        }
    }
    /* Pipes and devices cannot be synced, which is no fault. */
    if (!cause && g_fsync(descriptor) != 0 && errno != EINVAL)
        cause = errno;
    if (close(descriptor) != 0 && !cause)
        cause = errno;
    return cause;
}

/* Where a chain of links ends, even if nothing is there yet. NULL if it goes round in a circle. */
static char *follow_links(const char *path)
{
    enum { MOST_LINKS = 40 };
    g_autofree char *target = g_strdup(path);
    for (int i = 0; i < MOST_LINKS; i++) {
        g_autofree char *link = g_file_read_link(target, NULL);
        if (!link)
            return g_steal_pointer(&target);
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    return NULL;
}

/* GLib's atomic writes drop the ACL and the extended attributes. g_file_replace also empties the
 * old file first, if that has a second name. */
static int replace(const char *path, GBytes *contents)
{
    GStatBuf old;
    const bool exists = g_stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        const int device = g_open(path, O_WRONLY | O_CLOEXEC, 0);
        return device < 0 ? errno : write_and_close(device, contents);
    }
    if (exists && g_access(path, W_OK) != 0)
        return errno;

    g_autofree char *target = follow_links(path);
    if (!target)
        return ELOOP;
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *temporary = g_build_filename(folder, ".cardinality-XXXXXX", NULL);
    const int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, exists ? 0600 : 0666);
    if (descriptor < 0)
        return errno;

    int cause = exists ? crd_file_copy_access(target, &old, descriptor) : 0;
    if (cause)
        close(descriptor);
    else
        cause = write_and_close(descriptor, contents);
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
