/* Runs one window case: real X input goes in, and the frame clock says when it has been answered.
 */
#include "app/application.h"
#include "app/files/autosave.h"
#include "app/preferences/preferences.h"
#include "notation/card-text.h"
#include "notation/filter-text.h"
#include "notation/range-reader.h"
#include "pages/ask/controls/examples.h"
#include "platform/startup.h"
#include "window-bench.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { WIDTH = 1280, HEIGHT = 720 };
enum { REST_MS = 50, PATIENCE_MS = 10000 };

typedef struct {
    CrdModel *model;   /* NULL in the empty window */
    GtkLabel *label;   /* only in the empty window */
    bool answered;     /* the widgets hold the answer, so the next frame shows it */
    gint64 painted_at; /* 0 until that frame */
} Watch;

static int compare_values(const void *a, const void *b)
{
    const double left = *(const double *)a;
    const double right = *(const double *)b;
    return (left > right) - (left < right);
}

double percentile(double *values, int length, int percent)
{
    qsort(values, length, sizeof *values, compare_values);
    return values[(length * percent + 99) / 100 - 1];
}

static void on_report(Watch *watch)
{
    watch->answered = watch->answered || crd_model_is_answered(watch->model);
}

static void on_edit(Watch *watch)
{
    watch->answered = true;
}

static void on_clicked(Watch *watch)
{
    g_autofree char *text = g_strdup_printf("%" G_GINT64_FORMAT, g_get_monotonic_time());
    gtk_label_set_text(watch->label, text);
    watch->answered = true;
}

static void on_after_paint(Watch *watch)
{
    if (watch->answered && !watch->painted_at) {
        /* The frame is not on the screen until the server has taken it. */
        gdk_display_sync(gdk_display_get_default());
        watch->painted_at = g_get_monotonic_time();
    }
}

static void open_empty_window(GtkApplication *application, Watch *watch)
{
    GtkWidget *window = adw_application_window_new(application);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *button = gtk_button_new_with_label("Change");
    watch->label = GTK_LABEL(gtk_label_new("0"));
    watch->answered = true;
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), watch);
    gtk_widget_set_halign(button, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(box), button);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(watch->label));
    adw_application_window_set_content(ADW_APPLICATION_WINDOW(window), box);
    gtk_window_set_default_size(GTK_WINDOW(window), WIDTH, HEIGHT);
    gtk_window_present(GTK_WINDOW(window));
}

/* In the order of the program's own start: counting begins before GTK does. */
static AdwApplication *application_new(const WindowCase *window_case, Watch *watch,
                                       const char *state_path)
{
    if (window_case->empty) {
        AdwApplication *application = adw_application_new(NULL, G_APPLICATION_NON_UNIQUE);
        g_signal_connect(application, "activate", G_CALLBACK(open_empty_window), watch);
        return application;
    }
    crd_start_locale();
    gtk_disable_setlocale();
    crd_preferences_load();
    g_auto(CrdScenario) scenario = CRD_SCENARIO_INIT;
    g_autoptr(GError) error = NULL;
    if (!crd_read_cards(window_case->board ? window_case->board : "", CRD_ROLE_BOARD, &scenario,
                        &error) ||
        (window_case->filter && !crd_read_filter(window_case->filter, &scenario, &error)))
        g_error("%s: %s", window_case->name, error->message);
    scenario.n_seats = CRD_MIN_SEATS + window_case->n_more_seats;
    for (int seat = CRD_OPPONENT; window_case->opponent && seat < scenario.n_seats; seat++) {
        if (!crd_read_player_range(window_case->opponent, seat, &scenario, NULL, &error))
            g_error("%s: %s", window_case->name, error->message);
    }
    if (window_case->example)
        scenario = crd_example_scenario(crd_example_find(window_case->example));
    const CrdView view = crd_view_default(window_case->page);
    watch->model = crd_model_new(&scenario, &view);
    g_signal_connect_swapped(watch->model, "report", G_CALLBACK(on_report), watch);
    if (window_case->edit_only)
        g_signal_connect_swapped(watch->model, "changed", G_CALLBACK(on_edit), watch);
    AdwApplication *application = crd_application_new(watch->model);
    crd_autosave_start(GTK_APPLICATION(application), crd_last_state_new(state_path));
    return application;
}

static void give_up(void *data)
{
    g_error("no frame showed an answer within %d ms", PATIENCE_MS);
}

