/* Who may use a file, and what else it carries besides its contents. */
#pragma once

#include <glib/gstdio.h>

/* Gives the new file, which is open as `descriptor`, the old one's owner, group, permissions, ACL
 * and extended attributes. Returns 0 or an errno. */
int crd_file_copy_access(const char *old_path, const GStatBuf *old, int descriptor);
