#include "pages/ask/ask-deals.h"

#include "notation/card-text.h"
#include "notation/scenario-names.h"
#include "pages/ask/ask-words.h"
#include "report/deal-report.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

enum { MOST_LISTED = 10000 * CRD_DEALS_IN_PAGE, MOST_CARDS_BESIDE_HEADLINE = 9 };

/* Only an exact count with no weights is the number of deals. 0 if it is not known. */
static int count_listed(const CrdReport *report, const CrdDealShare *deals)
{
    return crd_ask_counts(report)->events->provenance.kind == CRD_COUNT_WHOLE
               ? (int)MIN(crd_ask_part(report, deals), MOST_LISTED)
               : 0;
}

static void find_in(CrdReport *report, const CrdEventQuestion *question,
                    const CrdEventCounts *events, CrdEventCell cell, CrdJob *job)
{
    CrdAskCounts *counts = report->counts;
    const bool lists = crd_report_lists_cards(report);
    if (!lists && crd_example_deal(question, cell, counts->deals)) {
        counts->list.length = 1;
        return;
    }
    const int room = lists ? CRD_DEALS_IN_PAGE : 1;
    counts->list =
        crd_list_deals(question, events, cell, counts->first_listed, counts->deals, room, job);
    /* An edit may have made the list shorter. */
    if (counts->list.length == 0 && counts->first_listed > 0) {
        counts->first_listed = 0;
        counts->list = crd_list_deals(question, events, cell, 0, counts->deals, room, job);
    }
}

/* They are no one cell of the page's question, so they are asked for as an event of their own. */
static void find_either(CrdReport *report, CrdMemo *memo, CrdJob *job)
{
    CrdScenario scenario = report->scenario;
    CrdTest *test = crd_test_copy(scenario.event->root);
    crd_ask_join(&test, CRD_TEST_ANY_OF, crd_test_copy(scenario.given->root));
    g_autoptr(CrdFilter) either = crd_ask_event_of(test, scenario.deck);
    scenario.event = NULL;
    scenario.given = either;
    const CrdEventQuestion question = {&scenario, *crd_ask_keys(report)};
    const CrdCounting counting = crd_report_counting(report, "either event", memo, job);
    g_autoptr(CrdEventCounts) events = crd_count_events(&question, &counting);
    if (events)
        find_in(report, &question, events, CRD_PASSING_DEALS, job);
}

void crd_ask_find_deals(CrdReport *report, const CrdDealShare *deals, CrdMemo *memo, CrdJob *job)
{
    CrdAskCounts *counts = report->counts;
    const CrdView *view = &report->view;
    const bool lists = crd_report_lists_cards(report);
    /* An example would show that a hidden figure is not 0. */
    if (crd_ask_part(report, deals) <= 0 ||
        (!lists && (view->layout.table_only || view->concealment.on)))
        return;
    if (lists)
        counts->first_listed = CLAMP(view->layout.first_listed, 0, MOST_LISTED - 1) /
                               CRD_DEALS_IN_PAGE * CRD_DEALS_IN_PAGE;
    const CrdEventQuestion question = {&report->scenario, *crd_ask_keys(report)};
    if (!deals->either)
        find_in(report, &question, counts->events, deals->cell, job);
    else if (lists)
        find_either(report, memo, job);
    else
        find_in(report, &question, counts->events, CRD_PASSING_DEALS, job);
}

/* Cards that lie together: a seat's hand, or those that take the board from one size to another. */
typedef struct {
    int seat; /* −1 for the board */
    int from;
    int to;
} Group;

typedef struct {
    int length;
    Group groups[CRD_MOST_CARD_GROUPS];
    int n_cards;
} Spread;

static void add_group(Spread *spread, Group group)
{
    spread->groups[spread->length++] = group;
    spread->n_cards += group.seat < 0 ? group.to - group.from : CRD_HOLE_CARDS;
}

