#include "pages/equity/equity-options.h"

#include "notation/json-reading.h"
#include "notation/text.h"
#include "question/dimension-list.h"

#include <glib/gi18n.h>
#include <math.h>

const char *const crd_equity_view_names[] = {"hand", "board", "flop", NULL};
const char *const crd_flop_column_names[] = {
    "flop",       "equity",     "flops",       "top_pair_1", "top_pair_2",
    "top_pair_3", "top_pair_4", "top_pair_5",  "top_pair_6", "top_pair_7",
    "top_pair_8", "top_pair_9", "top_pair_10", NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(crd_flop_column_names) == CRD_N_FLOP_COLUMNS + 1);

enum { MOST_FLOPS = 22100, BAND_UNITS_IN_PERCENT = CRD_BAND_UNIT / 100 };

static const CrdEquityOptions defaults = {
    .dimensions =
        1U << CRD_DIM_PAIRING | 1U << CRD_DIM_SUIT | 1U << CRD_DIM_STRAIGHT | 1U << CRD_DIM_HIGH,
    .flops = {CRD_FLOP_COLUMN_EQUITY, .band = {0, CRD_BAND_UNIT}}};

static void reset(CrdView *view)
{
    *crd_equity_edit(view) = defaults;
}

static bool options_equal(const CrdEquityOptions *a, const CrdEquityOptions *b)
{
    return a->view == b->view && a->dimensions == b->dimensions && a->flops.sort == b->flops.sort &&
           a->flops.rising == b->flops.rising && a->flops.band.low == b->flops.band.low &&
           a->flops.band.high == b->flops.band.high && a->flops.page == b->flops.page;
}

static bool equal(const CrdView *one, const CrdView *other)
{
    return options_equal(crd_equity_options(one), crd_equity_options(other));
}

static void write_options(const CrdView *view, JsonObject *object)
{
    const CrdEquityOptions *options = crd_equity_options(view);
    if (options_equal(options, &defaults))
        return;
    const CrdDimensionList list = crd_dimension_list_of(options->dimensions);
    g_autofree char *dimensions = crd_write_dimension_list(&list);
    const CrdFlopListing *flops = &options->flops;
    JsonObject *own = crd_json_add_object(object, "equity");
    json_object_set_string_member(own, "by", crd_equity_view_names[options->view]);
    json_object_set_string_member(own, "dimensions", dimensions);
    json_object_set_string_member(own, "sort", crd_flop_column_names[flops->sort]);
    json_object_set_boolean_member(own, "rising", flops->rising);
    json_object_set_double_member(own, "from", (double)flops->band.low / BAND_UNITS_IN_PERCENT);
    json_object_set_double_member(own, "to", (double)flops->band.high / BAND_UNITS_IN_PERCENT);
    json_object_set_int_member(own, "page", flops->page + 1);
}

static bool read_choice(JsonObject *object, const char *member, const char *const *names,
                        unsigned *choice, GError **error)
{
    const char *text = NULL;
    if (!crd_json_get_string(object, member, &text, error))
        return false;
    return !text || crd_text_choose(text, names, choice, error) ||
           crd_json_fail_in(member, NULL, error);
}

static bool read_dimensions(JsonObject *object, CrdDimensionSet *dimensions, GError **error)
{
    const char *text = NULL;
    if (!crd_json_get_string(object, "dimensions", &text, error))
        return false;
    CrdDimensionList list = crd_dimension_list_of(*dimensions);
    if (text && !crd_read_dimension_list(text, &list, error))
        return crd_json_fail_in("dimensions", NULL, error);
    *dimensions = crd_dimension_list_set(&list);
    return true;
}

static bool read_band(JsonObject *object, CrdBand *band, GError **error)
{
    const CrdNumberBounds percents = {0, 100};
    double from = percents.least;
    double to = percents.most;
    if (!crd_json_get_number(object, "from", percents, &from, error) ||
        !crd_json_get_number(object, "to", percents, &to, error))
        return false;
    *band = (CrdBand){(int)lround(from * BAND_UNITS_IN_PERCENT),
                      (int)lround(to * BAND_UNITS_IN_PERCENT)};
    return band->low < band->high || crd_fail(error, _("“from” must be less than “to”"));
}

