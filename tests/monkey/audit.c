#include "audit.h"

#include "app/chart/chart-view.h"
#include "app/classroom/presentation.h"
#include "app/page/page-split.h"
#include "charts/export.h"
#include "checks.h"
#include "keeper.h"
#include "pages/counting/counting-options.h"
#include "pages/hits/groups/group-charts.h"
#include "report/working-chart.h"
#include "storage/scenario-file.h"

static const char scenario_path[] = "audit.cardinality";

typedef struct {
    CrdModel *model;
    const char *headline;
    int n_page_charts;
    const CrdReport *grid_report; /* the side column's; NULL while that is hidden */
} Screen;

static void check_chart(CrdChartView *view, Screen *screen)
{
    const CrdChart *chart = crd_chart_view_get_chart(view);
    const CrdReport *report = crd_chart_view_get_report(view);
    if (chart == report->grid) {
        screen->grid_report = report;
    } else {
        g_assert_true(report == crd_model_get_report(screen->model));
        screen->n_page_charts++;
    }
    int n_marks = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(view)); CRD_IS_MARK_WIDGET(child);
         child = gtk_widget_get_next_sibling(child)) {
        g_assert_cmpint(n_marks, <, crd_chart_n_marks(chart));
        g_autofree char *description = crd_mark_description(crd_chart_mark(chart, n_marks++));
        g_assert_cmpstr(crd_mark_widget_get_description(CRD_MARK_WIDGET(child)), ==, description);
    }
    g_assert_cmpint(n_marks, ==, crd_chart_n_marks(chart));
}

static void read_screen(GtkWidget *widget, Screen *screen)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    if (GTK_IS_LABEL(widget) &&
        g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), "headline") == 0)
        screen->headline = gtk_label_get_text(GTK_LABEL(widget));
    if (CRD_IS_CHART_VIEW(widget))
        check_chart(CRD_CHART_VIEW(widget), screen);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        read_screen(child, screen);
}

/* What it printed: the answer, or else the complaint. */
static char *run_cli(GStrvBuilder *command, bool succeeds)
{
    g_auto(GStrv) arguments = g_strv_builder_end(command);
    g_autofree char *output = NULL;
    g_autofree char *complaint = NULL;
    g_autoptr(GError) error = NULL;
    int status = 0;
    g_spawn_sync(NULL, arguments, NULL, G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL, &output,
                 &complaint, &status, &error);
    g_assert_no_error(error);
    if ((status == 0) != succeeds)
        g_error("cardinality-cli %s: %s", succeeds ? "failed" : "found an answer", complaint);
    return succeeds ? g_steal_pointer(&output) : g_steal_pointer(&complaint);
}

static GStrvBuilder *page_command_new(const CrdReport *report)
{
    GStrvBuilder *command = g_strv_builder_new();
    g_strv_builder_add_many(command, CRD_CLI, crd_page_info(report->view.question.page)->name,
                            "--scenario", scenario_path, NULL);
    if (report->view.question.page == CRD_PAGE_HITS)
        g_strv_builder_add_many(command, "--draws", "all", NULL);
    /* A file does not keep the precision. */
    const CrdPrecision precision = report->view.question.precision;
    char margin[G_ASCII_DTOSTR_BUF_SIZE];
    if (precision.method == CRD_METHOD_EXACT)
        g_strv_builder_add_many(command, "--method", "exact", NULL);
    if (precision.method == CRD_METHOD_ESTIMATE)
        g_strv_builder_add_many(command, "--method", "estimate", "--margin",
                                g_ascii_formatd(margin, sizeof margin, "%g", precision.margin),
                                NULL);
    return command;
}

/* A picture holds the words, the figures and the length of every mark. */
static void check_picture(const CrdReport *report, const CrdChart *grid)
{
    g_autoptr(GStrvBuilder) command = page_command_new(report);
    g_strv_builder_add_many(command, "-o", "command-line.png", NULL);
    if (grid)
        g_strv_builder_add_many(command, "--chart", grid->id, NULL);
    if (!grid && report->view.layout.working && crd_report_find_chart(report, CRD_CHART_WORKING))
        g_strv_builder_add(command, "--working");
    g_free(run_cli(command, true));

    const CrdExportOptions options = CRD_EXPORT_OPTIONS_INIT;
    g_autoptr(GBytes) shown = crd_export(report, grid, &options, NULL);
    g_autoptr(GMappedFile) file = g_mapped_file_new("command-line.png", FALSE, NULL);
    g_autoptr(GBytes) expected = g_mapped_file_get_bytes(file);
    if (!g_bytes_equal(shown, expected)) {
        g_file_set_contents("window.png", g_bytes_get_data(shown, NULL),
                            (gssize)g_bytes_get_size(shown), NULL);
        g_error("The window's marks differ: see window.png, command-line.png and %s",
                scenario_path);
    }
}

