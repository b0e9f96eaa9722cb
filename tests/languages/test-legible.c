/* In a window of 1024×768, in the language that LC_ALL names, no text of a page's usual views is
 * under 11 pixels, and none lies over another. */
#include "app/chart/chart-view.h"
#include "app/chart/painted.h"
#include "app/chart/screen.h"
#include "gestures.h"
#include "platform/startup.h"
#include "storage/scenario-file.h"

enum { WIDTH = 1024, HEIGHT = 768, LEAST_SIZE = 11 };

/* In JSON, with single quotes. */
typedef struct {
    const char *name;
    const char *scenario;
    const char *view;
    const char *pinned;
} View;

#define WIDE "'range':'22+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,ATo+,KTo+,QJo'"
#define TIGHT "'range':'99+,AJs+,KQs,AQo+'"
#define GROUPS                                                                                     \
    "'groups':[{'name':'Value','street':'flop','parts':[{'event':'you make top-pair+'}]},"         \
    "{'name':'Check','street':'flop','parts':[{}],'goes_on':false}]"
#define ONE_RANGE "'seats':[{'cards':'AsKh'},{" WIDE "}]"
#define TWO_RANGES "'seats':[{" TIGHT "},{" WIDE "}]"
#define FLOP ",'board':'Qh7h2c'"
#define POT ",'pot':100,'bet':50"

static const View views[] = {
    {"hands", "'seats':[{'cards':'AsKh'},{}]", "'page':'hands'", NULL},
    {"hands-filtered", ONE_RANGE ",'street':'flop','filter':'A-high'", "'page':'hands'", NULL},
    {"hands-compared", ONE_RANGE, "'page':'hands'", ""},
    {"boards", "", "'page':'boards'", NULL},
    {"boards-filtered", "'filter':'straighty and paired'", "'page':'boards'", NULL},
    {"boards-of-flops", "'street':'flop','filter':'two-tone'", "'page':'boards'", NULL},
    {"boards-compared", ONE_RANGE, "'page':'boards'", ""},
    {"hits", ONE_RANGE FLOP, "'page':'hits'", NULL},
    {"hits-of-all-flops", ONE_RANGE, "'page':'hits'", NULL},
    {"hits-on-the-river", ONE_RANGE ",'board':'Qh7h2c9dTs'", "'page':'hits'", NULL},
    {"hits-of-both", TWO_RANGES FLOP, "'page':'hits'", NULL},
    {"hits-in-groups", "'seats':[{},{" WIDE "," GROUPS "}]" FLOP POT, "'page':'hits'", NULL},
    {"hits-compared", ONE_RANGE FLOP, "'page':'hits'",
     ONE_RANGE ",'board':'Kd8c3h','street':'flop'"},
    {"equity", "'seats':[{'cards':'AsKh'},{'cards':'QdQc'}]", "'page':'equity'", NULL},
    {"equity-of-ranges", TWO_RANGES FLOP, "'page':'equity'", NULL},
    {"equity-with-a-pot", ONE_RANGE FLOP POT, "'page':'equity'", NULL},
    {"equity-at-a-table",
     "'seats':[{'cards':'AhKh'},{" TIGHT "},{'range':'77,22,T8s'},{'cards':'JsTs'}],"
     "'board':'Qh7h2c9d'",
     "'page':'equity'", NULL},
    {"equity-compared", ONE_RANGE FLOP, "'page':'equity'", TWO_RANGES FLOP},
    {"equity-by-kind", "'seats':[{'cards':'AsKh'},{'range':'QQ'}],'street':'flop'",
     "'page':'equity','equity':{'by':'board'}", NULL},
    {"equity-by-flop", "'seats':[{'cards':'AsKh'},{'range':'QQ'}],'street':'flop'",
     "'page':'equity','equity':{'by':'flop'}", NULL},
    {"ask",
     "'seats':[{'cards':'7s7h'},{'range':'QQ+,AK'}],'event':'you make set+ on flop',"
     "'given':'opponent makes top-pair+ on flop'",
     "'page':'ask'", NULL},
    {"ask-at-a-table",
     "'seats':[{'cards':'KsKh'},{},{},{},{},{},{},{},{}],'event':'anyone holds {AA}'",
     "'page':'ask'", NULL},
    {"ask-of-a-draw", "'draw':2,'event':'aces = 2','given':'aces >= 1'", "'page':'ask'", NULL},
    {"ask-as-a-tree", "'draw':5,'event':'aces = 2','given':'hearts >= 1'",
     "'page':'ask','ask':{'diagram':'tree'}", NULL},
    {"ask-as-circles", "'draw':5,'event':'aces = 2','given':'hearts >= 1'",
     "'page':'ask','ask':{'diagram':'venn'}", NULL},
    {"ask-by-hearts", "'draw':13", "'page':'ask','ask':{'by':'hearts'}", NULL},
    {"ask-by-hand", "'draw':5", "'page':'ask','ask':{'by':'hand'}", NULL},
    {"counting", "", "'page':'counting'", NULL},
};

