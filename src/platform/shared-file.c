#include "platform/shared-file.h"

#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

enum { LOCK_PATIENCE_SECONDS = 5 };

static void fail_to_change(const char *path, int cause, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, _("Cannot change “%s”: %s"), name,
                cause == EAGAIN ? _("another program keeps it locked") : g_strerror(cause));
}

static int open_beside(const char *path, const char *extension)
{
    g_autofree char *beside = g_strconcat(path, extension, NULL);
    return g_open(beside, O_RDWR | O_CREAT | crd_open_flags, 0666);
}

void crd_file_unlock(CrdFileLock lock)
{
    if (lock >= 0)
        g_close(lock, NULL);
}

/* The lock has a file of its own, since each change replaces the other. It ends with its process,
 * so a crash leaves none behind. */
CrdFileLock crd_file_lock(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    const CrdFileLock lock =
        g_mkdir_with_parents(folder, 0700) == 0 ? open_beside(path, ".lock") : -1;
    if (lock < 0) {
        fail_to_change(path, errno, error);
        return -1;
    }
    const gint64 deadline = g_get_monotonic_time() + LOCK_PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
    for (int cause; (cause = crd_lock_whole(lock)) != 0;) {
        if (cause != EAGAIN || g_get_monotonic_time() > deadline) {
            crd_file_unlock(lock);
            fail_to_change(path, cause, error);
            return -1;
        }
        g_usleep(G_TIME_SPAN_MILLISECOND);
    }
    return lock;
}

/* Each name stands for one byte of the file, which stays empty. */
bool crd_file_claim(const char *path, CrdFileLock *claims, const char *name)
{
    if (*claims < 0)
        *claims = open_beside(path, ".claims");
    return *claims < 0 || crd_lock_byte(*claims, g_str_hash(name) / 2) != EAGAIN;
}

static char *free_name_beside(const char *path, const char *kind)
{
    g_autofree char *aside = NULL;
    GStatBuf status;
    for (int number = 1; !aside || g_lstat(aside, &status) == 0; number++) {
        g_free(aside);
        aside = g_strdup_printf("%s.%s-%d", path, kind, number);
    }
    return g_steal_pointer(&aside);
}

char *crd_file_keep_copy(const char *path, GError **error)
{
    g_autofree char *aside = free_name_beside(path, "edited");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFile) copy = g_file_new_for_path(aside);
    return g_file_copy(file, copy, G_FILE_COPY_ALL_METADATA, NULL, NULL, NULL, error)
               ? g_filename_display_name(aside)
               : NULL;
}

char *crd_file_set_aside(const char *path, GError **error)
{
    g_autofree char *aside = free_name_beside(path, "damaged");
    if (g_rename(path, aside) == 0)
        return g_filename_display_name(aside);
    fail_to_change(path, errno, error);
    return NULL;
}
