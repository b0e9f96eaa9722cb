#include "compare/comparison.h"
#include "export.h"
#include "picture.h"
#include "scenarios.h"

typedef struct {
    int width;
    int height;
    double least_text; /* in pixels */
} Size;

static const Size sizes[] = {{1600, 900, 10}, {1024, 768, 7}, {900, 1200, 7}};

static const ScenarioText scenarios[] = {
    {0},
    {.hero = "AsKh", .dead = "2c7d", .filter = "straighty and flushy and paired"},
    {.deck = CRD_DECK_SHORT, .street = CRD_FLOP, .board = "Qh", .filter = "suit = 5"},
};

static bool overlap(CrdRect a, CrdRect b)
{
    /* Ink boxes are rounded outwards to whole pixels, so neighbours may share one. */
    return MIN(a.x + a.width, b.x + b.width) - MAX(a.x, b.x) > 1 &&
           MIN(a.y + a.height, b.y + b.height) - MAX(a.y, b.y) > 1;
}

static void check_texts(const GArray *inked, Size size, const char *picture)
{
    g_assert_cmpuint(inked->len, >=, 4); /* question, figure, headline and title */
    for (guint i = 0; i < inked->len; i++) {
        const CrdInkedText *text = &g_array_index(inked, CrdInkedText, i);
        const CrdRect ink = text->ink;
        if (ink.x < 0 || ink.y < 0 || ink.x + ink.width > size.width ||
            ink.y + ink.height > size.height)
            g_test_fail_printf("%s: “%s” leaves the picture", picture, text->text);
        if (text->size < size.least_text)
            g_test_fail_printf("%s: “%s” has size %g", picture, text->text, text->size);
        for (guint j = 0; j < i; j++) {
            const CrdInkedText *other = &g_array_index(inked, CrdInkedText, j);
            if (overlap(ink, other->ink))
                g_test_fail_printf("%s: “%s” covers “%s”", picture, text->text, other->text);
        }
    }
}

static void inked_clear(CrdInkedText *inked)
{
    g_free(inked->text);
}

static void check_picture(CrdTypesetter *typesetter, const CrdReport *report, const CrdChart *chart)
{
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(GArray) inked = g_array_new(FALSE, FALSE, sizeof(CrdInkedText));
        g_array_set_clear_func(inked, (GDestroyNotify)inked_clear);
        /* Only the places of the texts matter, so the surface need not hold the picture. */
        cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
        const CrdCanvas canvas = {.cr = cairo_create(surface),
                                  .typesetter = typesetter,
                                  .theme = crd_theme(false, false),
                                  .scale = 1,
                                  .inked = inked};
        crd_picture_draw(&canvas, report, chart, sizes[i].width, sizes[i].height);
        g_assert_cmpint(cairo_status(canvas.cr), ==, CAIRO_STATUS_SUCCESS);
        cairo_destroy(canvas.cr);
        cairo_surface_destroy(surface);

        g_autofree char *name = g_strdup_printf("%s at %dx%d (%s)", chart ? chart->id : "the page",
                                                sizes[i].width, sizes[i].height, report->question);
        check_texts(inked, sizes[i], name);
    }
}

typedef enum { DRAW_PAGE = 1, DRAW_CHARTS = 2, DRAW_GRID = 4 } Drawing;

static void check_view(const CrdView *view, unsigned drawings)
{
    g_autoptr(CrdTypesetter) typesetter = crd_typesetter_new(CRD_FONT_FAMILY, true);
    for (size_t i = 0; i < G_N_ELEMENTS(scenarios); i++) {
        g_auto(CrdScenario) scenario = scenario_from(scenarios[i]);
        g_autoptr(CrdReport) report = crd_report_new(&scenario, view, NULL);
        if (drawings & DRAW_PAGE)
            check_picture(typesetter, report, NULL);
        for (guint j = 0; j < report->charts->len && drawings & DRAW_CHARTS; j++)
            check_picture(typesetter, report, crd_report_chart(report, j));
        if (drawings & DRAW_GRID)
            check_picture(typesetter, report, report->grid);
    }
}

static void test_hands(void)
{
    const CrdView view = crd_view_default(CRD_PAGE_HANDS);
    check_view(&view, DRAW_PAGE | DRAW_CHARTS | DRAW_GRID);
}

