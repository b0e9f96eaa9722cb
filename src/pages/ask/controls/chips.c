#include "pages/ask/controls/chips.h"

#include "pages/ask/controls/chip-words.h"
#include "pages/ask/controls/event-edit.h"
#include "words/event-words.h"

#include <glib/gi18n.h>

typedef struct {
    GArray *chips;
    const CrdScenario *scenario;
    int first;
    int place; /* of the next test */
} Row;

static void chip_clear(CrdChip *chip)
{
    g_free(chip->label);
}

static Row row_new(const CrdScenario *scenario, int first)
{
    const Row row = {g_array_new(FALSE, FALSE, sizeof(CrdChip)), scenario, first, 0};
    g_array_set_clear_func(row.chips, (GDestroyNotify)chip_clear);
    return row;
}

static CrdChip *add_sign(Row *row, CrdChipKind kind, const CrdTest *test, const char *label)
{
    const CrdChip chip = {kind, g_strdup(label), test, .place = -1};
    g_array_append_val(row->chips, chip);
    return &g_array_index(row->chips, CrdChip, row->chips->len - 1);
}

static CrdChip *add(Row *row, CrdChipKind kind, const CrdTest *test, CrdFigure label)
{
    CrdChip *chip = add_sign(row, kind, test, label.text);
    chip->place = row->place;
    return chip;
}

int crd_count_tests(const CrdTest *test)
{
    int n = test && !test->parts;
    for (const CrdTest *part = test ? test->parts : NULL; part; part = part->next)
        n += crd_count_tests(part);
    return n;
}

CrdTest crd_test_as_card_count(const CrdTest *test)
{
    const CrdTest count = {CRD_TEST_CARD_COUNT, .street = test->street,
                           .values = crd_test_passing_counts(test),
                           .cards = crd_test_counted_cards(test)};
    return count.cards ? count : *test;
}

static void add_test(Row *row, const CrdTest *test)
{
    const CrdScenario *scenario = row->scenario;
    const CrdTest plain = crd_test_as_card_count(test);
    const CrdStreet street = crd_test_street(test, scenario);
    const int who = crd_who_of(test);
    add(row, CRD_CHIP_WHO, test, crd_who_words(who, scenario))->faulty =
        who >= scenario->n_seats ||
        (test->kind == CRD_TEST_RESULT && who >= 0 && scenario->players[who].folded);
    add(row, CRD_CHIP_VERB, test, crd_verb_words(&plain, scenario));
    if (test->kind == CRD_TEST_HOLDS) {
        g_autofree char *hands = crd_combos_in_words(test->combos, scenario->deck);
        add(row, CRD_CHIP_HANDS, test, crd_figure("%s", hands));
        return;
    }
    if (test->kind != CRD_TEST_RESULT)
        add(row, CRD_CHIP_WHAT, test, crd_what_words(&plain, scenario));
    if (plain.kind == CRD_TEST_CARD_COUNT || plain.kind == CRD_TEST_BRINGS_CARD)
        add(row, CRD_CHIP_CARDS, test, crd_cards_words(plain.cards))->cards = plain.cards;
    if (!scenario->draw)
        add(row, CRD_CHIP_STREET, test, crd_street_words(street))->faulty =
            crd_test_brings(test) && street == CRD_FLOP;
}

static bool is_on_show(const Row *row, int place)
{
    return place >= row->first && place < row->first + CRD_TESTS_IN_ROW;
}

static void add_tree(Row *row, const CrdTest *test, bool is_operand)
{
    if (!test->parts) {
        if (is_on_show(row, row->place))
            add_test(row, test);
        row->place++;
        return;
    }
    const bool bracketed = is_operand && crd_test_is_chain(test);
    if (is_on_show(row, row->place) && test->kind == CRD_TEST_NOT)
        add_sign(row, CRD_CHIP_NOT, test, C_("chip", "not"));
    if (is_on_show(row, row->place) && bracketed)
        add_sign(row, CRD_CHIP_BRACKET, test, "(");
    for (const CrdTest *part = test->parts; part; part = part->next) {
        if (part != test->parts && is_on_show(row, row->place))
            add_sign(row, CRD_CHIP_JOINER, part, crd_joiner_words(test->kind));
        add_tree(row, part, true);
    }
    if (bracketed && is_on_show(row, row->place - 1))
        add_sign(row, CRD_CHIP_BRACKET, test, ")");
}

GArray *crd_event_chips(const CrdFilter *event, const CrdScenario *scenario, int first,
                        const char *invitation)
{
    Row row = row_new(scenario, first);
    if (!event) {
        add_sign(&row, CRD_CHIP_ADD_AND, NULL, invitation);
        return row.chips;
    }
    if (first > 0)
        add_sign(
            &row, CRD_CHIP_EARLIER, NULL,
            crd_figure(ngettext("‹ %d earlier test", "‹ %d earlier tests", first), first).text);
    add_tree(&row, event->root, false);
    const int rest = row.place - first - CRD_TESTS_IN_ROW;
    if (rest > 0)
        add_sign(&row, CRD_CHIP_LATER, NULL,
                 crd_figure(ngettext("%d more test ›", "%d more tests ›", rest), rest).text);
    add_sign(&row, CRD_CHIP_ADD_AND, event->root, _("+ and"));
    add_sign(&row, CRD_CHIP_ADD_OR, event->root, _("+ or"));
    return row.chips;
}

GArray *crd_key_chips(const CrdKeyList *keys, const CrdScenario *scenario)
{
    Row row = row_new(scenario, 0);
    bool has_street = false;
    for (; row.place < keys->length; row.place++) {
        const CrdKey *key = &keys->keys[row.place];
        const int who = crd_who_of_key(key);
        add(&row, CRD_CHIP_WHO, NULL, crd_who_words(who, scenario))->faulty =
            who >= scenario->n_seats;
        add(&row, CRD_CHIP_WHAT, NULL, crd_key_words(key, scenario));
        if (key->kind == CRD_KEY_COUNT)
            add(&row, CRD_CHIP_CARDS, NULL, crd_cards_words(key->cards))->cards = key->cards;
        has_street |= key->kind != CRD_KEY_TYPE;
    }
    if (has_street && !scenario->draw)
        add_sign(&row, CRD_CHIP_STREET, NULL, crd_street_words(scenario->street).text);
    if (keys->length > 0 && keys->length < CRD_MOST_KEYS)
        add_sign(&row, CRD_CHIP_ADD_AND, NULL, _("+ and"));
    return row.chips;
}
