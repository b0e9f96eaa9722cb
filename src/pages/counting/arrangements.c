/* Every arrangement, grouped by combination; or the first few, when there are too many. */
#include "notation/card-text.h"
#include "pages/counting/counting-charts.h"

#include <glib/gi18n.h>
#include <string.h>

enum { MOST_LISTED = 120, MOST_LISTED_ALONE = 720, SAMPLE = 24, SAMPLE_ALONE = 120 };
enum { LARGEST_DIGIT = 9, MOST_WRITTEN = CRD_LONGEST_RUN, WRITTEN_FIRST = 2, WRITTEN_LAST = 5 };

/* A place in the list, which runs through the combinations and through the orders of each. */
typedef struct {
    CrdChoice choice;
    int combination[CRD_MOST_THINGS];
    int order[CRD_MOST_THINGS];
    int group;
    int index; /* within the group */
} Cursor;

static Cursor first_arrangement(CrdChoice choice)
{
    Cursor cursor = {.choice = choice};
    for (int i = 0; i < choice.k; i++)
        cursor.combination[i] = cursor.order[i] = i;
    return cursor;
}

/* Stays put after the last. */
static void advance(Cursor *cursor)
{
    const int k = cursor->choice.k;
    if (crd_next_order(cursor->order, k)) {
        cursor->index++;
        return;
    }
    int moved = k - 1;
    while (moved >= 0 && cursor->combination[moved] == cursor->choice.n - k + moved)
        moved--;
    if (moved < 0)
        return;
    const int first = cursor->combination[moved] + 1;
    for (int i = moved; i < k; i++)
        cursor->combination[i] = first + i - moved;
    memcpy(cursor->order, cursor->combination, k * sizeof *cursor->order);
    cursor->group++;
    cursor->index = 0;
}

static bool is_of_cards(CrdChoice choice)
{
    return choice.k <= MOST_WRITTEN &&
           (choice.n == CRD_N_CARDS || choice.n == crd_count_bits(crd_deck_cards(CRD_DECK_SHORT)));
}

/* Neighbours differ in rank and in suit, so that a change of order is easy to see. */
static CrdCard card_for(int thing, CrdChoice choice)
{
    const int n_ranks = choice.n / CRD_N_SUITS;
    return crd_card(CRD_ACE - thing % n_ranks, (thing % n_ranks + thing / n_ranks) % CRD_N_SUITS);
}

/* A set has commas. It and WRITE_ENDS leave out the middle of a long run. */
typedef enum { WRITE_ALL, WRITE_ENDS, WRITE_SET } Writing;

static char *write_things(const int *things, CrdChoice choice, Writing writing)
{
    GString *text = g_string_new(choice.k == 0 ? "∅" : "");
    const bool digits = choice.n <= LARGEST_DIGIT;
    const char *gap = digits ? "" : " ";
    const char *joint = writing == WRITE_SET ? ", " : gap;
    for (int i = 0; i < choice.k; i++) {
        if (writing != WRITE_ALL && !digits && choice.k > MOST_WRITTEN && i == WRITTEN_FIRST) {
            g_string_append_printf(text, "%s…", joint);
            i = choice.k - WRITTEN_LAST;
        }
        g_autofree char *thing =
            is_of_cards(choice) ? crd_write_card_symbols(crd_card_bit(card_for(things[i], choice)))
                                : g_strdup_printf("%d", things[i] + 1);
        g_string_append_printf(text, "%s%s", i > 0 ? joint : "", thing);
    }
    return g_string_free(text, FALSE);
}

static CrdTable *tabulate(const CrdReport *report, const CrdChart *chart)
{
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "combination", "arrangement");
    Cursor cursor = first_arrangement(*crd_counting_options(&report->view));
    for (int i = 0; i < crd_chart_n_marks(chart); i++, advance(&cursor)) {
        g_autofree char *combination = write_things(cursor.combination, cursor.choice, WRITE_ALL);
        g_autofree char *order = write_things(cursor.order, cursor.choice, WRITE_ALL);
        crd_table_add_text(table, combination);
        crd_table_add_text(table, order);
    }
    return table;
}

