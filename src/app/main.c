/* cardinality: reads the flags, starts counting, and only then opens the windows. */
#include "app/application.h"
#include "app/files/autosave.h"
#include "app/files/launch.h"
#include "app/files/opening.h"
#include "app/preferences/preferences.h"
#include "config.h"
#include "platform/standard-output.h"
#include "platform/startup.h"
#include "storage/last-state.h"

enum { STATUS_BAD_INPUT = 2 };

typedef struct {
    CrdLaunch launch;
    bool shown; /* any further request comes from another process */
} Run;

static void on_open(GtkApplication *application, GFile **files, int n_files, const char *hint,
                    Run *run)
{
    if (!run->shown)
        crd_launch_show(&run->launch, application);
    else if (n_files == 0)
        crd_open_blank_window(application);
    for (int i = 0; run->shown && i < n_files; i++)
        crd_open_file(application, NULL, files[i], NULL);
    run->shown = true;
}

static void on_activate(GtkApplication *application, Run *run)
{
    on_open(application, NULL, 0, "", run);
}

/* GApplication sees only the files, to pass them on if the program is already running. */
static int run_application(Run *run, const char *program, CrdLastState *state)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, program);
    for (guint i = 0; i < run->launch.files->len; i++) {
        g_autofree char *uri = g_file_get_uri(run->launch.files->pdata[i]);
        g_strv_builder_add(builder, uri);
    }
    g_auto(GStrv) arguments = g_strv_builder_end(builder);

    g_autoptr(AdwApplication) application = crd_application_new(NULL);
    g_application_set_flags(G_APPLICATION(application),
                            G_APPLICATION_HANDLES_OPEN |
                                (run->launch.has_flags ? G_APPLICATION_NON_UNIQUE : 0));
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), run);
    g_signal_connect(application, "open", G_CALLBACK(on_open), run);
    g_signal_connect(application, "startup", G_CALLBACK(crd_application_quit_on_signals), NULL);
    crd_autosave_start(GTK_APPLICATION(application), state);
    return g_application_run(G_APPLICATION(application), (int)g_strv_length(arguments), arguments);
}

int main(int argc, char **argv)
{
    crd_start_locale();
    crd_guard_output();
    crd_system_choose_renderer();
    /* The locale is set, and the workers read it from now on. */
    gtk_disable_setlocale();
    crd_preferences_load();

    g_auto(GStrv) arguments = crd_program_arguments(argv);
    g_autoptr(CrdLastState) state = crd_last_state_new(NULL);
    Run run = {0};
    g_autoptr(GError) error = NULL;
    int status = 0;
    if (!crd_launch_read(&run.launch, &arguments, state, &error)) {
        g_autofree char *message = crd_printable(error->message);
        g_printerr("cardinality: %s\n", message);
        status = STATUS_BAD_INPUT;
    } else if (run.launch.version) {
        g_print("cardinality %s\n", CRD_VERSION);
    } else {
        status = run_application(&run, argc > 0 ? argv[0] : "cardinality", g_steal_pointer(&state));
    }
    crd_launch_clear(&run.launch);
    return status;
}
