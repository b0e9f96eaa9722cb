#include "words/phrase.h"

static void test_fills_as_printf_does(void)
{
    char text[64];
    g_assert_cmpuint(CRD_FILL(text, sizeof text, "%s of %s · %s%%", "3", "", "%s"), ==, 12);
    g_assert_cmpstr(text, ==, "3 of  · %s%");
    CRD_FILL(text, sizeof text, "%2$s, then %1$s", "first", "second");
    g_assert_cmpstr(text, ==, "second, then first");
}

static void test_cuts_at_a_character(void)
{
    char text[6];
    g_assert_cmpuint(CRD_FILL(text, sizeof text, "%s♠♥", "A"), ==, 4);
    g_assert_cmpstr(text, ==, "A♠");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/phrase/fills-as-printf-does", test_fills_as_printf_does);
    g_test_add_func("/phrase/cuts-at-a-character", test_cuts_at_a_character);
    return g_test_run();
}
