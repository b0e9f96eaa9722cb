#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

const int crd_open_flags = O_BINARY | O_NOINHERIT;

static int last_errno(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return ENOENT;
    case ERROR_LOCK_VIOLATION:
        return EAGAIN;
    case ERROR_DISK_FULL:
        return ENOSPC;
    case ERROR_SHARING_VIOLATION:
    case ERROR_UNABLE_TO_REMOVE_REPLACED:
        return EBUSY;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    default:
        return EIO;
    }
}

char *crd_follow_links(const char *path)
{
    g_autofree wchar_t *wide = g_utf8_to_utf16(path, -1, NULL, NULL, NULL);
    const DWORD attributes = wide ? GetFileAttributesW(wide) : INVALID_FILE_ATTRIBUTES;
    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT))
        return g_strdup(path);
    HANDLE file = CreateFileW(wide, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    wchar_t target[G_MAXINT16];
    const DWORD length = GetFinalPathNameByHandleW(file, target, G_N_ELEMENTS(target), 0);
    CloseHandle(file);
    return length > 0 && length < G_N_ELEMENTS(target)
               ? g_utf16_to_utf8(target, -1, NULL, NULL, NULL)
               : NULL;
}

/* ReplaceFileW() does that. */
int crd_file_copy_access(const char *old_path, const GStatBuf *old, int descriptor)
{
    return 0;
}

int crd_file_take_place(const char *path, const char *old_path)
{
    g_autofree char *backup = g_strconcat(path, ".old", NULL);
    g_autofree wchar_t *wide = g_utf8_to_utf16(path, -1, NULL, NULL, NULL);
    g_autofree wchar_t *wide_old = g_utf8_to_utf16(old_path, -1, NULL, NULL, NULL);
    g_autofree wchar_t *wide_backup = g_utf8_to_utf16(backup, -1, NULL, NULL, NULL);
    /* With no backup, a failure half-way would leave neither file under the old name. */
    if (ReplaceFileW(wide_old, wide, wide_backup, REPLACEFILE_IGNORE_MERGE_ERRORS, NULL, NULL)) {
        DeleteFileW(wide_backup);
        return 0;
    }
    const int cause = last_errno();
    MoveFileW(wide_backup, wide_old);
    return cause;
}

int crd_lock_byte(int descriptor, guint32 offset)
{
    OVERLAPPED place = {.Offset = offset};
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the C library gives a handle */
    HANDLE file = (HANDLE)_get_osfhandle(descriptor);
    return LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place)
               ? 0
               : last_errno();
}

int crd_lock_whole(int descriptor)
{
    return crd_lock_byte(descriptor, 0);
}
