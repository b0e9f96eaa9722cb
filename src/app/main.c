/* cardinality: reads the flags, starts counting, and only then opens the window. */
#include "application.h"
#include "boards-charts.h"
#include "config.h"
#include "filter-text.h"
#include "scenario-flags.h"
#include "startup.h"
#include "window.h"

#include <glib/gi18n.h>

enum { STATUS_BAD_INPUT = 2 };

/* What the window opens on when it is asked for nothing. */
static const char welcome_filter[] = "straighty and flushy and paired";
static const char welcome_cell[] = "one-pair,3,3";

static bool read_arguments(GStrv *arguments, CrdScenario *scenario, CrdView *view,
                           CrdLesson **lesson, gboolean *version, GError **error)
{
    g_auto(CrdScenarioFlags) flags = {0};
    g_autofree char *page = NULL;
    g_autofree char *lesson_name = NULL;
    const GOptionEntry entries[] = {
        {"page", 0, 0, G_OPTION_ARG_STRING, &page, N_("The page to open on"), N_("PAGE")},
        {"lesson", 0, 0, G_OPTION_ARG_FILENAME, &lesson_name,
         N_("A lesson to play, by name or file"), N_("NAME")},
        {"version", 0, 0, G_OPTION_ARG_NONE, version, N_("Print the version"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    crd_scenario_flags_add_to(&flags, context);
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    if (!g_option_context_parse_strv(context, arguments, error))
        return false;
    if ((*arguments)[0] && (*arguments)[1])
        return crd_fail(error,
                        _("“%s” belongs to no flag. Put quotes round a value that has spaces"),
                        (*arguments)[1]);
    if (lesson_name && (page || !crd_scenario_flags_are_empty(&flags)))
        return crd_fail(
            error, _("--lesson sets the scenario and the page itself, so it takes no other flag"));
    if (lesson_name)
        return (*lesson = crd_lesson_open(lesson_name, NULL, error)) ||
               crd_flag_fail("lesson", NULL, error);
    if (page && !crd_read_page(page, &view->page, error))
        return crd_flag_fail("page", NULL, error);
    if (!page && crd_scenario_flags_are_empty(&flags)) {
        view->selected = crd_mark_id(CRD_CHART_THREE_WAY, welcome_cell);
        return crd_read_filter(welcome_filter, scenario, error);
    }
    const bool read = crd_page_read_scenario(view->page, &flags, scenario, error);
    for (guint i = 0; flags.notices && i < flags.notices->len; i++)
        g_printerr("cardinality: %s\n", (const char *)flags.notices->pdata[i]);
    return read;
}

static void play_lesson(GtkApplication *application, CrdLesson *lesson)
{
    crd_lesson_bar_play(
        crd_window_get_lesson_bar(CRD_WINDOW(gtk_application_get_active_window(application))),
        lesson);
}

int main(int argc, char **argv)
{
    crd_start_locale();
    g_auto(GStrv) arguments = g_strdupv(argv);
    g_auto(CrdScenario) scenario = CRD_SCENARIO_INIT;
    CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    g_autoptr(CrdLesson) lesson = NULL;
    gboolean version = FALSE;
    g_autoptr(GError) error = NULL;
    if (!read_arguments(&arguments, &scenario, &view, &lesson, &version, &error)) {
        g_printerr("cardinality: %s\n", error->message);
        return STATUS_BAD_INPUT;
    }
    if (version) {
        g_print("cardinality %s\n", CRD_VERSION);
        return 0;
    }

    /* The locale is set, and the worker reads it from now on. */
    gtk_disable_setlocale();
    g_autoptr(CrdModel) model = crd_model_new(&scenario, &view);
    g_autoptr(AdwApplication) application = crd_application_new(model);
    if (lesson)
        g_signal_connect_after(application, "activate", G_CALLBACK(play_lesson), lesson);
    return g_application_run(G_APPLICATION(application), MIN(argc, 1), argv);
}