static void add_arrangement(CrdChart *chart, const Cursor *cursor, const char *n_orders)
{
    const CrdChoice choice = cursor->choice;
    g_autofree char *order = write_things(cursor->order, choice, WRITE_ENDS);
    if (cursor->index == 0) {
        g_autofree char *set = write_things(cursor->combination, choice, WRITE_SET);
        crd_chart_add_title(chart, chart->panel_titles,
                            crd_chart_print(chart, "{%s}", choice.k > 0 ? set : " "));
    }
    g_autofree char *key = choice.n <= LARGEST_DIGIT
                               ? g_strdup(order)
                               : g_strdup_printf("order-%d", crd_chart_n_marks(chart) + 1);
    CrdMark *mark = crd_chart_add_mark(chart, key);
    mark->label = crd_chart_keep(chart, order);
    crd_mark_add_detail(mark, NULL,
                        crd_text_datum(crd_chart_print(
                            chart, _("Order %d of %s of the combination %s"), cursor->index + 1,
                            n_orders, (const char *)chart->panel_titles->pdata[cursor->group])));
    mark->panel = cursor->group;
    mark->column = cursor->index;
    mark->chosen = choice.ordered;
    chart->n_columns = MAX(chart->n_columns, cursor->index + 1);
    mark->run.length = is_of_cards(choice) ? choice.k : 0;
    for (int i = 0; i < mark->run.length; i++)
        mark->run.cards[i] = card_for(cursor->order[i], choice);
}

static const char *note_for(CrdChart *chart, CrdShare groups, CrdShare orders, bool complete)
{
    if (complete)
        return crd_chart_print(chart, "%s × %s = %s", crd_format_quantity(groups).text,
                               crd_format_quantity(orders).text,
                               crd_format_number(crd_chart_n_marks(chart)).text);
    if (chart->panel_titles->len > 1)
        return crd_chart_print(chart,
                               ngettext("%u of %s combination", "%u of %s combinations",
                                        crd_plural(groups.part.value)),
                               chart->panel_titles->len, crd_format_quantity(groups).text);
    return crd_chart_print(
        chart, ngettext("%d of its %s order", "%d of its %s orders", crd_plural(orders.part.value)),
        crd_chart_n_marks(chart), crd_format_quantity(orders).text);
}

CrdChart *crd_arrangements_chart_new(const CrdReport *report)
{
    const CrdChoice choice = *crd_counting_options(&report->view);
    const bool alone = crd_report_shows_alone(report, CRD_CHART_ARRANGEMENTS);
    g_autoptr(GStringChunk) store = g_string_chunk_new(256);
    const CrdShare groups =
        crd_share_of_one(crd_quantity_count(CRD_QUANTITY_COMBINATIONS, choice, store));
    const CrdShare orders =
        crd_share_of_one(crd_quantity_count(CRD_QUANTITY_ORDERS, choice, store));
    const double total = groups.part.value * orders.part.value;
    const bool complete = total <= (alone ? MOST_LISTED_ALONE : MOST_LISTED);
    const int sample = alone ? SAMPLE_ALONE : SAMPLE;
    const char *sample_title =
        orders.part.value < sample ? _("The first arrangements") : _("One combination");

    CrdChart *chart = crd_chart_new(CRD_CHART_ARRANGEMENTS, CRD_CHART_KIND_GROUPS,
                                    complete ? _("Every arrangement") : sample_title);
    chart->tabulate = tabulate;
    crd_chart_add_words(chart, _("A combination stands in braces, with its orders."));
    const CrdFigure n_orders = crd_format_quantity(orders);
    Cursor cursor = first_arrangement(choice);
    for (int i = 0; i < (complete ? (int)total : sample); i++, advance(&cursor))
        add_arrangement(chart, &cursor, n_orders.text);
    if (!report->view.concealment.on)
        chart->note = note_for(chart, groups, orders, complete);
    return chart;
}
