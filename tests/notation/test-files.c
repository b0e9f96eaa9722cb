#include "checks.h"
#include "platform/files.h"

#include <glib/gstdio.h>
#include <grp.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

static bool replace(const char *path, const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return crd_file_replace(path, bytes, error);
}

static void assert_holds(const char *path, const char *expected)
{
    g_autofree char *text = file_text(path);
    g_assert_cmpstr(text, ==, expected);
}

static void test_keeps_link_and_permissions(void)
{
    g_autofree char *path = scratch_path("figures.csv");
    g_autofree char *link = scratch_path("link.csv");
    g_assert_cmpint(symlink("figures.csv", link), ==, 0);
    g_assert_true(replace(link, "a longer old text", NULL));
    g_assert_cmpint(g_chmod(path, 0640), ==, 0);

    g_assert_true(replace(link, "new", NULL));
    assert_holds(path, "new");
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    GStatBuf status;
    g_assert_cmpint(g_stat(path, &status), ==, 0);
    g_assert_cmpint(status.st_mode & 0777, ==, 0640);
}

/* Linux's form of "user::rw-, user:4242:rw-, group::r--, mask::rw-, other::---": a version, then
 * each entry's tag, permissions and id. */
static const char acl[] = "\2\0\0\0"
                          "\1\0\6\0\xff\xff\xff\xff"
                          "\2\0\6\0\x92\x10\0\0"
                          "\4\0\4\0\xff\xff\xff\xff"
                          "\x10\0\6\0\xff\xff\xff\xff"
                          "\x20\0\0\0\xff\xff\xff\xff";
static const char acl_name[] = "system.posix_acl_access";

static bool set_attribute(const char *path, const char *name, const char *value, size_t size)
{
    const bool set = setxattr(path, name, value, size, 0) == 0;
    if (!set)
        g_test_skip("This file system lacks ACLs or extended attributes");
    return set;
}

static void assert_attribute(const char *path, const char *name, const char *value, size_t size)
{
    char found[2 * sizeof acl];
    const ssize_t length = getxattr(path, name, found, sizeof found);
    g_assert_cmpmem(found, length, value, size);
}

static void test_keeps_acl_and_attributes(void)
{
    static const char note[] = "for\0\\x41 \xe9";
    g_autofree char *path = scratch_path("figures.csv");
    g_assert_true(replace(path, "old", NULL));
    if (!set_attribute(path, acl_name, acl, sizeof acl - 1) ||
        !set_attribute(path, "user.note", note, sizeof note))
        return;
    /* Where the test may give the file away, the save must keep that too. */
    const bool given_away = chown(path, 4243, 4244) == 0;

    g_assert_true(replace(path, "new", NULL));
    assert_holds(path, "new");
    assert_attribute(path, acl_name, acl, sizeof acl - 1);
    assert_attribute(path, "user.note", note, sizeof note);
    GStatBuf status;
    g_assert_cmpint(g_stat(path, &status), ==, 0);
    g_assert_cmpuint(status.st_uid, ==, given_away ? 4243 : getuid());
    g_assert_cmpuint(status.st_gid, ==, given_away ? 4244 : getgid());
}

static void test_save_by_a_named_user(void)
{
    /* The same with user:4243:rw- and group:4244:r--, and nothing for the new file's own group. */
    static const char expected[] = "\2\0\0\0"
                                   "\1\0\6\0\xff\xff\xff\xff"
                                   "\2\0\6\0\x92\x10\0\0"
                                   "\2\0\6\0\x93\x10\0\0"
                                   "\4\0\0\0\xff\xff\xff\xff"
                                   "\10\0\4\0\x94\x10\0\0"
                                   "\x10\0\6\0\xff\xff\xff\xff"
                                   "\x20\0\0\0\xff\xff\xff\xff";
    g_autofree char *path = scratch_path("figures.csv");
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_true(replace(path, "old", NULL));
    if (chown(path, 4243, 4244) != 0) {
        g_test_skip("Only root can play two users");
        return;
    }
    if (!set_attribute(path, acl_name, acl, sizeof acl - 1))
        return;
    g_assert_cmpint(g_chmod(folder, 0777), ==, 0);
    const pid_t child = fork();
    if (child == 0)
        _exit(setgroups(0, NULL) || setgid(4242) || setuid(4242) || !replace(path, "new", NULL));
    int status = 1;
    waitpid(child, &status, 0);
    g_assert_cmpint(status, ==, 0);
    assert_holds(path, "new");
    assert_attribute(path, acl_name, expected, sizeof expected - 1);
}

static void test_takes_no_acl_from_the_folder(void)
{
    g_autofree char *path = scratch_path("figures.csv");
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_true(replace(path, "old", NULL));
    if (!set_attribute(folder, "system.posix_acl_default", acl, sizeof acl - 1))
        return;
    g_assert_true(replace(path, "new", NULL));
    g_assert_cmpint(getxattr(path, acl_name, NULL, 0), ==, -1);
}

static void test_failure_keeps_old_file(void)
{
    g_autofree char *path = scratch_path("figures.csv");
    g_assert_true(replace(path, "old", NULL));

    /* A size limit stands in for a disk that fills up partway. */
    struct rlimit usual;
    g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &usual), ==, 0);
    (void)signal(SIGXFSZ, SIG_IGN);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}), ==, 0);
    g_autoptr(GError) error = NULL;
    const bool replaced = replace(path, "more than four bytes", &error);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &usual), ==, 0);

    g_assert_false(replaced);
    assert_contains(error->message, path);
    assert_holds(path, "old");
    g_autofree char *folder_path = g_path_get_dirname(path);
    g_autoptr(GDir) folder = g_dir_open(folder_path, 0, NULL);
    g_assert_cmpstr(g_dir_read_name(folder), ==, "figures.csv");
    g_assert_null(g_dir_read_name(folder));
}

static void test_missing_folder(void)
{
    g_autofree char *path = scratch_path("missing/figures.csv");
    g_autoptr(GError) error = NULL;
    g_assert_false(replace(path, "new", &error));
    g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
    assert_contains(error->message, path);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/files/keeps-link-and-permissions", test_keeps_link_and_permissions);
    g_test_add_func("/files/keeps-acl-and-attributes", test_keeps_acl_and_attributes);
    g_test_add_func("/files/save-by-a-named-user", test_save_by_a_named_user);
    g_test_add_func("/files/takes-no-acl-from-the-folder", test_takes_no_acl_from_the_folder);
    g_test_add_func("/files/failure-keeps-old-file", test_failure_keeps_old_file);
    g_test_add_func("/files/missing-folder", test_missing_folder);
    return g_test_run();
}
