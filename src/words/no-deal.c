#include "words/no-deal.h"

#include "count/boards/board-count.h"
#include "count/general/seat-clash.h"
#include "notation/card-text.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>
#include <math.h>

enum { MOST_CARDS_NAMED = 16 };

char *crd_duration_in_words(double seconds)
{
    enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, YEAR = 365 * DAY, MOST_YEARS = 1000 };
    if (seconds > (double)MOST_YEARS * YEAR)
        return g_strdup(_("thousands of years"));
    const int units[] = {YEAR, DAY, HOUR, MINUTE, 1};
    size_t unit = 0;
    while (units[unit] > 1 && seconds < 1.5 * units[unit])
        unit++;
    const int n = MAX(1, (int)round(seconds / units[unit]));
    const char *const forms[] = {
        ngettext("%d year", "%d years", n), ngettext("%d day", "%d days", n),
        ngettext("%d hour", "%d hours", n), ngettext("%d minute", "%d minutes", n),
        ngettext("%d second", "%d seconds", n)};
    return g_strdup_printf(forms[unit], n);
}

static CrdCardSet cards_of(const CrdRange *range)
{
    CrdCardSet cards = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        if (range->weights[combo] > 0)
            cards |= crd_combo_cards(combo);
    }
    return cards;
}

static CrdFigure explain_empty(const CrdScenario *scenario, CrdSeat seat)
{
    const CrdPlayer *player = &scenario->players[seat];
    CrdScenario fresh = CRD_SCENARIO_OF(scenario->deck, CRD_RIVER);
    fresh.players[CRD_YOU] = *player;
    CrdRange unblocked;
    crd_scenario_holdings(&fresh, CRD_YOU, &unblocked);
    if (crd_range_is_empty(&unblocked) && player->cards) {
        g_autofree char *card = crd_write_cards(player->cards);
        const CrdSeatPhrase lacks = {_("No combo of your range holds your card, %s"),
                                     _("No combo of the opponent’s range holds their card, %s"),
                                     _("No combo of %s’s range holds their card, %s")};
        return crd_seat_phrase(scenario, seat, lacks, card);
    }
    if (crd_range_is_empty(&unblocked) && player->range->is_narrowed) {
        const CrdSeatPhrase gone = {_("Your rules leave no combo of your range"),
                                    _("The opponent’s rules leave no combo of their range"),
                                    _("%s’s rules leave no combo of their range")};
        return crd_seat_phrase(scenario, seat, gone, NULL);
    }
    if (crd_range_is_empty(&unblocked)) {
        const CrdSeatPhrase empty = {_("Your range is empty"), _("The opponent’s range is empty"),
                                     _("%s’s range is empty")};
        return crd_seat_phrase(scenario, seat, empty, NULL);
    }
    g_autofree char *blockers =
        crd_write_cards(cards_of(&unblocked) & ~crd_scenario_open_to(scenario, seat));
    const CrdSeatPhrase blocked = {
        _("The known cards %s block every combo of your range"),
        _("The known cards %s block every combo of the opponent’s range"),
        _("The known cards %2$s block every combo of %1$s’s range")};
    return crd_seat_phrase(scenario, seat, blocked, blockers);
}

/* NULL if there are cards enough, and each seat has a combo. */
static char *explain_shortage(const CrdScenario *scenario, CrdSeatSet seats, int board_size)
{
    int needed = MAX(0, board_size - crd_count_bits(scenario->board.cards));
    for (unsigned rest = seats; rest; rest &= rest - 1)
        needed += CRD_HOLE_CARDS - crd_count_bits(scenario->players[crd_lowest_bit(rest)].cards);
    const int left = crd_count_bits(crd_scenario_unseen(scenario));
    if (left < needed)
        return g_strdup_printf(
            board_size > 0
                ? _("Too few cards are left: the hands and the board need %d more, and the deck "
                    "has %d")
                : _("Too few cards are left: the hands need %d more, and the deck has %d"),
            needed, left);

    for (unsigned rest = seats; rest; rest &= rest - 1) {
        CrdRange holdings;
        crd_scenario_holdings(scenario, crd_lowest_bit(rest), &holdings);
        if (crd_range_is_empty(&holdings))
            return g_strdup(explain_empty(scenario, crd_lowest_bit(rest)).text);
    }
    return NULL;
}

static char *name_cards(CrdCardSet cards)
{
    const int n_cards = crd_count_bits(cards);
    return n_cards <= MOST_CARDS_NAMED
               ? crd_write_cards(cards)
               : g_strdup_printf(ngettext("the same %d card", "the same %d cards", n_cards),
                                 n_cards);
}

static char *explain_clash(const CrdScenario *scenario, CrdSeatClash clash)
{
    g_autofree char *seats = crd_seats_in_words(scenario, clash.seats);
    g_autofree char *cards = name_cards(clash.cards);
    if (clash.seats == (1U << CRD_YOU | 1U << CRD_OPPONENT) && !*scenario->players[CRD_YOU].name &&
        !*scenario->players[CRD_OPPONENT].name)
        return g_strdup_printf(
            _("Your range and the opponent’s clash: every two combos share one of %s"), cards);
    /* TRANSLATORS: a list of players, then cards. */
    return g_strdup_printf(_("%s cannot all be seated: their ranges need more than %s can give"),
                           seats, cards);
}

static char *explain_rare_fit(const CrdScenario *scenario, CrdSeatClash clash)
{
    g_autoptr(GString) words = g_string_new(
        scenario->filter ? _("The ranges and the filter fit together too seldom for an estimate")
                         : _("The ranges fit together too seldom for an estimate"));
    if (crd_count_bits(clash.seats) > 1 && clash.cards) {
        g_autofree char *seats = crd_seats_in_words(scenario, clash.seats);
        g_autofree char *cards = name_cards(clash.cards);
        /* TRANSLATORS: ends a sentence. A list of players, then cards. */
        g_string_append_printf(words, _(": %s compete for %s"), seats, cards);
    }
    return g_strdup_printf(_("%s. Widen a range, or remove a seat"), words->str);
}

char *crd_explain_no_deal(const CrdScenario *scenario, CrdSeatSet seats, int board_size,
                          const CrdProvenance *provenance)
{
    if (provenance->verdict == CRD_VERDICT_TOO_TANGLED)
        return g_strdup(_("The sets of cards in this question overlap in too many ways to count. "
                          "Ask about fewer sets at once"));
    char *shortage = explain_shortage(scenario, seats, board_size);
    if (shortage)
        return shortage;
    const CrdSeatClash clash = crd_find_seat_clash(scenario, seats);
    if (clash.is_certain)
        return explain_clash(scenario, clash);
    if (provenance->verdict == CRD_VERDICT_TOO_LONG) {
        g_autofree char *duration = crd_duration_in_words(provenance->exact_seconds);
        return g_strdup_printf(_("An exact count would take %s, and the limit is a day"), duration);
    }
    if (scenario->filter) {
        g_autoptr(CrdBoardCounts) boards = crd_count_boards(scenario, NULL);
        if (boards->total.matching <= 0)
            return NULL;
    }
    if (provenance->verdict == CRD_VERDICT_RARE_FIT)
        return explain_rare_fit(scenario, clash);
    if (scenario->filter)
        return g_strdup(_("Every board that matches the filter takes a card that the ranges need"));
    return explain_clash(scenario, clash);
}
