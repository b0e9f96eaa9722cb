#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define ACL_ATTRIBUTE "xattr-sys::system.posix_acl_access"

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

/* Some attributes, such as a security label, are not the user's to set. */
static int keep_attributes(const char *old_path, const char *new_path)
{
    g_autoptr(GFile) old = g_file_new_for_path(old_path);
    g_autoptr(GFile) new = g_file_new_for_path(new_path);
    g_autoptr(GError) error = NULL;
    g_autoptr(GFileInfo) info = g_file_query_info(old, "xattr::*,xattr-sys::*", 0, NULL, NULL);
    /* The folder may have handed down an ACL that the old file lacks. */
    g_file_set_attribute(new, ACL_ATTRIBUTE, G_FILE_ATTRIBUTE_TYPE_INVALID, NULL, 0, NULL, NULL);
    if (!info || g_file_set_attributes_from_info(new, info, 0, NULL, &error))
        return 0;
    if (error->code == G_IO_ERROR_NO_SPACE)
        return ENOSPC;
    return g_file_info_get_attribute_status(info, ACL_ATTRIBUTE) ==
                   G_FILE_ATTRIBUTE_STATUS_ERROR_SETTING
               ? EPERM
               : 0;
}

static void keep_access(int descriptor, const GStatBuf *old)
{
    /* Only root may give a file away, but a member of its group may keep that. */
    const bool same_group = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                            fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    const mode_t mode = old->st_mode & 0777;
    /* Another group gets only what everyone had. */
    fchmod(descriptor, same_group ? mode : (mode & ~070U) | (mode & 07U) << 3);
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

    int cause = exists ? keep_attributes(target, temporary) : 0;
    if (exists)
        keep_access(descriptor, &old);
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