static void test_boards(void)
{
    const CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    check_view(&view, DRAW_PAGE);
}

static void test_every_dimension(void)
{
    CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    view.histograms = (1U << CRD_N_DIMENSIONS) - 1;
    check_view(&view, DRAW_PAGE | DRAW_CHARTS);
}

static void test_cards(void)
{
    for (int page = 0; page <= CRD_PAGE_BOARDS; page++) {
        CrdView view = crd_view_default(page);
        view.solo = crd_chart_id(CRD_CHART_CARDS);
        check_view(&view, DRAW_PAGE);
    }
}

static void test_hits(void)
{
    CrdView view = crd_view_default(CRD_PAGE_HITS);
    view.hits.to = CRD_TURN;
    view.hits.chosen = 0x1111;
    check_view(&view, DRAW_PAGE | DRAW_CHARTS | DRAW_GRID);
}

static void test_equity(void)
{
    g_autoptr(CrdTypesetter) typesetter = crd_typesetter_new(CRD_FONT_FAMILY, true);
    g_auto(CrdScenario) scenario = SCENARIO(.hero = "AsKh", .board = "Qh7h2c");
    const CrdView view = crd_view_default(CRD_PAGE_EQUITY);
    g_autoptr(CrdReport) page = crd_report_new(&scenario, &view, NULL);
    check_picture(typesetter, page, NULL);
    for (guint i = 0; i < page->charts->len; i++)
        check_picture(typesetter, page, crd_report_chart(page, i));
}

static void test_counting(void)
{
    static const CrdChoice choices[] = {{52, 5, false},   {0, 0, false}, {5, 4, true},
                                        {9, 2, false},    {7, 7, true},  {120, 1, false},
                                        {1000, 500, true}};
    g_autoptr(CrdTypesetter) typesetter = crd_typesetter_new(CRD_FONT_FAMILY, true);
    g_auto(CrdScenario) scenario = scenario_from(scenarios[0]);
    CrdView view = crd_view_default(CRD_PAGE_COUNTING);
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++) {
        view.choice = choices[i];
        g_autoptr(CrdReport) page = crd_report_new(&scenario, &view, NULL);
        check_picture(typesetter, page, NULL);
        for (guint j = 0; j < page->charts->len; j++)
            check_picture(typesetter, page, crd_report_chart(page, j));
    }
}

static void test_deal(void)
{
    CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    view.sample.shown = true;
    check_view(&view, DRAW_PAGE);
    view.sample.size = 123456;
    check_view(&view, DRAW_PAGE | DRAW_CHARTS);
}

static void test_compared(void)
{
    g_autoptr(CrdTypesetter) typesetter = crd_typesetter_new(CRD_FONT_FAMILY, true);
    g_autoptr(CrdMemo) memo = crd_memo_new();
    g_autoptr(CrdMemo) pinned_memo = crd_memo_new();
    g_auto(CrdScenario) present = SCENARIO(.street = CRD_TURN, .hero = "AsKh", .board = "Qh7h2c");
    g_auto(CrdScenario) pinned =
        SCENARIO(.deck = CRD_DECK_SHORT, .board = "Qh7h6c", .filter = "flushy",
                 .ranges[CRD_OPPONENT] = "77+,AK:0.37");
    for (int page = 0; page < CRD_PAGE_COUNTING; page++) {
        const CrdView view = crd_view_default(page);
        g_autoptr(CrdReport) report = crd_report_new_compared(
            (CrdSide){&present, memo}, (CrdSide){&pinned, pinned_memo}, &view, NULL);
        check_picture(typesetter, report, NULL);
        check_picture(typesetter, report,
                      page == CRD_PAGE_BOARDS ? report->grid : crd_report_chart(report, 0));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/picture/hands", test_hands);
    g_test_add_func("/picture/boards", test_boards);
    g_test_add_func("/picture/every-dimension", test_every_dimension);
    g_test_add_func("/picture/cards", test_cards);
    g_test_add_func("/picture/hits", test_hits);
    g_test_add_func("/picture/equity", test_equity);
    g_test_add_func("/picture/counting", test_counting);
    g_test_add_func("/picture/deal", test_deal);
    g_test_add_func("/picture/compared", test_compared);
    return g_test_run();
}
