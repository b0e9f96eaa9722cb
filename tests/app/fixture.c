#include "fixture.h"

#include "app/application.h"
#include "app/chart/chart-view.h"
#include "app/compat/compat.h"
#include "app/files/file-task.h"
#include "plain-count.h"

enum { PATIENCE_SECONDS = 60, NAP_MICROSECONDS = 500 };

typedef struct {
    WindowTest run;
} Registration;

typedef bool (*Match)(GtkWidget *widget, const char *wanted);

void window_tests_init(int *argc, char ***argv)
{
    gtk_test_init(argc, argv, NULL);
    adw_init();
    crd_load_style();
    /* Older versions leak a date whenever they drop recent files by their age. */
    if (crd_gtk_before(22))
        g_object_set(gtk_settings_get_default(), "gtk-recent-files-max-age", -1, NULL);
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
}

gint64 patience_ends(void)
{
    return g_get_monotonic_time() + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
}

void spin(Fixture *fixture, gint64 deadline, const char *awaited)
{
    if (g_get_monotonic_time() > deadline)
        g_error("Gave up waiting for %s", awaited);
    const bool delivered =
        !fixture->holds_reports && g_main_context_iteration(fixture->reports, FALSE);
    if (!g_main_context_iteration(NULL, FALSE) && !delivered)
        g_usleep(NAP_MICROSECONDS);
}

static void raise_flag(bool *flag)
{
    *flag = true;
}

void await_files(Fixture *fixture)
{
    WAIT_UNTIL(fixture, !crd_file_task_is_under_way(NULL, NULL));
}

void settle(Fixture *fixture)
{
    await_files(fixture);
    WAIT_UNTIL(fixture, fixture->holds_reports ||
                            crd_model_get_status(fixture->model) == CRD_STATUS_CURRENT);
    bool painted = false;
    GdkFrameClock *clock = gtk_widget_get_frame_clock(fixture->window);
    const gulong handler =
        g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(raise_flag), &painted);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    WAIT_UNTIL(fixture, painted);
    g_signal_handler_disconnect(clock, handler);
}

static void run_in_window(const void *data)
{
    const Registration *test = data;
    g_auto(CrdScenario) scenario = CRD_SCENARIO_INIT;
    const CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    Fixture fixture = {.reports = g_main_context_new()};
    g_main_context_push_thread_default(fixture.reports);
    fixture.model = crd_model_new(&scenario, &view);
    g_main_context_pop_thread_default(fixture.reports);
    fixture.window = g_object_ref(GTK_WIDGET(crd_open_window(NULL, fixture.model)));
    settle(&fixture);

    test->run(&fixture);

    await_files(&fixture);
    gtk_window_destroy(GTK_WINDOW(fixture.window));
    g_assert_finalize_object(fixture.window);
    g_assert_finalize_object(fixture.model);
    g_main_context_unref(fixture.reports);
}

void add_window_test(const char *path, WindowTest test)
{
    g_test_add_data_func_full(path, g_memdup2(&(Registration){test}, sizeof(Registration)),
                              run_in_window, g_free);
}

static GtkWidget *search(GtkWidget *widget, Match match, const char *wanted)
{
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    GtkWidget *found = match(widget, wanted) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = search(child, match, wanted);
    return found;
}

static GtkWidget *require(GtkWidget *root, Match match, const char *wanted)
{
    GtkWidget *found = search(root, match, wanted);
    if (!found)
        g_error("Nothing on screen answers to '%s'", wanted);
    return found;
}

static bool has_accessible_label(GtkAccessible *widget, const char *name)
{
    if (!gtk_test_accessible_has_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL))
        return false;
    g_autofree char *other =
        gtk_test_accessible_check_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name);
    return other == NULL;
}

static bool is_named(GtkWidget *widget, const char *name)
{
    /* A template's own widget may share its id with the label inside it, which is the one meant. */
    if (ADW_IS_BIN(widget))
        return false;
    g_autofree char *text = NULL;
    if (GTK_IS_BUTTON(widget) || GTK_IS_MENU_BUTTON(widget))
        g_object_get(widget, "label", &text, NULL);
    else if (g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkModelButton"))
        g_object_get(widget, "text", &text, NULL);
    return g_strcmp0(text, name) == 0 ||
           g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), name) == 0 ||
           (!GTK_IS_LABEL(widget) && has_accessible_label(GTK_ACCESSIBLE(widget), name));
}

