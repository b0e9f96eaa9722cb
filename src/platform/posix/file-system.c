#define _GNU_SOURCE /* for F_OFD_SETLK */
#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>

const int crd_open_flags = O_CLOEXEC;

char *crd_follow_links(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? realpath(path, NULL) : g_strdup(path);
}

int crd_file_take_place(const char *path, const char *old_path)
{
    return g_rename(path, old_path) == 0 ? 0 : errno;
}

int crd_lock_byte(int descriptor, guint32 offset)
{
    struct flock byte = {.l_type = F_WRLCK, .l_start = offset, .l_len = 1};
    return fcntl(descriptor, F_OFD_SETLK, &byte) == 0 ? 0 : errno;
}

int crd_lock_whole(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
}
