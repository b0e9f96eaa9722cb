#include "teach/named-counts.h"

#include "core/narrowing.h"
#include "core/straights.h"
#include "count/deals/deal-count.h"
#include "notation/filter-text.h"
#include "notation/range-reader.h"
#include "notation/text.h"
#include "report/hands-table.h"
#include "teach/mark-counts.h"
#include "teach/table-counts.h"

#include <glib/gi18n.h>

/* The last four follow CrdShowdownFigure. */
typedef enum {
    BOARDS,
    DEALS,
    COMBOS,
    LIVE,
    HELD,
    TYPES,
    RANK_SETS,
    ASK,
    PART,
    WHOLE,
    EQUITY,
    WINS,
    TIES,
    SHOWDOWNS,
    N_COUNTS
} Count;

static const char *const names[N_COUNTS + 1] = {"boards", "deals",    "combos", "live",     "held",
                                                "types",  "ranksets", "ask",    "part",     "whole",
                                                "equity", "wins",     "ties",   "showdowns"};

static void keep_count(CrdMemo *memo, CrdMemoKey key, double count)
{
    crd_memo_keep(memo, key, g_memdup2(&count, sizeof count), g_free);
}

/* A share is mostly asked of all boards or deals, so each count keeps that whole too. */
static bool count_boards(Count which, const char *filter, const CrdCountSetting *setting,
                         double *count, GError **error)
{
    g_autofree char *call = g_strdup_printf("%s(%s)", names[which], filter);
    g_autofree char *whole = g_strdup_printf("%s()", names[which]);
    const CrdMemoKey key = {.name = call, .scenario = setting->scenario};
    const double *kept = crd_memo_find(setting->memo, key);
    if (kept) {
        *count = *kept;
        return true;
    }

    g_auto(CrdScenario) scenario = crd_scenario_copy(setting->scenario);
    if (!crd_read_filter(filter, &scenario, error))
        return false;
    if (crd_job_stopped(setting->job))
        return crd_fail_stopped(error);
    g_autoptr(CrdBoardCounts) counts = which == DEALS ? crd_count_deals(&scenario, setting->job)
                                                      : crd_count_boards(&scenario, setting->job);
    if (!counts)
        return crd_fail_stopped(error);
    *count = counts->total.matching;
    keep_count(setting->memo, key, *count);
    keep_count(setting->memo, (CrdMemoKey){.name = whole, .scenario = setting->scenario},
               counts->total.all);
    return true;
}

/* A kind, a range, or nothing for all hands. */
static bool read_hands(const char *text, CrdDeck deck, CrdRange *hands, GError **error)
{
    CrdHolding kind = {CRD_BY_KIND, 0};
    while (kind.index < CRD_N_KINDS && g_ascii_strcasecmp(text, crd_holding_name(&kind).text) != 0)
        kind.index++;
    if (*text && kind.index == CRD_N_KINDS) {
        g_autoptr(CrdWrittenRange) range = crd_read_stored_range(text, deck, NULL, error);
        if (range)
            *hands = range->range;
        return range != NULL;
    }
    CrdCombo combos[CRD_N_COMBOS];
    const int n_combos = crd_holding_combos(*text ? &kind : NULL, deck, combos);
    for (int i = 0; i < n_combos; i++)
        hands->weights[combos[i]] = 1;
    return true;
}

static bool count_hands(Count which, const char *text, const CrdCountSetting *setting,
                        double *count, GError **error)
{
    CrdRange hands = {0};
    if (!read_hands(text, setting->scenario->deck, &hands, error))
        return false;
    if (crd_job_stopped(setting->job))
        return crd_fail_stopped(error);
    g_autoptr(CrdHandCounts) counts = crd_count_live_hands(setting->scenario, setting->player);
    for (int type = 0; type < CRD_N_TYPES; type++) {
        const CrdTypeCombos combos = crd_type_combos(type);
        double sum = 0;
        for (int i = 0; i < combos.length; i++) {
            const CrdHandTally *tally = &counts->by_combo[combos.combos[i]];
            const double figures[N_COUNTS] = {[COMBOS] = tally->combos,
                                              [LIVE] = tally->live,
                                              [HELD] = tally->in_range,
                                              [TYPES] = tally->combos};
            sum += hands.weights[combos.combos[i]] * figures[which];
        }
        *count += which == TYPES ? sum > 0 : sum;
    }
    return true;
}

static bool count_rank_sets(const char *argument, CrdDeck deck, double *count, GError **error)
{
    enum { SIZE, STRAIGHT, RUN, N_NUMBERS };
    guint64 wanted[N_NUMBERS] = {0};
    g_auto(GStrv) parts = g_strsplit(argument, ",", N_NUMBERS);
    bool valid = g_strv_length(parts) > STRAIGHT;
    for (int i = 0; valid && parts[i]; i++)
        valid = g_ascii_string_to_unsigned(g_strstrip(parts[i]), 10, 1, CRD_BOARD_CARDS, &wanted[i],
                                           NULL);
    if (!valid)
        return crd_fail(error, _("ranksets takes two or three numbers from 1 to 5: how many ranks, "
                                 "the most in a straight, and the longest run"));

    const CrdRankSet all = crd_deck_ranks(deck);
    for (CrdRankSet ranks = all; ranks; ranks = (ranks - 1) & all)
        *count += crd_count_bits(ranks) == (int)wanted[SIZE] &&
                  crd_ranks_in_straight(ranks, deck) == (int)wanted[STRAIGHT] &&
                  (!wanted[RUN] || crd_longest_run(ranks, deck) == (int)wanted[RUN]);
    return true;
}

static bool count_small(Count which, const char *argument, const CrdCountSetting *setting,
                        double *count, GError **error)
{
    if (which == BOARDS || which == DEALS)
        return count_boards(which, argument, setting, count, error);
    if (which == RANK_SETS)
        return count_rank_sets(argument, setting->scenario->deck, count, error);
    return count_hands(which, argument, setting, count, error);
}

bool crd_named_count(const char *name, const char *argument, const CrdCountSetting *setting,
                     mpq_t value, GError **error)
{
    unsigned which = 0;
    if (!crd_text_choose(name, names, &which, error))
        return false;
    g_auto(CrdScenario) in_play = crd_scenario_narrowed(setting->scenario);
    const CrdCountSetting counted = {&in_play, setting->player, setting->memo, setting->job,
                                     setting->view};
    if (which >= EQUITY)
        return crd_count_at_showdown(which - EQUITY, argument, &counted, value, error);
    if (which == PART || which == WHOLE)
        return crd_count_mark(which == PART ? CRD_SHARE_PART : CRD_SHARE_WHOLE, argument, setting,
                              value, error);
    if (which == ASK)
        return crd_count_asked(argument, &counted, value, error);
    if (which == DEALS && in_play.n_seats > CRD_MIN_SEATS)
        return crd_count_table_deals(argument, &counted, value, error);
    double count = 0;
    if (!count_small(which, argument, &counted, &count, error))
        return false;
    mpq_set_d(value, count);
    return true;
}
