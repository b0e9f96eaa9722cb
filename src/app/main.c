/* cardinality: reads the flags, starts counting, and only then opens the window. */
#include "application.h"
#include "config.h"
#include "filter-text.h"
#include "scenario-flags.h"
#include "startup.h"

#include <glib/gi18n.h>

enum { STATUS_BAD_INPUT = 2 };

/* What the window opens on when it is asked for nothing. */
static const char welcome_filter[] = "straighty and flushy and paired";

static bool read_arguments(GStrv *arguments, CrdScenario *scenario, CrdView *view,
                           gboolean *version, GError **error)
{
    g_auto(CrdScenarioFlags) flags = {0};
    g_autofree char *page = NULL;
    const GOptionEntry entries[] = {
        {"page", 0, 0, G_OPTION_ARG_STRING, &page, N_("The page to open on"), N_("PAGE")},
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
    if (page && !crd_read_page(page, &view->page, error))
        return crd_flag_fail("page", NULL, error);
    if (!page && crd_scenario_flags_are_empty(&flags))
        return crd_read_filter(welcome_filter, scenario, error);
    return crd_scenario_flags_apply(&flags, scenario, error);
}

int main(int argc, char **argv)
{
    crd_start_locale();
    g_auto(GStrv) arguments = g_strdupv(argv);
    g_auto(CrdScenario) scenario = CRD_SCENARIO_INIT;
    CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    gboolean version = FALSE;
    g_autoptr(GError) error = NULL;
    if (!read_arguments(&arguments, &scenario, &view, &version, &error)) {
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
    return g_application_run(G_APPLICATION(application), MIN(argc, 1), argv);
}
