#include "words/scenario-words.h"

#include "core/event.h"
#include "notation/card-text.h"
#include "words/filter-words.h"
#include "words/group-names.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

/* In characters. The ranges of a table share the second figure, so that the line stays short. */
enum { LONGEST_QUOTED_RANGE = 32, ALL_QUOTED_RANGES = 120, MOST_SEATS_LISTED = 3 };

typedef struct {
    const char *title;
    const char *all;
    const char *filtered;
} StreetWords;

static const StreetWords streets[CRD_RIVER + 1] = {
    [CRD_FLOP] = {N_("Flop"), N_("All flops"),
                  /* TRANSLATORS: %s lists traits, such as “one pair and 3 of one suit”. They also
                   * stand alone, so write “Flops: %s” if “with” would change their form. */
                  N_("Flops with %s")},
    [CRD_TURN] = {N_("Turn"), N_("All turn boards"), N_("Turn boards with %s")},
    [CRD_RIVER] = {N_("River"), N_("All river boards"), N_("River boards with %s")},
};

const char *crd_street_title(CrdStreet street)
{
    return _(streets[street].title);
}

/* The sets of several streets that a board may be dealt on. */
enum {
    FLOP_AND_TURN = 1 << CRD_FLOP | 1 << CRD_TURN,
    FLOP_AND_RIVER = 1 << CRD_FLOP | 1 << CRD_RIVER,
    TURN_AND_RIVER = 1 << CRD_TURN | 1 << CRD_RIVER,
    ALL_STREETS = FLOP_AND_TURN | 1 << CRD_RIVER,
};

const char *crd_boards_noun(const CrdScenario *scenario, double count)
{
    const gulong form = crd_plural(count);
    switch (crd_scenario_streets(scenario)) {
    case 1 << CRD_FLOP:
        /* TRANSLATORS: these follow a count: “[22,100] flops”. */
        return ngettext("flop", "flops", form);
    case 1 << CRD_TURN:
        return ngettext("turn board", "turn boards", form);
    case FLOP_AND_TURN:
        return ngettext("flop and turn", "flops and turns", form);
    case FLOP_AND_RIVER:
        /* TRANSLATORS: a runout is the turn and the river, in either order. */
        return ngettext("flop and runout", "flops and runouts", form);
    case TURN_AND_RIVER:
        return ngettext("turn board and river", "turn boards and rivers", form);
    case ALL_STREETS:
        return ngettext("flop, turn and river", "flops, turns and rivers", form);
    default:
        return ngettext("river board", "river boards", form);
    }
}

CrdFigure crd_boards_count_in_words(const CrdScenario *scenario, double count)
{
    return crd_figure("%s %s", crd_format_number(count).text, crd_boards_noun(scenario, count));
}

static const char *filtered_boards(const CrdScenario *scenario)
{
    switch (crd_scenario_streets(scenario)) {
    case FLOP_AND_TURN:
        return _("Flops and turns with %s");
    case FLOP_AND_RIVER:
        return _("Flops and runouts with %s");
    case TURN_AND_RIVER:
        return _("Turn boards and rivers with %s");
    case ALL_STREETS:
        return _("Flops, turns and rivers with %s");
    default:
        return _(streets[scenario->street].filtered);
    }
}

char *crd_boards_in_words(const CrdScenario *scenario)
{
    if (!scenario->filter)
        return g_strdup(_(streets[scenario->street].all));
    g_autofree char *words =
        crd_filter_in_words(scenario->filter, scenario->deck, scenario->street);
    return g_strdup_printf(filtered_boards(scenario), words);
}

CrdFigure crd_seat_title(const CrdScenario *scenario, CrdSeat seat)
{
    if (*scenario->players[seat].name)
        return crd_figure("%s", scenario->players[seat].name);
    if (seat > CRD_OPPONENT)
        return crd_figure(_("Seat %d"), (int)seat + 1);
    return crd_figure("%s", seat == CRD_YOU ? _("You") : _("Opponent"));
}

char *crd_seats_in_words(const CrdScenario *scenario, CrdSeatSet seats)
{
    g_autoptr(GString) words = g_string_new(NULL);
    for (unsigned rest = seats; rest; rest &= rest - 1) {
        const CrdFigure title = crd_seat_title(scenario, crd_lowest_bit(rest));
        if (words->len > 0 && crd_count_bits(rest) == 1)
            /* TRANSLATORS: ends a list of players: “You, BB and Seat 4”. */
            return g_strdup_printf(C_("players", "%s and %s"), words->str, title.text);
        g_string_append_printf(words, "%s%s", words->len > 0 ? ", " : "", title.text);
    }
    return g_string_free(g_steal_pointer(&words), FALSE);
}

