#include "pages/boards/boards-options.h"

#include "count/estimate/sampler.h"
#include "notation/json-reading.h"
#include "notation/text.h"
#include "question/dimension-list.h"

#include <glib/gi18n.h>

static void reset(CrdView *view)
{
    *crd_boards_edit(view) = (CrdBoardsOptions){
        .histograms = CRD_THREE_WAY, .three_way = true, .with_ranges = true, .sample.seed = 1};
}

static bool equal(const CrdView *one, const CrdView *other)
{
    const CrdBoardsOptions *a = crd_boards_options(one);
    const CrdBoardsOptions *b = crd_boards_options(other);
    return a->histograms == b->histograms && a->three_way == b->three_way &&
           a->with_ranges == b->with_ranges && a->sample.shown == b->sample.shown &&
           a->sample.seed == b->sample.seed && a->sample.size == b->sample.size &&
           a->sample.each == b->sample.each && a->sample.hides_exact == b->sample.hides_exact;
}

static void write_options(const CrdView *view, JsonObject *object)
{
    const CrdBoardsOptions *options = crd_boards_options(view);
    JsonArray *histograms = json_array_new();
    for (CrdDimensionSet rest = options->histograms; rest; rest &= rest - 1)
        json_array_add_string_element(histograms, crd_dimension_info(crd_lowest_bit(rest))->name);
    json_object_set_array_member(object, "histograms", histograms);
    json_object_set_boolean_member(object, "three_way", options->three_way);
    json_object_set_boolean_member(object, "with_ranges", options->with_ranges);
    JsonObject *sample = crd_json_add_object(object, "sample");
    json_object_set_boolean_member(sample, "shown", options->sample.shown);
    json_object_set_int_member(sample, "seed", options->sample.seed);
    json_object_set_int_member(sample, "size", options->sample.size);
    if (options->sample.each > 0)
        json_object_set_int_member(sample, "each", options->sample.each);
    if (options->sample.hides_exact)
        json_object_set_boolean_member(sample, "hide_exact", TRUE);
}

static bool read_histograms(JsonObject *object, CrdDimensionSet *histograms, GError **error)
{
    JsonArray *list = NULL;
    if (!crd_json_get_array(object, "histograms", &list, error))
        return false;
    if (!list)
        return true;

    *histograms = 0;
    for (guint i = 0; i < json_array_get_length(list); i++) {
        const char *name = crd_json_string(json_array_get_element(list, i), error);
        CrdDimension dimension;
        if (!name || !crd_read_dimension(name, &dimension, error))
            return crd_json_fail_in("histograms", NULL, error);
        *histograms |= 1U << dimension;
    }
    return true;
}

int64_t crd_sample_settled_size(const CrdSampleView *sample)
{
    return sample->each > 0 ? MIN(sample->size / sample->each, CRD_MOST_REPEATS) * sample->each
                            : MIN(sample->size, CRD_LARGEST_SAMPLE);
}

static bool read_sample(JsonObject *object, void *value, GError **error)
{
    CrdSampleView *sample = value;
    int64_t seed = sample->seed;
    int64_t each = sample->each;
    if (!crd_json_get_int(object, "seed", (CrdBounds){0, UINT32_MAX}, &seed, error) ||
        !crd_json_get_int(object, "each", (CrdBounds){0, CRD_LARGEST_REPEATED_SAMPLE}, &each,
                          error) ||
        !crd_json_get_int(object, "size", (CrdBounds){0, CRD_LARGEST_SAMPLE}, &sample->size, error))
        return false;
    sample->seed = (uint32_t)seed;
    sample->each = (int)each;
    if (sample->size != crd_sample_settled_size(sample))
        return crd_fail(error, _("size: it must be “each” times a number of samples, at most %d"),
                        CRD_MOST_REPEATS);
    return crd_json_get_bool(object, "shown", &sample->shown, error) &&
           crd_json_get_bool(object, "hide_exact", &sample->hides_exact, error);
}