static void check_page(const CrdReport *report, const Screen *screen)
{
    g_autoptr(GStrvBuilder) command = page_command_new(report);
    const char *fault = !report->fault && report->pinned ? report->pinned->fault : report->fault;
    g_autofree char *text = run_cli(command, !fault);
    if (fault) {
        assert_contains(text, fault);
        return;
    }
    g_autoptr(GString) headline = g_string_new(screen->headline);
    g_string_replace(headline, "\u2002", crd_caption_joint(&report->caption), 1);
    g_string_append_c(g_string_prepend_c(headline, '\n'), '\n');
    assert_contains(text, headline->str);

    const CrdExportOptions options = {.format = CRD_FORMAT_TABLE};
    g_autoptr(GBytes) table = crd_export(report, NULL, &options, NULL);
    g_autofree char *shown = g_strndup(g_bytes_get_data(table, NULL), g_bytes_get_size(table));
    g_assert_cmpstr(shown, ==, text);
    check_picture(report, NULL);
    /* Only the large grid outlines a selected cell. */
    if (screen->grid_report &&
        !g_str_equal(report->view.layout.selected.chart.text, CRD_CHART_GRID))
        check_picture(screen->grid_report, screen->grid_report->grid);
}

/* The Counting page has no command, but the calculator knows its answer. */
static void check_choice(CrdChoice choice, const Screen *screen)
{
    g_autofree char *sum =
        g_strdup_printf("%c(%d,%d)", choice.ordered ? 'P' : 'C', choice.n, choice.k);
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_strv_builder_add_many(command, CRD_CLI, "count", sum, NULL);
    g_autofree char *answer = run_cli(command, true);
    g_autoptr(GString) figure = g_string_new(screen->headline);
    g_string_truncate(figure, strstr(figure->str, "\u2002") - figure->str);
    g_string_replace(figure, ",", "", 0);
    const char *rounded = strpbrk(figure->str, "0123456789");
    if (!strstr(rounded, "×")) {
        g_assert_cmpstr(figure->str, ==, g_strchomp(answer));
        return;
    }
    g_autofree char *leading = g_strdup_printf("%c.%.8s", answer[0], answer + 1);
    g_assert_cmpfloat_with_epsilon(g_ascii_strtod(rounded, NULL), g_ascii_strtod(leading, NULL),
                                   0.05);
}

void audit_figures(CrdWindow *window)
{
    Screen screen = {.model = crd_window_get_model(window)};
    const CrdReport *report = crd_model_get_report(screen.model);
    read_screen(GTK_WIDGET(window), &screen);
    g_assert_nonnull(screen.headline);
    /* Their panel has a card for each group in place of the chart. */
    const CrdChart *groups = crd_report_find_chart(report, CRD_CHART_GROUPS);
    screen.n_page_charts += groups && crd_chart_is_in_panel(groups);
    /* A presentation shows only the charts that it has room for. */
    const guint fewest =
        crd_is_presenting(GTK_WINDOW(window)) ? MIN(1, report->charts->len) : report->charts->len;
    g_assert_cmpint(screen.n_page_charts, >=, fewest);
    g_assert_cmpint(screen.n_page_charts, <=, report->charts->len);
    journal_add("%s", screen.headline);

    /* The question is the model's, so a report of an earlier one cannot pass. */
    const CrdScenarioFile file = {.scenario = *crd_model_get_scenario(screen.model),
                                  .pinned = (CrdScenario *)crd_model_get_pinned(screen.model),
                                  .view = *crd_model_get_view(screen.model)};
    g_autoptr(GError) error = NULL;
    crd_scenario_file_write(scenario_path, &file, &error);
    g_assert_no_error(error);
    if (file.view.question.page == CRD_PAGE_COUNTING)
        check_choice(*crd_counting_options(&file.view), &screen);
    else
        check_page(report, &screen);
}
