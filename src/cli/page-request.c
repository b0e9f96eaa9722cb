#include "cli/page-request.h"

#include "cli/output.h"
#include "config.h"
#include "report/working-chart.h"
#include "storage/scenario-file.h"

#include <glib/gi18n.h>

typedef struct {
    const char *name;
    char letter;
    const char *description;
    const char *argument;
} Flag;

static const Flag flags[CRD_N_FLAGS] = {
    [CRD_FLAG_BY] = {"by", 0, N_("What each row counts"), N_("KEYS")},
    [CRD_FLAG_CHART] = {"chart", 0, N_("One chart of the page, such as “grid”"), N_("NAME")},
    [CRD_FLAG_COMPARE] = {"compare", 0,
                          N_("Compare with the scenario in this file, or with “none”"), N_("FILE")},
    [CRD_FLAG_SELECT] = {"select", 0,
                         N_("The mark whose working or cards to show, such as “pairing/trips”"),
                         N_("CHART/KEY")},
    [CRD_FLAG_FORMAT] = {"format", 0, N_("How to write the figures"), "table|csv|json|fods"},
    [CRD_FLAG_OUTPUT] = {"output", 'o', N_("Write a .csv, .json, .fods, .png, .svg or .pdf file"),
                         N_("FILE")},
    [CRD_FLAG_SIZE] = {"size", 0, N_("The size of a picture (1600x900)"),
                       "WxH|slide|a4|a4-portrait|square"},
    [CRD_FLAG_SCALE] = {"scale", 0, N_("Multiply the pixels of a PNG (1)"), "N"},
    [CRD_FLAG_SHEET] = {"sheet", 0, N_("Whether a picture shrinks to a chart that cannot fill it"),
                        "shrink|keep"},
    [CRD_FLAG_THEME] = {"theme", 0, N_("The colours of a picture"),
                        "light|dark|transparent|greyscale"},
    [CRD_FLAG_TITLE] = {"title", 0, N_("A title above a picture"), N_("TEXT")},
};

void crd_page_request_clear(CrdPageRequest *request)
{
    crd_scenario_flags_clear(&request->scenario_flags);
    crd_scenario_clear(&request->scenario);
    crd_scenario_free(request->pinned);
    g_free(request->saved_title);
    for (int i = 0; i < CRD_N_FLAGS; i++)
        g_strfreev(request->uses[i]);
    for (int i = 0; i < CRD_MOST_OWN_FLAGS; i++)
        g_strfreev(request->own_uses[i]);
}

/* Every use is kept, so that a second one can be refused. */
static void add_flag(GOptionContext *context, Flag flag, GStrv *uses)
{
    const GOptionEntry entries[] = {{flag.name, flag.letter, 0, G_OPTION_ARG_FILENAME_ARRAY, uses,
                                     flag.description, flag.argument},
                                    G_OPTION_ENTRY_NULL};
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

static bool take_event(CrdScenarioFlags *scenario_flags, GStrv words, GError **error)
{
    if (words[1])
        return crd_fail(error, _("The event is one argument, so put it in quotes, as in: ask "
                                 "'you make set'"));
    if (scenario_flags->event)
        return crd_fail(error, _("The event is given twice: as an argument, and by --event"));
    scenario_flags->event = g_strdupv(words);
    return true;
}

static bool parse(CrdPageRequest *request, GStrv *arguments, GError **error)
{
    const CrdPageInfo *page = crd_page_info(request->view.question.page);
    const CrdOwnFlag *own = page->flags;
    g_autofree char *usage =
        g_strjoin(" ", page->name, page->takes_events ? _("[EVENT]") : NULL, NULL);
    g_autoptr(GOptionContext) context = g_option_context_new(usage);
    crd_scenario_flags_add_to(&request->scenario_flags, context);
    if (page->takes_events)
        crd_event_flags_add_to(&request->scenario_flags, context);
    unsigned asks = page->has_player ? CRD_ASKS_ALL : CRD_ASKS_ALL & ~CRD_ASKS_PLAYER;
    for (int i = 0; i < CRD_MOST_OWN_FLAGS && own[i].name; i++) {
        add_flag(context, (Flag){own[i].name, 0, own[i].description, own[i].argument},
                 &request->own_uses[i]);
        if (g_str_equal(own[i].name, "seed"))
            asks &= ~CRD_ASKS_SEED;
    }
    crd_question_flags_add_to(&request->scenario_flags.question, asks, context);
    for (int i = 0; i < CRD_N_FLAGS; i++)
        add_flag(context, flags[i], &request->uses[i]);
    const GOptionEntry working[] = {{"working", 0, 0, G_OPTION_ARG_NONE, &request->working,
                                     N_("Add the working: a column, or a panel in a picture"),
                                     NULL},
                                    G_OPTION_ENTRY_NULL};
    if (page->has_working)
        g_option_context_add_main_entries(context, working, GETTEXT_PACKAGE);
    const GOptionEntry grid[] = {{"with-grid", 0, 0, G_OPTION_ARG_NONE, &request->with_grid,
                                  N_("Add the range grid to a picture"), NULL},
                                 G_OPTION_ENTRY_NULL};
    g_option_context_add_main_entries(context, grid, GETTEXT_PACKAGE);
    if (!crd_parse_flags(context, arguments, error))
        return false;

    if ((*arguments)[1] && !page->takes_events)
        return crd_flag_fail_stray((*arguments)[1], error);
    if ((*arguments)[1] && !take_event(&request->scenario_flags, *arguments + 1, error))
        return false;
    for (int i = 0; i < CRD_N_FLAGS; i++) {
        if (!crd_flag_value(flags[i].name, request->uses[i], &request->values[i], error))
            return false;
    }
    return true;
}

static bool read_scale(const char *text, CrdExportOptions *options, GError **error)
{
    if (options->format != CRD_FORMAT_PNG)
        return crd_fail(error, _("Only a PNG has pixels to multiply"));
    return crd_read_picture_scale(text, options, error) &&
           crd_export_options_apply_scale(options, error);
}

static bool read_selection(const char *text, CrdMarkId *mark, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, "/", 2);
    if (g_strv_length(parts) < 2)
        return crd_fail(error, _("Name a chart and a key, as in pairing/trips or dots/AKs"));
    *mark = crd_mark_id(parts[0], parts[1]);
    return true;
}