static double ms_until_painted(const Watch *watch, gint64 start)
{
    const guint timer = g_timeout_add_once(PATIENCE_MS, give_up, NULL);
    while (!watch->painted_at)
        g_main_context_iteration(NULL, TRUE);
    g_source_remove(timer);
    return (double)(watch->painted_at - start) / G_TIME_SPAN_MILLISECOND;
}

static void raise_flag(void *flag)
{
    *(bool *)flag = true;
}

static void rest(guint ms)
{
    bool over = false;
    g_timeout_add_once(ms, raise_flag, &over);
    while (!over)
        g_main_context_iteration(NULL, TRUE);
}

static void tell(GSubprocess *xdotool, const char *commands)
{
    g_autoptr(GError) error = NULL;
    if (!g_output_stream_printf(g_subprocess_get_stdin_pipe(xdotool), NULL, NULL, &error, "%s\n",
                                commands))
        g_error("xdotool: %s", error->message);
}

/* With no window manager, the window's surface lies at the screen's corner. */
static void point_at(GSubprocess *xdotool, GtkWidget *target)
{
    GtkNative *window = gtk_widget_get_native(target);
    graphene_rect_t bounds;
    if (!gtk_widget_compute_bounds(target, GTK_WIDGET(window), &bounds))
        g_error("the %s to click is not laid out", G_OBJECT_TYPE_NAME(target));
    graphene_point_t centre;
    graphene_rect_get_center(&bounds, &centre);
    double x = 0;
    double y = 0;
    gtk_native_get_surface_transform(window, &x, &y);
    GdkSurface *surface = gtk_native_get_surface(window);
    if (GDK_IS_POPUP(surface)) {
        x += gdk_popup_get_position_x(GDK_POPUP(surface));
        y += gdk_popup_get_position_y(GDK_POPUP(surface));
    }
    g_autofree char *move =
        g_strdup_printf("mousemove %d %d", (int)x + (int)centre.x, (int)y + (int)centre.y);
    tell(xdotool, move);
}

static void time_steps(const WindowCase *window_case, GtkWidget *window, Watch *watch,
                       double *times, int n_steps)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) xdotool =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDIN_PIPE, &error, "xdotool", "-", NULL);
    if (!xdotool)
        g_error("%s", error->message);
    rest(4 * REST_MS);
    for (int i = 0; i < n_steps; i++) {
        const WindowStep step = window_case->step(window, i);
        if (step.commands)
            point_at(xdotool, step.target);
        /* The rests vary, so that the input falls on every part of a 17 ms frame. */
        rest(REST_MS + step.pause_ms + i % 17);
        watch->answered = false;
        watch->painted_at = 0;
        const gint64 start = g_get_monotonic_time();
        if (step.commands)
            tell(xdotool, step.commands);
        else
            point_at(xdotool, step.target);
        times[i] = ms_until_painted(watch, start);
    }
    tell(xdotool, "mouseup 1");
    g_output_stream_close(g_subprocess_get_stdin_pipe(xdotool), NULL, NULL);
    g_subprocess_wait(xdotool, NULL, NULL);
}

static void remove_folder(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_unlink(path);
    }
    g_rmdir(folder);
}

WindowFigures window_case_run(const WindowCase *window_case, gint64 launched, int n_steps)
{
    Watch watch = {0};
    g_autofree char *folder = g_dir_make_tmp("cardinality-bench-XXXXXX", NULL);
    g_autofree char *state_path = g_build_filename(folder, "state.json", NULL);
    g_autoptr(AdwApplication) application = application_new(window_case, &watch, state_path);
    g_autoptr(GError) error = NULL;
    if (!g_application_register(G_APPLICATION(application), NULL, &error))
        g_error("%s", error->message);
    g_application_activate(G_APPLICATION(application));
    GtkWidget *window = gtk_application_get_windows(GTK_APPLICATION(application))->data;
    g_signal_connect_swapped(gtk_widget_get_frame_clock(window), "after-paint",
                             G_CALLBACK(on_after_paint), &watch);

    WindowFigures figures = {.launch_ms = ms_until_painted(&watch, launched)};
    if (n_steps > 0) {
        g_autofree double *times = g_new(double, n_steps);
        time_steps(window_case, window, &watch, times, n_steps);
        figures.p50_ms = percentile(times, n_steps, 50);
        figures.p95_ms = percentile(times, n_steps, 95);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    figures.peak_mb = (double)usage.ru_maxrss * 1024 / 1e6;
    crd_autosave_flush();
    gtk_window_destroy(GTK_WINDOW(window));
    remove_folder(folder);
    g_clear_object(&watch.model);
    return figures;
}
