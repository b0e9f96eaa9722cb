#include "checks.h"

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

bool use_german_numbers(void)
{
    if (setlocale(LC_NUMERIC, "de_DE.UTF-8"))
        return true;
    g_test_skip("There is no de_DE.UTF-8 locale");
    return false;
}

void use_plain_numbers(void)
{
    g_assert_nonnull(setlocale(LC_NUMERIC, "C"));
}

char *scratch_path(const char *name)
{
    g_assert_cmpint(g_mkdir_with_parents(g_get_user_data_dir(), 0700), ==, 0);
    return g_build_filename(g_get_user_data_dir(), name, NULL);
}

char *file_text(const char *path)
{
    char *text = NULL;
    GError *error = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}
