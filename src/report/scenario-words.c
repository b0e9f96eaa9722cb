#include "scenario-words.h"

#include "card-text.h"
#include "filter-words.h"
#include "numbers.h"

#include <glib/gi18n.h>

enum { LONGEST_QUOTED_RANGE = 32 };

typedef struct {
    const char *title;
    const char *boards;
    const char *all;
    const char *filtered;
} StreetWords;

static const StreetWords streets[CRD_RIVER + 1] = {
    [CRD_FLOP] = {N_("Flop"), N_("flops"), N_("All flops"),
                  /* TRANSLATORS: %s lists traits, such as “one pair and 3 of one suit”. They also
                   * stand alone, so write “Flops: %s” if “with” would change their form. */
                  N_("Flops with %s")},
    [CRD_TURN] = {N_("Turn"), N_("turn boards"), N_("All turn boards"), N_("Turn boards with %s")},
    [CRD_RIVER] = {N_("River"), N_("river boards"), N_("All river boards"),
                   N_("River boards with %s")},
};

const char *crd_street_title(CrdStreet street)
{
    return _(streets[street].title);
}

const char *crd_street_boards(CrdStreet street)
{
    return _(streets[street].boards);
}

CrdFigure crd_street_count(CrdStreet street, double count)
{
    const gulong form = crd_plural(count);
    const char *format = ngettext("%s river board", "%s river boards", form);
    if (street == CRD_FLOP)
        format = ngettext("%s flop", "%s flops", form);
    else if (street == CRD_TURN)
        format = ngettext("%s turn board", "%s turn boards", form);
    CrdFigure figure;
    g_snprintf(figure.text, sizeof figure.text, format, crd_format_count(count).text);
    return figure;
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

void crd_append_range_words(GString *words, const CrdScenario *scenario, CrdSeat seat)
{
    const CrdPlayer *player = &scenario->players[seat];
    if (!player->range || crd_player_has_both_cards(player))
        return;
    double size = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        size += player->range->range.weights[combo];
    g_autofree char *brief = g_strdup_printf(ngettext("%s combo", "%s combos", crd_plural(size)),
                                             crd_format_count(size).text);
    const bool is_short = g_utf8_strlen(player->range->text, -1) <= LONGEST_QUOTED_RANGE;
    g_autofree char *quoted = is_short ? crd_printable(player->range->text) : NULL;
    g_string_append(words, " · ");
    g_string_append_printf(words, seat == CRD_YOU ? _("Your range: %s") : _("Opponent’s range: %s"),
                           quoted ? quoted : brief);
}

char *crd_scenario_in_words(const CrdScenario *scenario, const char *subject)
{
    static const char *const roles[CRD_N_ROLES] = {N_("You hold %s"), N_("On the board: %s"),
                                                   N_("Dead: %s")};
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
    const CrdPlayer *other = &scenario->players[seat == CRD_YOU ? CRD_OPPONENT : CRD_YOU];
    if (other->range && !crd_player_has_both_cards(other))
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
