/* Opening a file, and writing one so that nothing is lost. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

/* Its bytes as they are. NULL sets errno. */
FILE *crd_file_open_to_read(const char *path);

/* Replaces the file atomically, through any symbolic link and keeping its owner, permissions, ACL
 * and extended attributes. A failure leaves the old file whole, and its message names the file and
 * the cause. */
bool crd_file_replace(const char *path, GBytes *contents, GError **error);

/* Whether both lead to one regular file, by whatever links. Either may be NULL. */
bool crd_is_same_file(const char *path, const char *other);