static bool read_equity(JsonObject *object, void *value, GError **error)
{
    CrdEquityOptions *options = value;
    int64_t page = 1;
    if (!crd_json_get_int(object, "page", (CrdBounds){1, MOST_FLOPS}, &page, error))
        return false;
    options->flops.page = (int)page - 1;
    return read_choice(object, "by", crd_equity_view_names, &options->view, error) &&
           read_dimensions(object, &options->dimensions, error) &&
           read_choice(object, "sort", crd_flop_column_names, &options->flops.sort, error) &&
           crd_json_get_bool(object, "rising", &options->flops.rising, error) &&
           read_band(object, &options->flops.band, error);
}

static bool read_options(JsonObject *object, CrdView *view, GError **error)
{
    static const char *const members[] = {"by",   "dimensions", "sort", "rising",
                                          "from", "to",         "page", NULL};
    return crd_json_read_part(object, "equity", members, read_equity, crd_equity_edit(view), error);
}

/* To undo the dealing of a flop is to go back to the table. Other steps leave the view alone. */
static void restore(CrdView *view, const CrdView *then)
{
    if (crd_equity_options(then)->n_dealt == crd_equity_options(view)->n_dealt)
        return;
    *crd_equity_edit(view) = *crd_equity_options(then);
    if (view->question.page == CRD_PAGE_EQUITY)
        view->layout = (CrdLayout){.working = view->layout.working};
}

static void rearrange(CrdView *view, const CrdView *then)
{
    crd_equity_edit(view)->flops = crd_equity_options(then)->flops;
}

const CrdOptionsInfo crd_equity_options_info = {
    .reset = reset,
    .equal = equal,
    .members = (const char *const[]){"equity", NULL},
    .write = write_options,
    .read = read_options,
    .restore = restore,
    .rearrange = rearrange,
};

static CrdDimensionSet dimension_of(CrdChartId chart)
{
    CrdDimension dimension;
    return crd_dimension_find(chart.text, &dimension) ? 1U << dimension : 0;
}

static CrdEquityView view_with(CrdChartId chart, CrdEquityView otherwise)
{
    static const char *const by_hand[] = {CRD_CHART_HEAT,
                                          CRD_CHART_SHOWDOWN,
                                          CRD_CHART_SEATS,
                                          CRD_CHART_NEXT_CARD,
                                          CRD_CHART_STREETS,
                                          CRD_CHART_CURVES,
                                          NULL};
    if (g_str_equal(chart.text, CRD_CHART_FLOPS) || g_str_equal(chart.text, CRD_CHART_FLOP_SPREAD))
        return CRD_EQUITY_BY_FLOP;
    if (dimension_of(chart))
        return CRD_EQUITY_BY_BOARD;
    return g_strv_contains(by_hand, chart.text) ? CRD_EQUITY_BY_HAND : otherwise;
}

CrdEquityView crd_equity_view_shown(const CrdView *view)
{
    return view_with(view->layout.solo,
                     view_with(view->layout.selected.chart, crd_equity_options(view)->view));
}

CrdDimensionSet crd_equity_dimensions_shown(const CrdView *view)
{
    return crd_equity_options(view)->dimensions | dimension_of(view->layout.solo) |
           dimension_of(view->layout.selected.chart);
}

/* A bar beside the band widens it, one within it lets go of it, and any other takes its place. */
static CrdBand band_after_press(CrdBand band, CrdBand bar)
{
    if (crd_band_is_whole(band) || bar.high < band.low || bar.low > band.high)
        return bar;
    if (bar.low >= band.low && bar.high <= band.high)
        return CRD_WHOLE_BAND;
    return (CrdBand){MIN(band.low, bar.low), MAX(band.high, bar.high)};
}

bool crd_equity_press(CrdView *view, const CrdScenario *scenario, const CrdMarkId *mark,
                      const CrdSubject *subject)
{
    CrdFlopListing *flops = &crd_equity_edit(view)->flops;
    if (subject->kind == CRD_SUBJECT_COLUMN) {
        flops->rising = (int)flops->sort == subject->column && !flops->rising;
        flops->sort = subject->column;
    } else if (subject->kind == CRD_SUBJECT_BAND) {
        flops->band = band_after_press(flops->band, subject->band);
    } else {
        return false;
    }
    flops->page = 0;
    return true;
}

void crd_equity_list_all_flops(CrdView *view)
{
    CrdFlopListing *flops = &crd_equity_edit(view)->flops;
    if (crd_equity_view_shown(view) != CRD_EQUITY_BY_FLOP || crd_band_is_whole(flops->band))
        return;
    flops->band = CRD_WHOLE_BAND;
    flops->page = 0;
}
