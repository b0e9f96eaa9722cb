/* The filter entry, and all that writes to it: bars, presets and offers. */
#include "gestures.h"

enum { RIVERS = 2598960, FLOPS = 22100 };

static const char entry[] = "Board filter";

static void test_typing(Fixture *fixture)
{
    type_into(fixture, entry, "straighty and flushy and paired");
    assert_headline(fixture, 228096, RIVERS);
    assert_contains(text_of(fixture, "headline"), "8.78% · 1 in 11.4");
    g_signal_emit_by_name(find_named(fixture, entry), "icon-release", GTK_ENTRY_ICON_SECONDARY);
    settle(fixture);
    assert_headline(fixture, RIVERS, RIVERS);
}

static void test_half_typed(Fixture *fixture)
{
    type_into(fixture, entry, "suit = 5 and flushi");
    assert_headline(fixture, 5148, RIVERS);
    assert_contains(text_of(fixture, "question"), "Character 14");
    assert_contains(text_of(fixture, "question"), "flushy");
    gtk_test_accessible_assert_state(find_named(fixture, entry), GTK_ACCESSIBLE_STATE_INVALID,
                                     GTK_ACCESSIBLE_INVALID_TRUE);

    press(fixture, "Flop");
    g_assert_cmpstr(text_of(fixture, entry), ==, "suit = 5 and flushi");

    erase(fixture, entry, strlen("5 and flushi"));
    type_into(fixture, entry, "3");
    assert_headline(fixture, 1144, FLOPS);
    g_assert_false(gtk_widget_has_css_class(find_named(fixture, "question"), "error"));
    gtk_test_accessible_assert_state(find_named(fixture, entry), GTK_ACCESSIBLE_STATE_INVALID,
                                     GTK_ACCESSIBLE_INVALID_FALSE);
}

static void test_text_is_not_markup(Fixture *fixture)
{
    type_into(fixture, entry, "<b>&");
    assert_contains(text_of(fixture, "question"), "“<");
    assert_headline(fixture, RIVERS, RIVERS);
}

static void test_bars_join(Fixture *fixture)
{
    press_mark(fixture, "pairing", "two-pair");
    g_assert_cmpstr(text_of(fixture, entry), ==, "pairing = two-pair");
    assert_headline(fixture, 123552, RIVERS);

    press_mark(fixture, "pairing", "quads");
    g_assert_cmpstr(text_of(fixture, entry), ==, "pairing = two-pair or pairing = quads");
    assert_headline(fixture, 123552 + 624, RIVERS);

    press_mark(fixture, "suit", "3");
    ASSERT_BOARDS(fixture, .filter = "(pairing = two-pair or pairing = quads) and suit = 3");
    g_assert_cmpstr(text_of(fixture, entry), ==,
                    "(pairing = two-pair or pairing = quads) and suit = 3");

    press_mark(fixture, "pairing", "two-pair");
    press_mark(fixture, "pairing", "quads");
    g_assert_cmpstr(text_of(fixture, entry), ==, "suit = 3");
    assert_headline(fixture, 847704, RIVERS);
}

static void test_typing_presses_bars(Fixture *fixture)
{
    type_into(fixture, entry, "suit = 4");
    GtkWidget *bar = find_mark(fixture, "suit", "4");
    gtk_test_accessible_assert_state(bar, GTK_ACCESSIBLE_STATE_PRESSED,
                                     GTK_ACCESSIBLE_TRISTATE_TRUE);
    press_widget(fixture, bar);
    gtk_test_accessible_assert_state(bar, GTK_ACCESSIBLE_STATE_PRESSED,
                                     GTK_ACCESSIBLE_TRISTATE_FALSE);
    g_assert_cmpstr(text_of(fixture, entry), ==, "");
}