/* A street that is known stands apart from the next even if the question does not name it. */
static Spread spread_of(const CrdReport *report, bool with_picked_hands)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdEventScope scope = crd_ask_counts(report)->events->scope;
    if (scenario->draw)
        return (Spread){1, {{-1, 0, (int)scenario->street}}, scenario->draw};
    Spread spread = {0};
    for (unsigned rest = scope.seats; rest; rest &= rest - 1) {
        const int seat = crd_lowest_bit(rest);
        if (with_picked_hands || !crd_player_has_both_cards(&scenario->players[seat]))
            add_group(&spread, (Group){.seat = seat});
    }
    int dealt = 0;
    for (int street = CRD_FLOP; scope.streets >> street; street++) {
        if ((scope.streets >> street & 1) || street <= crd_count_bits(scenario->board.cards)) {
            add_group(&spread, (Group){-1, dealt, street});
            dealt = street;
        }
    }
    return spread;
}

static CrdCardSet board_of(const CrdDeal *deal, const CrdScenario *scenario, int size)
{
    CrdCardSet known = 0;
    for (int slot = 0; slot < size && !deal->boards[size]; slot++)
        known |= crd_card_bit(scenario->board.order[slot]);
    return deal->boards[size] | known;
}

static CrdCardSet cards_of(const CrdDeal *deal, const CrdScenario *scenario, Group group)
{
    return group.seat >= 0
               ? deal->hands[group.seat]
               : board_of(deal, scenario, group.to) & ~board_of(deal, scenario, group.from);
}

static bool is_one_street(Group group)
{
    return group.to == CRD_FLOP || group.to == group.from + 1;
}

static CrdFigure title_of(const CrdScenario *scenario, Group group)
{
    if (group.seat >= 0)
        return crd_seat_title(scenario, group.seat);
    if (scenario->draw)
        return crd_figure("%s", C_("cards", "Drawn"));
    if (is_one_street(group))
        return crd_figure("%s", crd_street_title(group.to));
    return crd_figure("%s", group.from ? _("Turn, river") : _("Board"));
}

static const char *column_of(const CrdScenario *scenario, Group group)
{
    if (scenario->draw)
        return "cards";
    if (group.seat >= 0)
        return g_intern_string(crd_figure("seat%d", group.seat + 1).text);
    if (is_one_street(group))
        return crd_street_name(group.to);
    return group.from ? "turn_and_river" : "board";
}

static CrdTable *tabulate(const CrdReport *report, const CrdChart *chart)
{
    const Spread spread = spread_of(report, true);
    const CrdAskCounts *counts = crd_ask_counts(report);
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "deal");
    for (int i = 0; i < spread.length; i++)
        CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_TEXT,
                              column_of(&report->scenario, spread.groups[i]));
    for (int row = 0; row < crd_chart_n_marks(chart); row++) {
        crd_table_add_text(table, crd_chart_mark(chart, row)->key);
        for (int i = 0; i < spread.length; i++) {
            g_autofree char *cards =
                crd_write_cards(cards_of(&counts->deals[row], &report->scenario, spread.groups[i]));
            crd_table_add_text(table, cards);
        }
    }
    return table;
}

static CrdChart *chart_new(const CrdReport *report, const char *id, const char *title,
                           const Spread *spread)
{
    const CrdAskCounts *counts = crd_ask_counts(report);
    CrdChart *chart = crd_chart_new(id, CRD_CHART_KIND_DEALS, title);
    chart->tabulate = tabulate;
    chart->n_columns = spread->length;
    for (int i = 0; i < spread->length; i++)
        crd_chart_add_title(chart, chart->column_titles,
                            title_of(&report->scenario, spread->groups[i]).text);
    for (int row = 0; row < counts->list.length && spread->length > 0; row++) {
        CrdMark *mark =
            crd_chart_add_mark(chart, crd_figure("%d", counts->first_listed + row + 1).text);
        g_autoptr(GString) name = g_string_new(NULL);
        for (int i = 0; i < spread->length; i++) {
            mark->groups[i] = cards_of(&counts->deals[row], &report->scenario, spread->groups[i]);
            g_autofree char *cards = crd_write_card_symbols(mark->groups[i]);
            g_string_append_printf(name, "%s%s: %s", i > 0 ? " · " : "",
                                   (const char *)chart->column_titles->pdata[i], cards);
        }
        mark->name = crd_chart_keep(chart, name->str);
    }
    return chart;
}