static bool read_pinned(CrdPageRequest *request, const char *path, GError **error)
{
    g_clear_pointer(&request->pinned, crd_scenario_free);
    if (g_str_equal(path, "none"))
        return true;
    request->pinned = crd_scenario_file_read_pinned(path, &request->scenario, error);
    return request->pinned != NULL;
}

static bool read_output(CrdPageRequest *request, const char *path, GError **error)
{
    CrdFormat by_name = CRD_FORMAT_TABLE;
    const bool has_format = request->values[CRD_FLAG_FORMAT] != NULL;
    if (!crd_format_from_path(path, &by_name, has_format ? NULL : error))
        return has_format;
    if (has_format && by_name != request->export.format)
        return crd_fail(error, _("The file’s name says %s, but --format says %s"),
                        crd_format_name(by_name), crd_format_name(request->export.format));
    request->export.format = by_name;
    return true;
}

static bool read_flag(CrdPageRequest *request, CrdPageFlag flag, const char *text, GError **error)
{
    switch (flag) {
    case CRD_FLAG_BY:
        return crd_page_info(request->view.question.page)
            ->show_by(&request->view, &request->scenario, text, error);
    case CRD_FLAG_CHART:
        request->view.layout.solo = crd_chart_id(text);
        return !request->values[CRD_FLAG_BY] ||
               crd_page_info(request->view.question.page)->takes_events ||
               crd_fail(error, _("A chart has its own keys, so leave out --by"));
    case CRD_FLAG_COMPARE:
        return read_pinned(request, text, error);
    case CRD_FLAG_SELECT:
        return read_selection(text, &request->view.layout.selected, error);
    case CRD_FLAG_FORMAT:
        return crd_read_format(text, &request->export.format, error);
    case CRD_FLAG_OUTPUT:
        return read_output(request, text, error);
    case CRD_FLAG_SIZE:
        return crd_read_picture_size(text, &request->export, error);
    case CRD_FLAG_SCALE:
        return read_scale(text, &request->export, error);
    case CRD_FLAG_SHEET:
        return crd_read_picture_sheet(text, &request->export, error);
    case CRD_FLAG_TITLE:
        return crd_read_picture_title(text, &request->export, error);
    case CRD_FLAG_THEME:
        return crd_read_picture_ground(text, &request->export, error);
    case CRD_N_FLAGS:
        break;
    }
    g_return_val_if_reached(false);
}