static void test_presets(Fixture *fixture)
{
    static const struct {
        const char *item;
        double matching;
        double all;
    } presets[] = {
        {"A straight is possible", 1585664 + 344576 + 10240, RIVERS},
        {"A flush is possible", 847704 + 111540 + 5148, RIVERS},
        {"Any pair or more", RIVERS - 1317888, RIVERS},
        {"Wet: straighty, flushy and paired", 228096, RIVERS},
        {"Dry: none of those", 79 * 600, RIVERS},
        {"Ace high", RIVERS - 1712304, RIVERS},
        {"Low: nine high at most", 201376, RIVERS},
        {"Rainbow", 8788, FLOPS},
        {"Two-tone", 12168, FLOPS},
        {"Monotone", 1144, FLOPS},
        {"All boards", FLOPS, FLOPS},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(presets); i++) {
        choose(fixture, "Presets", presets[i].item);
        assert_headline(fixture, presets[i].matching, presets[i].all);
    }
}

static void test_preset_replaces_bad_text(Fixture *fixture)
{
    type_into(fixture, entry, "flu");
    choose(fixture, "Presets", "All boards");
    g_assert_cmpstr(text_of(fixture, entry), ==, "");
    g_assert_false(gtk_widget_has_css_class(find_named(fixture, "question"), "error"));

    type_into(fixture, entry, "flushy an");
    choose(fixture, "Presets", "A flush is possible");
    g_assert_cmpstr(text_of(fixture, entry), ==, "flushy");
}

static void test_paired_notice(Fixture *fixture)
{
    g_assert_false(is_shown(fixture, "notice"));
    type_into(fixture, entry, "paired");
    assert_headline(fixture, 1098240, RIVERS);
    assert_contains(text_of(fixture, "notice"), "exactly one pair");
    press(fixture, "Use “not unpaired”");
    g_assert_cmpstr(text_of(fixture, entry), ==, "not unpaired");
    assert_headline(fixture, RIVERS - 1317888, RIVERS);
    g_assert_false(is_shown(fixture, "notice"));
}

static void test_flop_word_notice(Fixture *fixture)
{
    type_into(fixture, entry, "rainbow");
    assert_headline(fixture, 0, RIVERS);
    assert_contains(text_of(fixture, "notice"), "flop word");
    press(fixture, "Go to the Flop");
    assert_headline(fixture, 8788, FLOPS);
    g_assert_false(is_shown(fixture, "notice"));
}

static void test_offer_of_a_later_notice(Fixture *fixture)
{
    type_into(fixture, entry, "suit-pattern = 2-1 or paired");
    assert_contains(text_of(fixture, "notice"), "No board");
    press(fixture, "Use “not unpaired”");
    g_assert_cmpstr(text_of(fixture, entry), ==, "suit-pattern = 2-1 or not unpaired");
}

static void test_streets(Fixture *fixture)
{
    press(fixture, "Flop");
    type_into(fixture, entry, "two-tone on flop and flushy on turn");
    assert_contains(text_of(fixture, "question"), "looks at the turn");

    press(fixture, "Turn");
    while (gtk_widget_has_css_class(find_named(fixture, "question"), "error"))
        g_main_context_iteration(NULL, TRUE);
    settle(fixture);
    /* Each two-tone flop has 11 cards of its longer suit to come. */
    assert_headline(fixture, 12168 * 11, FLOPS * 49);
    assert_contains(text_of(fixture, "headline"), "flops and turns");

    press(fixture, "Flop");
    assert_headline(fixture, 12168 * 11, FLOPS * 49);
    g_assert_cmpstr(text_of(fixture, entry), ==, "two-tone on flop and flushy on turn");
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/filter/typing", test_typing);
    add_window_test("/filter/half-typed", test_half_typed);
    add_window_test("/filter/text-is-not-markup", test_text_is_not_markup);
    add_window_test("/filter/bars-join", test_bars_join);
    add_window_test("/filter/typing-presses-bars", test_typing_presses_bars);
    add_window_test("/filter/presets", test_presets);
    add_window_test("/filter/preset-replaces-bad-text", test_preset_replaces_bad_text);
    add_window_test("/filter/paired-notice", test_paired_notice);
    add_window_test("/filter/flop-word-notice", test_flop_word_notice);
    add_window_test("/filter/offer-of-a-later-notice", test_offer_of_a_later_notice);
    add_window_test("/filter/streets", test_streets);
    return g_test_run();
}
