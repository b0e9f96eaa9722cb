#include "pages/ask/ask-counts.h"

#include "core/event-check.h"
#include "notation/event-writer.h"

void crd_ask_counts_keep(CrdAskCounts *counts, CrdEventCounts *events)
{
    counts->events = events;
    CrdEventCell cell = CRD_EVERY_DEAL;
    for (cell.given = CRD_EITHER; cell.given <= true; cell.given++) {
        for (cell.event = CRD_EITHER; cell.event <= true; cell.event++)
            counts->totals[cell.given - CRD_EITHER][cell.event - CRD_EITHER] =
                crd_event_counts_in(events, cell);
    }
}

void crd_ask_counts_free(void *counts)
{
    g_autofree CrdAskCounts *own = counts;
    g_clear_pointer(&own->events, g_atomic_rc_box_release);
    g_free(own->refusal);
    g_free(own->clash);
}

bool crd_ask_check(const CrdScenario *scenario, const CrdKeyList *keys, GError **error)
{
    return crd_draw_check(scenario, error) && crd_event_check(scenario->event, scenario, error) &&
           crd_event_check(scenario->given, scenario, error) &&
           crd_keys_check(keys, scenario, error);
}

bool crd_ask_is_blank(const CrdReport *report)
{
    const CrdScenario *scenario = &report->scenario;
    return !scenario->event && !scenario->given && !scenario->draw &&
           crd_ask_keys(report)->length == 0;
}

bool crd_ask_is_estimate(const CrdReport *report)
{
    return crd_ask_counts(report)->events->provenance.kind == CRD_COUNT_ESTIMATE;
}

bool crd_ask_has_answer(const CrdReport *report)
{
    return crd_ask_counts(report)->events && !crd_ask_is_blank(report) &&
           crd_ask_sum(report, CRD_PASSING_DEALS) > 0;
}

bool crd_ask_is_crossed(const CrdReport *report)
{
    const CrdScenario *scenario = &(report->present ? report->present : report)->scenario;
    return scenario->event && scenario->given;
}

bool crd_ask_is_comparable(const CrdReport *report)
{
    const CrdReport *present = report->present ? report->present : report;
    bool has_same_rows = true;
    for (int i = 0; i < crd_ask_keys(report)->length; i++) {
        const CrdKey *key = &crd_ask_keys(report)->keys[i];
        has_same_rows &= key->kind != CRD_KEY_DIMENSION || key->dimension != CRD_DIM_SUIT_PATTERN ||
                         key->draw == crd_ask_keys(present)->keys[i].draw;
    }
    return has_same_rows && !present->scenario.event == !report->scenario.event;
}

static int side_of(int place)
{
    return place == CRD_BOTH_SIDES ? CRD_EITHER : place == 0;
}

CrdEventCell crd_ask_region(const CrdReport *report, int row, int column)
{
    CrdEventCell cell = CRD_EVERY_DEAL;
    if (!report->scenario.event) {
        cell.given = side_of(row);
        return cell;
    }
    cell.event = side_of(row);
    cell.given = crd_ask_is_crossed(report) ? side_of(column) : true;
    return cell;
}

CrdDealShare crd_ask_headline_deals(const CrdReport *report)
{
    const bool has_event = report->scenario.event != NULL;
    return (CrdDealShare){.cell = crd_ask_region(report, 0, 0),
                          .among = has_event ? CRD_PASSING_DEALS : CRD_EVERY_DEAL};
}

CrdDealShare crd_ask_deals_of(const CrdReport *report, const CrdSubject *subject)
{
    return subject->kind == CRD_SUBJECT_DEALS ? subject->deals : crd_ask_headline_deals(report);
}

CrdSum crd_ask_sum(const CrdReport *report, CrdEventCell cell)
{
    const CrdAskCounts *counts = crd_ask_counts(report);
    return cell.keys[0] == CRD_EITHER && cell.keys[1] == CRD_EITHER
               ? counts->totals[cell.given - CRD_EITHER][cell.event - CRD_EITHER]
               : crd_event_counts_in(counts->events, cell);
}

CrdSum crd_ask_part(const CrdReport *report, const CrdDealShare *deals)
{
    if (!deals->either)
        return crd_ask_sum(report, deals->cell);
    return crd_ask_sum(report, CRD_PASSING_DEALS) +
           crd_ask_sum(report, crd_ask_region(report, 0, 1));
}

CrdShare crd_ask_share(const CrdReport *report, const CrdDealShare *deals, GStringChunk *store)
{
    return crd_sum_share(crd_ask_part(report, deals), crd_ask_sum(report, deals->among),
                         crd_ask_counts(report)->events->provenance.kind, store);
}

static int list_hands(CrdHitGroup group, CrdDeck deck, int *values)
{
    int bars[CRD_MOST_HIT_BARS];
    const int n_bars = crd_hit_bars_in_order(group, deck, bars);
    int length = 0;
    for (int i = 0; i < n_bars; i++) {
        if (!crd_hit_bar(bars[i])->detail)
            values[length++] = crd_hit_bar(bars[i])->value;
    }
    return length;
}

static bool value_applies(const CrdKey *key, int value, const CrdScenario *scenario)
{
    const int size = scenario->draw ? scenario->draw : (int)scenario->street;
    const int n_ranks = crd_count_bits(crd_deck_ranks(scenario->deck));
    if (crd_key_is_of_long_suits(key) && key->dimension == CRD_DIM_SUIT)
        return value < MIN(size, n_ranks) && CRD_N_SUITS * (value + 1) >= size;
    if (crd_key_is_of_long_suits(key))
        return crd_suit_pattern_length(crd_suit_patterns(size)->patterns[value], 0) <= n_ranks;
    if (key->kind == CRD_KEY_DIMENSION)
        return crd_dimension_values_on(key->dimension, scenario->deck, scenario->street) >> value &
               1;
    if (key->kind == CRD_KEY_COUNT)
        return value <= MIN(size, crd_count_bits(key->cards & crd_deck_cards(scenario->deck)));
    return key->kind != CRD_KEY_TYPE || crd_type_in_deck(value, scenario->deck);
}

int crd_ask_key_values(const CrdKey *key, const CrdScenario *scenario,
                       int values[static CRD_N_TYPES])
{
    if (key->kind == CRD_KEY_MADE || key->kind == CRD_KEY_CATEGORY)
        return list_hands(key->kind == CRD_KEY_MADE ? CRD_HITS_MADE : CRD_HITS_CATEGORY,
                          scenario->deck, values);
    int length = 0;
    for (int value = 0; value < crd_key_n_values(key); value++) {
        if (value_applies(key, value, scenario))
            values[length++] = value;
    }
    return length;
}

void crd_ask_join(CrdTest **test, CrdTestKind kind, CrdTest *part)
{
    if (!*test) {
        *test = part;
        return;
    }
    CrdTest *joined = crd_test_new(kind, (CrdSpan){0});
    joined->parts = *test;
    joined->parts->next = part;
    *test = joined;
}

CrdFilter *crd_ask_event_of(CrdTest *test, CrdDeck deck)
{
    g_autofree char *text = crd_write_test(test, deck);
    return test ? crd_filter_new(text, test) : NULL;
}