static bool read_options(JsonObject *object, CrdView *view, GError **error)
{
    CrdBoardsOptions *options = crd_boards_edit(view);
    return read_histograms(object, &options->histograms, error) &&
           crd_json_get_bool(object, "three_way", &options->three_way, error) &&
           crd_json_get_bool(object, "with_ranges", &options->with_ranges, error) &&
           crd_json_read_part(
               object, "sample",
               (const char *const[]){"shown", "seed", "size", "each", "hide_exact", NULL},
               read_sample, &options->sample, error);
}

static void empty_sample(CrdView *view)
{
    crd_boards_edit(view)->sample.size = 0;
}

const CrdOptionsInfo crd_boards_options_info = {
    .reset = reset,
    .equal = equal,
    .members = (const char *const[]){"histograms", "three_way", "with_ranges", "sample", NULL},
    .write = write_options,
    .read = read_options,
    .rewind = empty_sample,
};

bool crd_view_shows_sample(const CrdView *view)
{
    return view->question.page == CRD_PAGE_BOARDS && crd_boards_options(view)->sample.shown &&
           !g_str_equal(view->layout.solo.text, CRD_CHART_CARDS) &&
           !g_str_equal(view->layout.solo.text, CRD_CHART_CHANGES);
}

bool crd_boards_read_sample(const char *text, const CrdScenario *scenario, CrdView *view,
                            GError **error)
{
    guint64 size = 0;
    if (!crd_read_whole_number(text, 0, CRD_LARGEST_SAMPLE, &size, error))
        return false;
    crd_boards_edit(view)->sample.shown = true;
    crd_boards_edit(view)->sample.size = (int64_t)size;
    crd_boards_edit(view)->sample.each = 0;
    return true;
}

bool crd_boards_read_repeat(const char *text, const CrdScenario *scenario, CrdView *view,
                            GError **error)
{
    CrdSampleView *sample = &crd_boards_edit(view)->sample;
    const int64_t each = sample->each > 0 ? sample->each : sample->size;
    if (!sample->shown || each < 1 || each > CRD_LARGEST_REPEATED_SAMPLE)
        return crd_fail(error, _("Give the size of each sample with --sample, from 1 to %d"),
                        CRD_LARGEST_REPEATED_SAMPLE);
    guint64 repeats = 0;
    if (!crd_read_whole_number(text, 1, CRD_MOST_REPEATS, &repeats, error))
        return false;
    sample->each = (int)each;
    sample->size = each * (int64_t)repeats;
    view->layout.solo = crd_chart_id(CRD_CHART_SPREAD);
    return true;
}

bool crd_boards_read_exact_shares(const char *text, const CrdScenario *scenario, CrdView *view,
                                  GError **error)
{
    unsigned hidden = 0;
    if (!crd_text_choose(text, (const char *const[]){"show", "hide", NULL}, &hidden, error))
        return false;
    crd_boards_edit(view)->sample.hides_exact = hidden;
    return true;
}

static bool draws_deals(const CrdScenario *scenario)
{
    return crd_scenario_has_ranges(scenario) || crd_scenario_folded_seats(scenario);
}

bool crd_boards_read_seed(const char *text, const CrdScenario *scenario, CrdView *view,
                          GError **error)
{
    CrdSampleView *sample = &crd_boards_edit(view)->sample;
    if (!sample->shown && !draws_deals(scenario))
        return crd_fail(error, _("Without ranges only a sample has a seed, so add --sample"));
    if (!crd_read_seed(text, &sample->seed, error))
        return false;
    view->question.precision.seed = sample->seed;
    return true;
}

bool crd_boards_check_command(const CrdCommand *command, GError **error)
{
    const bool samples = crd_view_shows_sample(command->view);
    if (samples && command->names_pinned)
        return crd_fail(
            error, "--compare: %s",
            _("A sample stands beside the exact shares, and not beside another scenario"));
    if (samples && !g_str_equal(command->view->layout.solo.text, CRD_CHART_GRID))
        return true;
    for (int i = 0; i < CRD_MOST_OWN_FLAGS; i++) {
        const bool seeds_estimate =
            crd_boards_page.flags[i].read == crd_boards_read_seed && draws_deals(command->scenario);
        if (command->own_values[i] && !seeds_estimate)
            return crd_fail(error, "--%s: %s", crd_boards_page.flags[i].name,
                            _("This chart does not show a sample"));
    }
    return true;
}