static void check_size(double size, const char *view, const char *what)
{
    if (size < LEAST_SIZE) {
        g_test_message("%s: “%s” has size %g", view, what, size);
        g_test_fail();
    }
}

/* The boxes of ink are whole pixels, so two that only touch may share one. */
static bool overlap(CrdRect a, CrdRect b)
{
    return MIN(a.x + a.width, b.x + b.width) - MAX(a.x, b.x) > 1 &&
           MIN(a.y + a.height, b.y + b.height) - MAX(a.y, b.y) > 1;
}

static void check_texts(const GArray *inked, const char *view)
{
    const CrdInkedText *texts = (const void *)inked->data;
    for (guint i = 0; i < inked->len; i++) {
        if (*texts[i].text)
            check_size(texts[i].size, view, texts[i].text);
        for (guint k = 0; k < i; k++) {
            if (!overlap(texts[i].ink, texts[k].ink))
                continue;
            g_test_message("%s: “%s” lies over “%s”", view, texts[i].text, texts[k].text);
            g_test_fail();
        }
    }
}

static void check_painted(GtkWidget *widget, const char *view)
{
    CrdSurvey survey = CRD_SURVEY_INIT;
    CrdCanvas canvas = crd_screen_canvas(widget, 1);
    canvas.survey = &survey;
    CRD_PAINTED_GET_CLASS(widget)->draw(widget, &canvas);
    check_size(survey.smallest, view, G_OBJECT_TYPE_NAME(widget));
}

/* Markup may set a part of a label in smaller type. */
static void check_label(GtkLabel *label, const char *view)
{
    g_autoptr(PangoLayoutIter) iter = pango_layout_get_iter(gtk_label_get_layout(label));
    do {
        const PangoLayoutRun *run = pango_layout_iter_get_run_readonly(iter);
        if (!run)
            continue;
        g_autoptr(PangoFontDescription) font =
            pango_font_describe_with_absolute_size(run->item->analysis.font);
        check_size(pango_units_to_double(pango_font_description_get_size(font)), view,
                   gtk_label_get_text(label));
    } while (pango_layout_iter_next_run(iter));
}

/* Returns how many charts are on show. */
static int check_widget(GtkWidget *widget, const char *view)
{
    if (!gtk_widget_get_mapped(widget))
        return 0;
    if (CRD_IS_CHART_VIEW(widget)) {
        CrdChartView *chart = CRD_CHART_VIEW(widget);
        g_autofree char *name = g_strconcat(view, ", ", crd_chart_view_get_chart(chart)->id, NULL);
        check_texts(crd_chart_view_get_texts(chart), name);
    } else if (CRD_IS_PAINTED(widget)) {
        check_painted(widget, view);
    } else if (GTK_IS_LABEL(widget)) {
        check_label(GTK_LABEL(widget), view);
    }
    int n_charts = CRD_IS_CHART_VIEW(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        n_charts += check_widget(child, view);
    return n_charts;
}

static void show_view(Fixture *fixture, const View *view)
{
    g_autofree char *path = scratch_path("view.cardinality");
    g_autoptr(GString) text = g_string_new("{'format':'cardinality-scenario','version':2");
    if (view->pinned)
        g_string_append_printf(text, ",'pinned':{%s}", view->pinned);
    g_string_append_printf(text, ",'scenario':{%s},'view':{%s}}", view->scenario, view->view);
    g_assert_true(g_file_set_contents(path, g_strdelimit(text->str, "'", '"'), -1, NULL));
    g_auto(CrdScenarioFile) contents = {0};
    g_autoptr(GError) error = NULL;
    crd_scenario_file_read(path, &contents, &error);
    g_assert_no_error(error);
    crd_model_load(fixture->model, &contents, NULL);
    settle(fixture);
}

static void test_views(Fixture *fixture)
{
    gtk_window_set_default_size(GTK_WINDOW(fixture->window), WIDTH, HEIGHT);
    WAIT_UNTIL(fixture, gtk_widget_get_width(fixture->window) <= WIDTH);
    for (size_t i = 0; i < G_N_ELEMENTS(views); i++) {
        show_view(fixture, &views[i]);
        g_assert_cmpint(check_widget(fixture->window, views[i].name), >, 0);
        g_assert_cmpint(gtk_widget_get_width(fixture->window), <=, WIDTH);
        g_assert_cmpint(gtk_widget_get_height(fixture->window), <=, HEIGHT);
    }
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    crd_start_locale();
    add_window_test("/legible/views", test_views);
    return g_test_run();
}
