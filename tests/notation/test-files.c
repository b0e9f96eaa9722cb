#include "checks.h"
#include "files.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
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
    g_assert_true(replace(path, "a longer old text", NULL));
    g_assert_cmpint(g_chmod(path, 0640), ==, 0);
    g_assert_cmpint(symlink("figures.csv", link), ==, 0);

    g_assert_true(replace(link, "new", NULL));
    assert_holds(path, "new");
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    GStatBuf status;
    g_assert_cmpint(g_stat(path, &status), ==, 0);
    g_assert_cmpint(status.st_mode & 0777, ==, 0640);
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
    g_test_add_func("/files/failure-keeps-old-file", test_failure_keeps_old_file);
    g_test_add_func("/files/missing-folder", test_missing_folder);
    return g_test_run();
}