CrdFigure crd_seat_phrase(const CrdScenario *scenario, CrdSeat seat, CrdSeatPhrase phrase,
                          const char *detail)
{
    if (seat > CRD_OPPONENT || *scenario->players[seat].name)
        return crd_figure(phrase.named, crd_seat_title(scenario, seat).text, detail);
    return crd_figure(seat == CRD_YOU ? phrase.yours : phrase.opponents, detail);
}

static void append_part(GString *words, const char *part)
{
    g_string_append_printf(words, " · %s", part);
}

CrdFigure crd_whose_hands(const CrdScenario *scenario, CrdSeat seat)
{
    const CrdSeatPhrase phrase = {_("Your starting hands"), _("The opponent’s starting hands"),
                                  _("%s’s starting hands")};
    return crd_seat_phrase(scenario, seat, phrase, NULL);
}

static double weight_of(const CrdRange *range)
{
    double weight = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        weight += range->weights[combo];
    return weight;
}

char *crd_range_size_in_words(const CrdScenario *scenario, CrdSeat seat)
{
    CrdRange holdings;
    crd_scenario_holdings(scenario, seat, &holdings);
    const double written = weight_of(&scenario->players[seat].range->range);
    const double live = weight_of(&holdings);
    /* The live ones are those that the figures count. */
    return g_strdup_printf(live < written
                               ? ngettext("%s live combo", "%s live combos", crd_plural(live))
                               : ngettext("%s combo", "%s combos", crd_plural(live)),
                           crd_format_number(live).text);
}

static bool range_counts(const CrdPlayer *player)
{
    return player->range && !crd_player_has_both_cards(player);
}

static CrdSeatSet seats_with_ranges(const CrdScenario *scenario)
{
    CrdSeatSet seats = 0;
    for (int seat = 0; seat < scenario->n_seats; seat++)
        seats |= range_counts(&scenario->players[seat]) << seat;
    return seats;
}

/* Its name or its text. NULL if that is too long. */
static char *quote_range(const CrdScenario *scenario, const CrdWrittenRange *range)
{
    if (!range)
        return g_strdup(_("any two cards"));
    if (range->name)
        return crd_printable_line(range->name);
    const int n_ranges = MAX(1, crd_count_bits(seats_with_ranges(scenario)));
    return g_utf8_strlen(range->text, -1) <= MIN(LONGEST_QUOTED_RANGE, ALL_QUOTED_RANGES / n_ranges)
               ? crd_printable(range->text)
               : NULL;
}

static char *range_in_words(const CrdScenario *scenario, CrdSeat seat)
{
    CrdWrittenRange *range = scenario->players[seat].range;
    g_autofree char *quoted = quote_range(scenario, crd_range_as_written(range));
    if (!range || !range->is_narrowed)
        return quoted ? g_steal_pointer(&quoted) : crd_range_size_in_words(scenario, seat);
    g_autofree char *size = crd_range_size_in_words(scenario, seat);
    g_autofree char *alone = crd_groups_alone_in_words(scenario, seat);
    /* TRANSLATORS: “only [Value], [66 combos]”; “narrowed to [81 combos]”. */
    g_autofree char *left = alone ? g_strdup_printf(_("only %s, %s"), alone, size)
                                  : g_strdup_printf(_("narrowed to %s"), size);
    return quoted ? g_strjoin(", ", quoted, left, NULL) : g_steal_pointer(&left);
}

static CrdSeatPhrase folding(void)
{
    /* TRANSLATORS: the last %s is cards, a range, or “any two cards”. */
    return (CrdSeatPhrase){_("You folded %s"), _("The opponent folded %s"), _("%s folded %s")};
}

void crd_append_range_words(GString *words, const CrdScenario *scenario, CrdSeat seat)
{
    const CrdPlayer *player = &scenario->players[seat];
    if (!range_counts(player) && (!player->folded || player->cards))
        return;
    g_autofree char *range = range_in_words(scenario, seat);
    const CrdSeatPhrase holding = {_("Your range: %s"), _("Opponent’s range: %s"), "%s: %s"};
    append_part(words,
                crd_seat_phrase(scenario, seat, player->folded ? folding() : holding, range).text);
}