static bool read_scenario(CrdPageRequest *request, GError **error)
{
    g_auto(CrdScenarioFile) file = crd_scenario_file_blank(request->view.question.page);
    if (!crd_scenario_file_apply_flags(&file, &request->scenario_flags,
                                       &request->view.question.page, error))
        return false;
    request->scenario = crd_scenario_copy(&file.scenario);
    request->pinned = g_steal_pointer(&file.pinned);
    request->export.title = request->saved_title = g_steal_pointer(&file.title);
    request->view = file.view;
    request->view.question.names_player = request->scenario_flags.question.player != NULL;
    if (request->values[CRD_FLAG_BY])
        request->view.layout.solo = crd_chart_id("");
    return true;
}

static bool read_request(CrdPageRequest *request, GError **error)
{
    if (!read_scenario(request, error))
        return false;
    const CrdOwnFlag *own = crd_page_info(request->view.question.page)->flags;
    for (int i = 0; i < CRD_MOST_OWN_FLAGS && own[i].name; i++) {
        const char **value = &request->own_values[i];
        if (!crd_flag_value(own[i].name, request->own_uses[i], value, error))
            return false;
        if (*value && !own[i].read(*value, &request->scenario, &request->view, error))
            return crd_flag_fail(own[i].name, NULL, error);
    }
    for (int i = 0; i < CRD_N_FLAGS; i++) {
        if (request->values[i] && !read_flag(request, i, request->values[i], error))
            return crd_flag_fail(flags[i].name, NULL, error);
    }
    if (crd_format_is_picture(request->export.format) && !request->values[CRD_FLAG_OUTPUT])
        return crd_fail(error, _("--format: a picture needs a file; name one with -o"));
    const char *output = request->values[CRD_FLAG_OUTPUT];
    GStrv saved = request->scenario_flags.file;
    GStrv history = request->scenario_flags.history.file;
    return crd_output_spares(output, saved ? *saved : NULL, error) &&
           crd_output_spares(output, history ? *history : NULL, error) &&
           crd_output_spares(output, request->pinned ? request->values[CRD_FLAG_COMPARE] : NULL,
                             error) &&
           crd_output_spares_ranges(output, request->scenario_flags.ranges, error) &&
           crd_output_spares_ranges(output, request->scenario_flags.folded, error);
}

static bool check_picture_flag(const CrdPageRequest *request, const char *name, GError **error)
{
    return crd_format_is_picture(request->export.format) ||
           crd_fail(error, "--%s: %s", name,
                    _("This is for a picture, so add -o with a .png, .svg or .pdf file"));
}

/* Refuses a flag that would do nothing, as far as can be told before anything is counted. */
static bool check_request(const CrdPageRequest *request, GError **error)
{
    static const CrdPageFlag of_pictures[] = {CRD_FLAG_SIZE, CRD_FLAG_SHEET, CRD_FLAG_THEME,
                                              CRD_FLAG_TITLE};
    for (size_t i = 0; i < G_N_ELEMENTS(of_pictures); i++) {
        if (request->values[of_pictures[i]] &&
            !check_picture_flag(request, flags[of_pictures[i]].name, error))
            return false;
    }
    if (request->with_grid && !check_picture_flag(request, "with-grid", error))
        return false;
    if (request->with_grid && g_strcmp0(request->values[CRD_FLAG_CHART], CRD_CHART_GRID) == 0)
        return crd_fail(error, "--with-grid: %s", _("This chart is the range grid already"));
    if (request->working && g_strcmp0(request->values[CRD_FLAG_CHART], CRD_CHART_WORKING) == 0)
        return crd_fail(error, "--working: %s", _("This chart is the working already"));
    const CrdPageInfo *page = crd_page_info(request->view.question.page);
    const CrdCommand command = {
        &request->scenario, &request->view, request->own_values,
        .names_chart = request->values[CRD_FLAG_BY] || request->values[CRD_FLAG_CHART],
        .names_pinned = request->values[CRD_FLAG_COMPARE] && request->pinned};
    return !page->check_command || page->check_command(&command, error);
}

bool crd_page_request_read(CrdPageRequest *request, CrdPage page, GStrv *arguments, GError **error)
{
    *request = (CrdPageRequest){.scenario = CRD_SCENARIO_INIT,
                                .view = crd_view_default(page),
                                .export = CRD_EXPORT_OPTIONS_INIT};
    request->export.format = CRD_FORMAT_TABLE;
    if (!parse(request, arguments, error) || !read_request(request, error))
        return false;
    request->view.layout.working =
        request->working || (!request->values[CRD_FLAG_CHART] &&
                             g_str_equal(request->view.layout.solo.text, CRD_CHART_WORKING));
    request->view.layout.table_only = !crd_format_is_picture(request->export.format);
    request->export.with_grid = request->with_grid;
    request->view.layout.working_column = request->working;
    return check_request(request, error);
}
