#include "cli/commands.h"
#include "cli/output.h"
#include "config.h"
#include "platform/files.h"
#include "report/report.h"
#include "storage/scenario-file.h"
#include "words/notices.h"

#include <glib/gi18n.h>

static bool read_file(CrdScenarioFile *file, CrdScenarioFlags *flags, GStrv pages, GStrv titles,
                      GError **error)
{
    const char *page_name = NULL;
    const char *title = NULL;
    CrdPage page = CRD_DEFAULT_PAGE;
    if (!crd_flag_value("page", pages, &page_name, error) ||
        !crd_flag_value("title", titles, &title, error))
        return false;
    if (page_name && !crd_read_page(page_name, &page, error))
        return crd_flag_fail("page", NULL, error);
    return crd_scenario_file_apply_flags(file, flags, page_name ? &page : NULL, error) &&
           (!title || crd_scenario_file_set_title(file, title, error) ||
            crd_flag_fail("title", NULL, error));
}

/* The command may edit the file that it reads, but it writes no comments. */
static bool spares_comments(const char *output, GStrv inputs, GError **error)
{
    if (!inputs || !crd_is_same_file(output, *inputs))
        return true;
    g_autoptr(CrdTextFile) file = crd_text_file_read(*inputs, error);
    return file &&
           (!crd_scenario_file_has_comments(file->text) ||
            crd_fail(
                error,
                _("--output: “%s” has comments, which writing it would remove. Name another file"),
                file->name));
}

bool crd_run_scenario_command(GStrv *arguments, GError **error)
{
    g_auto(CrdScenarioFlags) flags = {0};
    g_auto(GStrv) titles = NULL;
    g_auto(GStrv) pages = NULL;
    g_auto(GStrv) outputs = NULL;
    const GOptionArg bytes = G_OPTION_ARG_FILENAME_ARRAY;
    const GOptionEntry entries[] = {
        {"title", 0, 0, bytes, &titles, N_("The scenario’s title"), N_("TEXT")},
        {"page", 0, 0, bytes, &pages, N_("The page to open on"), N_("PAGE")},
        {"output", 'o', 0, bytes, &outputs, N_("Write a .cardinality file"), N_("FILE")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new("scenario");
    crd_scenario_flags_add_to(&flags, context);
    crd_event_flags_add_to(&flags, context);
    crd_question_flags_add_to(&flags.question, CRD_ASKS_PLAYER | CRD_ASKS_ALL_RANGES, context);
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    if (!crd_parse_flags(context, arguments, error))
        return false;
    if ((*arguments)[1])
        return crd_flag_fail_stray((*arguments)[1], error);

    const char *path = NULL;
    g_auto(CrdScenarioFile) file = crd_scenario_file_blank(CRD_DEFAULT_PAGE);
    if (!crd_flag_value("output", outputs, &path, error) ||
        !read_file(&file, &flags, pages, titles, error) ||
        !spares_comments(path, flags.file, error) ||
        !crd_output_spares(path, flags.history.file ? *flags.history.file : NULL, error) ||
        !crd_output_spares_ranges(path, flags.ranges, error) ||
        !crd_output_spares_ranges(path, flags.folded, error))
        return false;
    /* A scenario that leaves its street open must suit every page, or it would not read back. */
    CrdScenario river = file.scenario;
    river.street = CRD_RIVER;
    file.street_by_page &= crd_scenario_check(&river, NULL);

    g_autoptr(GBytes) json = crd_scenario_file_format(&file, error);
    if (!json)
        return false;
    crd_output_notices(flags.notices);
    g_autofree char *aside = crd_set_aside_notice(&file.scenario);
    if (aside)
        crd_output_notice(aside);
    return crd_output(path, json, error);
}