char *crd_scenario_in_words(const CrdScenario *scenario, const char *subject)
{
    GString *words = g_string_new(subject);
    if (scenario->deck == CRD_DECK_SHORT)
        append_part(words, _("Short deck"));
    const CrdSeatPhrase holding = {_("You hold %s"), _("The opponent holds %s"), _("%s holds %s")};
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        const CrdPlayer *player = &scenario->players[seat];
        g_autofree char *cards = crd_write_card_symbols(player->cards);
        if (*cards)
            append_part(
                words,
                crd_seat_phrase(scenario, seat, player->folded ? folding() : holding, cards).text);
    }
    g_autofree char *board = crd_write_board_symbols(&scenario->board);
    if (*board)
        append_part(words, crd_figure(_("On the board: %s"), board).text);
    g_autofree char *dead = crd_write_card_symbols(scenario->dead);
    if (*dead)
        append_part(words, crd_figure(_("Dead: %s"), dead).text);
    return g_string_free(words, FALSE);
}

char *crd_player_in_words(const CrdScenario *scenario, CrdSeat seat, const char *subject)
{
    GString *words = g_string_new(NULL);
    g_autofree char *known = crd_scenario_in_words(scenario, subject);
    crd_append_range_words(g_string_append(words, known), scenario, seat);
    const CrdSeatSet others = seats_with_ranges(scenario) & ~(1U << seat);
    const CrdSeatPhrase left_out = {_("Your range is not counted here"),
                                    _("The opponent’s range is not counted here"),
                                    _("%s’s range is not counted here")};
    if (crd_count_bits(others) == 1)
        append_part(words, crd_seat_phrase(scenario, crd_lowest_bit(others), left_out, NULL).text);
    else if (others)
        append_part(words, _("The other seats’ ranges are not counted here"));
    return g_string_free(words, FALSE);
}

static void append_any_two_cards(GString *words, const CrdScenario *scenario, CrdSeatSet seats)
{
    const int n_seats = crd_count_bits(seats);
    if (n_seats > MOST_SEATS_LISTED) {
        append_part(words, crd_figure(ngettext("%d seat holds any two cards",
                                               "%d seats hold any two cards", n_seats),
                                      n_seats)
                               .text);
    } else if (n_seats > 1) {
        g_autofree char *list = crd_seats_in_words(scenario, seats);
        g_string_append(words, " · ");
        /* TRANSLATORS: %s lists two or three players. */
        g_string_append_printf(words, _("%s hold any two cards"), list);
    } else if (n_seats == 1) {
        const CrdSeatPhrase phrase = {_("You hold any two cards"),
                                      _("The opponent holds any two cards"),
                                      _("%s holds any two cards")};
        append_part(words, crd_seat_phrase(scenario, crd_lowest_bit(seats), phrase, NULL).text);
    }
}

/* The seats that folded with neither cards nor a range. */
static CrdSeatSet folded_unseen(const CrdScenario *scenario)
{
    CrdSeatSet seats = 0;
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        const CrdPlayer *player = &scenario->players[seat];
        seats |= (player->folded && !player->cards && !player->range) << seat;
    }
    return seats;
}

char *crd_table_in_words(const CrdScenario *scenario, CrdSeatSet named, const char *subject)
{
    g_autofree char *known = crd_scenario_in_words(scenario, subject);
    GString *words = g_string_new(known);
    const CrdSeatSet blank = named & ~crd_scenario_seats_taking_part(scenario);
    const bool is_heads_up = scenario->n_seats == CRD_MIN_SEATS;
    const CrdSeatSet unseen = folded_unseen(scenario);
    const int n_unseen = crd_count_bits(unseen);
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        if (n_unseen == 1 || !crd_seats_have(unseen, seat))
            crd_append_range_words(words, scenario, seat);
        if (is_heads_up)
            append_any_two_cards(words, scenario, blank & 1U << seat);
    }
    if (!is_heads_up)
        append_any_two_cards(words, scenario, blank);
    if (n_unseen > MOST_SEATS_LISTED) {
        g_string_append_printf(
            g_string_append(words, " · "),
            ngettext("%d seat folded any two cards", "%d seats folded any two cards", n_unseen),
            n_unseen);
    } else if (n_unseen > 1) {
        g_autofree char *list = crd_seats_in_words(scenario, unseen);
        /* TRANSLATORS: %s lists two or three players. */
        g_string_append_printf(g_string_append(words, " · "), _("%s folded any two cards"), list);
    }
    return g_string_free(words, FALSE);
}

char *crd_capitalised(const char *text)
{
    GString *result = g_string_new(NULL);
    if (*text) {
        g_string_append_unichar(result, g_unichar_totitle(g_utf8_get_char(text)));
        g_string_append(result, g_utf8_next_char(text));
    }
    return g_string_free(result, FALSE);
}
