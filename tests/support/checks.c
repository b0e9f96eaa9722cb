#include "checks.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <string.h>

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        g_error("“%s” is not in “%s”", part, text);
}

void assert_fault(const GError *error, const FaultCase *expected)
{
    g_assert_error(error, CRD_ERROR, CRD_ERROR_INPUT);
    assert_contains(error->message, expected->cause);
    CrdSpan span = {0};
    g_assert_true(crd_error_get_span(error, &span));
    g_assert_cmpuint(span.start, ==, expected->start);
    g_autofree char *culprit = g_strndup(expected->text + span.start, span.end - span.start);
    g_assert_cmpstr(culprit, ==, expected->culprit);
}

void use_german_numbers(void)
{
    if (!setlocale(LC_NUMERIC, "de_DE.UTF-8"))
        g_error("There is no de_DE.UTF-8 locale. Install the locale sources and configure again");
}

void use_plain_numbers(void)
{
    g_assert_nonnull(setlocale(LC_NUMERIC, "C"));
}

static void remove_scratch(void *data)
{
    char **folder = data;
    g_autoptr(GDir) entries = g_dir_open(*folder, 0, NULL);
    for (const char *name = g_dir_read_name(entries); name; name = g_dir_read_name(entries)) {
        g_autofree char *path = g_build_filename(*folder, name, NULL);
        g_assert_cmpint(g_remove(path), ==, 0);
    }
    g_assert_cmpint(g_rmdir(*folder), ==, 0);
    g_clear_pointer(folder, g_free);
}

/* G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks, which fails a test under LeakSanitizer. */
char *scratch_path(const char *name)
{
    static char *folder;
    if (!folder) {
        folder = g_dir_make_tmp("cardinality-test-XXXXXX", NULL);
        g_assert_nonnull(folder);
        g_test_queue_destroy(remove_scratch, (void *)&folder);
    }
    return g_build_filename(folder, name, NULL);
}

char *file_text(const char *path)
{
    char *text = NULL;
    GError *error = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}
