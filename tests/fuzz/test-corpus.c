/* Replays the kept inputs through the fuzz targets. A corpus has one input a line, with %XX for a
 * byte. */
#include "checks.h"
#include "targets.h"

#include <string.h>

static void test_corpus(const void *data)
{
    const FuzzTarget *target = data;
    g_autofree char *name = g_strconcat(target->name, ".txt", NULL);
    g_autofree char *text = file_text(g_test_get_filename(G_TEST_DIST, "corpus", name, NULL));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    int n_accepted = 0;
    int n_refused = 0;
    for (int i = 0; lines[i] && lines[i + 1]; i++) {
        g_test_message("%s, line %d", name, i + 1);
        g_autoptr(GBytes) bytes = g_uri_unescape_bytes(lines[i], -1, NULL, NULL);
        g_assert_nonnull(bytes);
        g_autoptr(GString) input =
            g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
        if (target->run(input->str, input->len))
            n_accepted++;
        else
            n_refused++;
    }
    /* A change of format must not leave a corpus that never gets past the first check. */
    g_assert_cmpint(n_accepted, >, 0);
    g_assert_cmpint(n_refused, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const FuzzTarget *target = fuzz_targets; target->name; target++) {
        g_autofree char *path = g_strconcat("/corpus/", target->name, NULL);
        g_test_add_data_func(path, target, test_corpus);
    }
    return g_test_run();
}
