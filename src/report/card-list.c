#include "report/card-list.h"

#include "count/boards/board-list.h"
#include "notation/card-text.h"
#include "pages/boards/boards-charts.h"
#include "report/hands-table.h"
#include "words/filter-words.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

enum { BOARDS_IN_PAGE = 48, COMBOS_IN_PAGE = 78 };

static CrdTable *tabulate(const CrdReport *report, const CrdChart *chart)
{
    CrdTable *table = crd_table_new();
    crd_table_add_column(table, chart->by, CRD_COLUMN_KEY);
    crd_table_add_column(table, "live", CRD_COLUMN_COUNT);
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        crd_table_add_text(table, crd_chart_mark(chart, i)->key);
        crd_table_add_count(table, crd_chart_mark(chart, i)->value);
    }
    return table;
}

/* Also brings the view's place in the list within it. */
static CrdChart *add_chart(CrdReport *report, const char *title, const char *by)
{
    const CrdListing *listing = &report->listing;
    const int first = CLAMP(report->view.first_listed, 0, MAX(0, listing->total - 1)) /
                      listing->page_size * listing->page_size;
    report->view.first_listed = first;

    CrdChart *chart = crd_chart_new(CRD_CHART_CARDS, CRD_CHART_KIND_CARDS, title);
    chart->by = by;
    chart->tabulate = tabulate;
    chart->empty = _("There are none.");
    if (listing->total > listing->page_size)
        chart->note =
            crd_chart_print(chart, _("%s to %s of %s"), crd_format_count(first + 1).text,
                            crd_format_count(MIN(first + listing->page_size, listing->total)).text,
                            crd_format_count(listing->total).text);
    crd_report_add_chart(report, chart, (CrdPlace){.width = 1});
    return chart;
}

static void add_cards(CrdChart *chart, CrdCardSet cards, bool live)
{
    g_autofree char *key = crd_write_cards(cards);
    g_autofree char *symbols = crd_write_card_symbols(cards);
    CrdMark *mark = crd_chart_add_mark(chart, key);
    mark->cards = cards;
    mark->value = live;
    mark->description =
        crd_chart_print(chart, live ? "%s" : _("%s\nBlocked by a known card"), symbols);
}

void crd_list_selected_boards(CrdReport *report)
{
    CrdCell cell = {0};
    const bool has_cell = crd_mark_cell(&report->view.selected, &cell);
    const CrdTally tally = crd_board_counts_in(report->boards, &cell);

    /* A bar that the filter empties still has its grey boards to show. */
    CrdScenario scenario = report->scenario;
    const bool unfiltered = has_cell && tally.matching == 0 && scenario.filter;
    if (unfiltered)
        scenario.filter = NULL;
    const int total = (int)(unfiltered ? tally.all : tally.matching);
    report->listing = (CrdListing){_("Show Boards"), 0, total, BOARDS_IN_PAGE};
    /* The ends of the list are freaks such as four aces, so the example comes from inside. */
    crd_list_boards(&scenario, &cell, total * 3 / 8, &report->listing.example, 1);
    if (!crd_report_lists_cards(report))
        return;

    g_autofree char *words = crd_cell_in_words(&cell);
    const char *matching = scenario.filter ? _("Matching boards with %s") : _("Boards with %s");
    g_autofree char *title =
        has_cell ? g_strdup_printf(unfiltered ? _("Boards with %s, none of which match the filter")
                                              : matching,
                                   words)
                 : g_strdup(_("The boards"));
    CrdChart *chart = add_chart(report, title, "board");
    CrdCardSet boards[BOARDS_IN_PAGE];
    const int length =
        crd_list_boards(&scenario, &cell, report->view.first_listed, boards, BOARDS_IN_PAGE);
    for (int i = 0; i < length; i++)
        add_cards(chart, boards[i], true);
}

static void list_combos(CrdReport *report, const CrdCombo *combos, int total, const char *title)
{
    report->listing = (CrdListing){_("Show Combos"), 0, total, COMBOS_IN_PAGE};
    if (!crd_report_lists_cards(report))
        return;

    CrdChart *chart = add_chart(report, title, "combo");
    const int first = report->view.first_listed;
    for (int i = first; i < MIN(total, first + COMBOS_IN_PAGE); i++)
        add_cards(chart, crd_combo_cards(combos[i]),
                  report->live_hands->by_combo[combos[i]].live > 0);
    if (report->live_hands->total.live < report->live_hands->total.combos)
        crd_chart_add_legend(chart, CRD_SWATCH_NONE, CRD_TONE_NEUTRAL,
                             _("A faded, struck combo is blocked by a known card."));
}

bool crd_list_selected_combos(CrdReport *report)
{
    CrdHolding holding;
    if (!crd_mark_holding(&report->view.selected, &holding))
        return false;
    g_autofree char *title = g_strdup_printf(_("The combos: %s"), crd_holding_label(&holding).text);
    CrdCombo combos[CRD_N_COMBOS];
    list_combos(report, combos, crd_holding_combos(&holding, report->scenario.deck, combos), title);
    return true;
}

void crd_list_all_combos(CrdReport *report)
{
    CrdCombo combos[CRD_N_COMBOS];
    list_combos(report, combos, crd_holding_combos(NULL, report->scenario.deck, combos),
                _("The combos"));
}

void crd_list_hit_combos(CrdReport *report, CrdHitSet set)
{
    double making[CRD_N_COMBOS];
    crd_hits_sum_by_combo(set.counts, set.bars, making);
    CrdCombo combos[CRD_N_COMBOS];
    const int n_combos = crd_holding_combos(NULL, report->scenario.deck, combos);
    int length = 0;
    for (int i = 0; i < n_combos; i++) {
        if (making[combos[i]] > 0)
            combos[length++] = combos[i];
    }
    g_autofree char *name = crd_hit_bars_in_words(set.bars, report->scenario.deck);
    g_autofree char *title = g_strdup_printf(_("The combos: %s"), name);
    list_combos(report, combos, length, title);
}
