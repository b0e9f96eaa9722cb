/* For a file of the program's own, which several processes may change. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef int CrdFileLock;
/* Takes −1 too. */
void crd_file_unlock(CrdFileLock lock);
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(CrdFileLock, crd_file_unlock, -1)

/* Makes the file's folder, and waits up to 5 seconds for its lock. −1 on failure. */
CrdFileLock crd_file_lock(const char *path, GError **error);

/* Holds the name among those who share the file, until `*claims` is unlocked or its process ends in
 * any way. That starts as −1. False if another holds the name. */
bool crd_file_claim(const char *path, CrdFileLock *claims, const char *name);

/* Copies the file to PATH.edited-N, and returns that name for display. */
char *crd_file_keep_copy(const char *path, GError **error);

/* Renames the file to PATH.damaged-N, and returns that name for display. Only under the lock, or it
 * might take a good file that has just replaced a damaged one. */
char *crd_file_set_aside(const char *path, GError **error);
