/* Who may use a file, and what else it carries besides its contents. */
#include "platform/system.h"

#include <errno.h>
#include <linux/limits.h>
#include <linux/posix_acl.h>
#include <linux/posix_acl_xattr.h>
#include <stdbool.h>
#include <string.h>
#include <sys/xattr.h>
#include <unistd.h>

#define ACL_NAME "system.posix_acl_access"

typedef struct posix_acl_xattr_entry Entry;

typedef struct {
    struct posix_acl_xattr_header header;
    Entry entries[XATTR_SIZE_MAX / sizeof(Entry) + 2]; /* with room for two more */
} Acl;

static int copy_attributes(const char *old_path, int descriptor)
{
    g_autofree char *names = g_malloc(XATTR_LIST_MAX);
    g_autofree char *value = g_malloc(XATTR_SIZE_MAX);
    const ssize_t length = listxattr(old_path, names, XATTR_LIST_MAX);
    for (ssize_t at = 0; at < length; at += (ssize_t)strlen(names + at) + 1) {
        const char *name = names + at;
        const ssize_t size =
            g_str_equal(name, ACL_NAME) ? -1 : getxattr(old_path, name, value, XATTR_SIZE_MAX);
        /* Some, such as a security label, are not the user's to set. */
        if (size >= 0 && fsetxattr(descriptor, name, value, size, 0) != 0 &&
            (errno == ENOSPC || errno == EDQUOT))
            return errno;
    }
    return 0;
}

static int compare_entries(const void *a, const void *b)
{
    const Entry *first = a;
    const Entry *second = b;
    const int order = GUINT16_FROM_LE(first->e_tag) - GUINT16_FROM_LE(second->e_tag);
    return order ? order : GUINT32_FROM_LE(first->e_id) > GUINT32_FROM_LE(second->e_id) ? 1 : -1;
}

/* Adds the entry if there is none. Only a named user's or group's has an id. */
static Entry *entry_for(Acl *acl, size_t *n_entries, int tag, guint32 id)
{
    const Entry wanted = {.e_tag = GUINT16_TO_LE(tag), .e_id = GUINT32_TO_LE(id)};
    Entry *entry = acl->entries;
    while (entry < acl->entries + *n_entries &&
           (entry->e_tag != wanted.e_tag || entry->e_id != wanted.e_id))
        entry++;
    if (entry == acl->entries + *n_entries)
        acl->entries[(*n_entries)++] = wanted;
    return entry;
}

/* An owner or a group that the file loses keeps its access by name. */
static int set_acl(int descriptor, Acl *acl, size_t size, const GStatBuf *old, const GStatBuf *new)
{
    size_t n = (size - sizeof acl->header) / sizeof(Entry);
    if (new->st_uid != old->st_uid)
        entry_for(acl, &n, ACL_USER, old->st_uid)->e_perm = GUINT16_TO_LE(old->st_mode >> 6 & 07);
    if (new->st_gid != old->st_gid) {
        Entry *group = entry_for(acl, &n, ACL_GROUP_OBJ, ACL_UNDEFINED_ID);
        entry_for(acl, &n, ACL_GROUP, old->st_gid)->e_perm |= group->e_perm;
        group->e_perm = GUINT16_TO_LE(old->st_mode & 07);
    }
    qsort(acl->entries, n, sizeof(Entry), compare_entries);
    return fsetxattr(descriptor, ACL_NAME, acl, sizeof acl->header + n * sizeof(Entry), 0) == 0
               ? 0
               : errno;
}

int crd_file_copy_access(const char *old_path, const GStatBuf *old, int descriptor)
{
    /* Only root may give a file away, but a member of its group may keep that. */
    const bool same_group = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                            fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    const int cause = copy_attributes(old_path, descriptor);
    if (cause)
        return cause;

    g_autofree Acl *acl = g_new(Acl, 1);
    const ssize_t size = getxattr(old_path, ACL_NAME, acl, XATTR_SIZE_MAX);
    GStatBuf new;
    if (size > 0)
        return fstat(descriptor, &new) == 0 ? set_acl(descriptor, acl, size, old, &new) : errno;
    /* The folder may have handed one down. */
    fremovexattr(descriptor, ACL_NAME);
    const mode_t mode = old->st_mode & 0777;
    /* Another group gets only what everyone had. */
    fchmod(descriptor, same_group ? mode : (mode & ~070U) | (mode & 07U) << 3);
    return 0;
}