static void add_list(CrdReport *report, const CrdDealShare *deals)
{
    const CrdAskCounts *counts = crd_ask_counts(report);
    const Spread spread = spread_of(report, true);
    g_autofree char *words = crd_ask_part_words(report, deals);
    g_autofree char *title =
        g_strdup_printf(*words ? _("Deals with %s") : "%s", *words ? words : _("The deals"));
    CrdChart *chart = chart_new(report, CRD_CHART_CARDS, title, &spread);
    chart->empty = crd_ask_is_estimate(report) ? _("None came up.") : _("There are none.");

    const int end = counts->first_listed + counts->list.length;
    const CrdFigure first = crd_format_number(counts->first_listed + 1);
    const CrdFigure last = crd_format_number(end);
    const bool is_counted = count_listed(report, deals) > 0 && !report->view.concealment.on;
    report->listing.first = counts->first_listed;
    report->listing.total =
        is_counted ? count_listed(report, deals) : MIN(end + counts->list.has_more, MOST_LISTED);
    if (counts->list.is_drawn)
        chart->remark = _("There are too many to go through, so these are drawn at random.");
    else if (is_counted)
        chart->note =
            crd_chart_print(chart, _("%s to %s of %s"), first.text, last.text,
                            crd_format_part(crd_ask_share(report, deals, chart->strings)).text);
    else if (counts->list.length > 0)
        chart->note = crd_chart_print(chart, _("%s to %s"), first.text, last.text);
    if (report->provenance.kind == CRD_COUNT_WEIGHTED && !chart->remark)
        chart->remark = _("Each deal is listed once, whatever it weighs.");
    crd_report_add_chart(report, chart, (CrdPlace){.width = 1});
}

/* Beside the headline, an example of other deals has to say so. */
static char *example_title(const CrdReport *report, const CrdDealShare *deals)
{
    enum { LONGEST_NAME = 18 };
    const CrdDealShare headline = crd_ask_headline_deals(report);
    g_autofree char *usual = crd_ask_part_words(report, &headline);
    g_autofree char *words = crd_ask_part_words(report, deals);
    if (g_str_equal(words, usual))
        return g_strdup(_("for example"));
    return *words && g_utf8_strlen(words, -1) <= LONGEST_NAME
               ? g_strdup_printf(_("%s, as in"), words)
               : g_strdup(_("selected, as in"));
}

void crd_ask_show_deals(CrdReport *report, const CrdDealShare *deals, CrdPlace place)
{
    const bool may_have_some = report->view.concealment.on || crd_ask_part(report, deals) > 0;
    report->listing =
        (CrdListing){_("Show Deals"), .total = may_have_some, .page_size = CRD_DEALS_IN_PAGE};
    if (crd_report_lists_cards(report)) {
        add_list(report, deals);
        return;
    }
    const Spread spread = spread_of(report, false);
    if (crd_ask_counts(report)->list.length == 0 || spread.length == 0)
        return;
    g_autofree char *title = example_title(report, deals);
    g_autofree char *capitalised = crd_capitalised(title);
    if (spread.n_cards <= MOST_CARDS_BESIDE_HEADLINE)
        report->example = chart_new(report, CRD_CHART_EXAMPLE, title, &spread);
    else
        crd_report_add_chart(report, chart_new(report, CRD_CHART_EXAMPLE, capitalised, &spread),
                             place);
}