static bool is_chart(GtkWidget *widget, const char *id)
{
    const CrdChart *chart =
        CRD_IS_CHART_VIEW(widget) ? crd_chart_view_get_chart(CRD_CHART_VIEW(widget)) : NULL;
    return chart && g_str_equal(chart->id, id);
}

static bool is_toast_saying(GtkWidget *widget, const char *part)
{
    if (!GTK_IS_LABEL(widget) || !strstr(gtk_label_get_text(GTK_LABEL(widget)), part))
        return false;
    while (widget && !g_str_equal(gtk_widget_get_css_name(widget), "toast"))
        widget = gtk_widget_get_parent(widget);
    return widget != NULL;
}

GtkWidget *find_named_in(GtkWidget *root, const char *name)
{
    return require(root, is_named, name);
}

GtkWidget *find_named(Fixture *fixture, const char *name)
{
    return find_named_in(fixture->window, name);
}

static GtkWidget *shown_dialog(Fixture *fixture, const char *title)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *other = windows; other; other = other->next) {
        if (gtk_window_get_transient_for(other->data) == GTK_WINDOW(fixture->window) &&
            g_strcmp0(gtk_window_get_title(other->data), title) == 0 &&
            gtk_widget_get_mapped(other->data) && gtk_widget_get_width(other->data) > 0)
            return other->data;
    }
    return NULL;
}

GtkWidget *find_dialog(Fixture *fixture, const char *title)
{
    WAIT_UNTIL(fixture, shown_dialog(fixture, title));
    return shown_dialog(fixture, title);
}

bool is_shown(Fixture *fixture, const char *name)
{
    return search(fixture->window, is_named, name) != NULL;
}

bool has_chart(Fixture *fixture, const char *chart)
{
    return search(fixture->window, is_chart, chart) != NULL;
}

GtkWidget *find_chart(Fixture *fixture, const char *chart)
{
    return require(fixture->window, is_chart, chart);
}

GtkWidget *find_mark(Fixture *fixture, const char *chart, const char *key)
{
    CrdMarkWidget *mark = crd_chart_view_find_mark(CRD_CHART_VIEW(find_chart(fixture, chart)), key);
    if (!mark)
        g_error("The chart '%s' has no mark '%s'", chart, key);
    return GTK_WIDGET(mark);
}

const char *text_of(Fixture *fixture, const char *name)
{
    GtkWidget *widget = find_named(fixture, name);
    return GTK_IS_LABEL(widget) ? gtk_label_get_text(GTK_LABEL(widget))
                                : gtk_editable_get_text(GTK_EDITABLE(widget));
}

void assert_toast(Fixture *fixture, const char *part)
{
    WAIT_UNTIL(fixture, search(fixture->window, is_toast_saying, part));
}

static char *grouped(double count)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%.0f", count);
    for (gssize place = (gssize)text->len - 3; place > 0; place -= 3)
        g_string_insert_c(text, place, ',');
    return g_string_free(text, FALSE);
}

void assert_headline(Fixture *fixture, double matching, double all)
{
    g_autofree char *part = grouped(matching);
    g_autofree char *whole = grouped(all);
    /* With no filter, the Boards page gives only the number of boards. */
    const bool plain = crd_model_get_view(fixture->model)->question.page == CRD_PAGE_BOARDS &&
                       !crd_model_get_scenario(fixture->model)->filter;
    g_assert_true(!plain || matching == all);
    g_autofree char *expected =
        plain ? g_strdup_printf("%s\u2002", part) : g_strdup_printf("%s\u2002of %s ", part, whole);
    g_autofree char *start = g_strndup(text_of(fixture, "headline"), strlen(expected));
    g_assert_cmpstr(start, ==, expected);
}

void assert_boards(Fixture *fixture, ScenarioText expected)
{
    g_auto(CrdScenario) scenario = scenario_from(expected);
    g_assert_true(crd_scenario_equal(crd_model_get_scenario(fixture->model), &scenario));
    const CrdTally total = plain_histograms(&scenario).total;
    assert_headline(fixture, total.matching, total.all);
}
