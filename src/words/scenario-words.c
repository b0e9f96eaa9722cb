#include "words/scenario-words.h"

#include "notation/card-text.h"
#include "words/filter-words.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

enum { LONGEST_QUOTED_RANGE = 32 };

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

const char *crd_street_noun(CrdStreet street, double count)
{
    const gulong form = crd_plural(count);
    /* TRANSLATORS: these follow a count: “[22,100] flops”. */
    if (street == CRD_FLOP)
        return ngettext("flop", "flops", form);
    return street == CRD_TURN ? ngettext("turn board", "turn boards", form)
                              : ngettext("river board", "river boards", form);
}

CrdFigure crd_street_count(CrdStreet street, double count)
{
    return crd_figure("%s %s", crd_format_number(count).text, crd_street_noun(street, count));
}

char *crd_boards_in_words(const CrdScenario *scenario)
{
    if (!scenario->filter)
        return g_strdup(_(streets[scenario->street].all));
    g_autofree char *words =
        crd_filter_in_words(scenario->filter, scenario->deck, scenario->street);
    return g_strdup_printf(_(streets[scenario->street].filtered), words);
}

const char *crd_whose_hands(CrdSeat seat)
{
    return seat == CRD_YOU ? _("Your starting hands") : _("The opponent’s starting hands");
}

static double weight_of(const CrdRange *range)
{
    double weight = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        weight += range->weights[combo];
    return weight;
}

static char *range_size_in_words(const CrdScenario *scenario, CrdSeat seat)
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

void crd_append_range_words(GString *words, const CrdScenario *scenario, CrdSeat seat)
{
    const CrdPlayer *player = &scenario->players[seat];
    if (!player->range || crd_player_has_both_cards(player))
        return;
    g_autofree char *brief = range_size_in_words(scenario, seat);
    const bool is_short = g_utf8_strlen(player->range->text, -1) <= LONGEST_QUOTED_RANGE;
    g_autofree char *quoted = is_short ? crd_printable(player->range->text) : NULL;
    g_string_append(words, " · ");
    g_string_append_printf(words, seat == CRD_YOU ? _("Your range: %s") : _("Opponent’s range: %s"),
                           quoted ? quoted : brief);
}

char *crd_scenario_in_words(const CrdScenario *scenario, const char *subject)
{
    static const char *const roles[CRD_N_ROLES] = {
        N_("You hold %s"), [CRD_ROLE_BOARD] = N_("On the board: %s"), N_("Dead: %s")};
    GString *words = g_string_new(subject);
    if (scenario->deck == CRD_DECK_SHORT)
        g_string_append_printf(words, " · %s", _("Short deck"));
    for (int role = 0; role < CRD_N_ROLES; role++) {
        g_autofree char *cards = crd_write_card_symbols(crd_scenario_cards(scenario, role));
        if (*cards) {
            g_string_append(words, " · ");
            g_string_append_printf(words, _(roles[role]), cards);
        }
    }
    return g_string_free(words, FALSE);
}

char *crd_player_in_words(const CrdScenario *scenario, CrdSeat seat, const char *subject)
{
    g_autofree char *known = crd_scenario_in_words(scenario, subject);
    GString *words = g_string_new(known);
    crd_append_range_words(words, scenario, seat);
    bool others_have_ranges = false;
    for (CrdSeat other = 0; (int)other < scenario->n_seats; other++) {
        const CrdPlayer *player = &scenario->players[other];
        others_have_ranges |= other != seat && player->range && !crd_player_has_both_cards(player);
    }
    if (others_have_ranges)
        g_string_append_printf(words, " · %s",
                               seat == CRD_YOU ? _("The opponent’s range is not counted here")
                                               : _("Your range is not counted here"));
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
