#include "charts/export.h"
#include "charts/painter.h"
#include "charts/picture.h"
#include "notation/key-text.h"
#include "pages/ask/ask-options.h"
#include "pages/boards/boards-options.h"
#include "pages/counting/counting-options.h"
#include "pages/hits/hits-options.h"
#include "report/compose.h"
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

/* Only the places of the texts matter, so the surface need not hold the picture. */
static CrdCanvas recorder_new(CrdTypesetter *typesetter)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    const CrdCanvas canvas = {.cr = cairo_create(surface),
                              .typesetter = typesetter,
                              .theme = crd_theme(false, false),
                              .scale = 1,
                              .inked = g_array_new(FALSE, FALSE, sizeof(CrdInkedText))};
    cairo_surface_destroy(surface);
    g_array_set_clear_func(canvas.inked, (GDestroyNotify)inked_clear);
    return canvas;
}

static GArray *recorder_end(const CrdCanvas *canvas)
{
    g_assert_cmpint(cairo_status(canvas->cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(canvas->cr);
    return canvas->inked;
}

static GArray *texts_of_picture(CrdTypesetter *typesetter, const CrdReport *report,
                                const CrdChart *chart, Size size)
{
    const CrdCanvas canvas = recorder_new(typesetter);
    crd_picture_draw(&canvas, report, chart,
                     &(CrdExportOptions){.width = size.width, .height = size.height});
    return recorder_end(&canvas);
}

/* As the window draws it, among others. */
static GArray *texts_of_chart(const CrdChart *chart, Size size)
{
    g_autoptr(CrdTypesetter) typesetter = crd_typesetter_new(CRD_FONT_FAMILY, true);
    const CrdCanvas canvas = recorder_new(typesetter);
    g_assert_cmpfloat(crd_chart_least_height(&canvas, chart, size.width, (CrdFrame){0}), <=,
                      size.height);
    crd_chart_draw(&canvas, chart, (CrdRect){0, 0, size.width, size.height}, (CrdFrame){0}, NULL);
    check_texts(canvas.inked, size, chart->id);
    return recorder_end(&canvas);
}

/* 0 if it was not drawn. */
static double size_of_text(const GArray *inked, const char *text)
{
    for (guint i = 0; i < inked->len; i++) {
        if (g_str_equal(g_array_index(inked, CrdInkedText, i).text, text))
            return g_array_index(inked, CrdInkedText, i).size;
    }
    return 0;
}

static void check_picture(CrdTypesetter *typesetter, const CrdReport *report, const CrdChart *chart)
{
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(GArray) inked = texts_of_picture(typesetter, report, chart, sizes[i]);
        g_autofree char *name =
            g_strdup_printf("%s at %dx%d (%s)", chart ? chart->id : "the page", sizes[i].width,
                            sizes[i].height, report->caption.question);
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
    /* A slide has room for two strips of histograms and the three-way table, or for three strips.
     */
    crd_boards_edit(&view)->histograms = (2U << CRD_DIM_NUTS) - 1;
    check_view(&view, DRAW_PAGE);
    crd_boards_edit(&view)->histograms = (1U << CRD_N_DIMENSIONS) - 1;
    crd_boards_edit(&view)->three_way = false;
    check_view(&view, DRAW_PAGE | DRAW_CHARTS);
}

static void test_cards(void)
{
    for (int page = 0; page <= CRD_PAGE_BOARDS; page++) {
        CrdView view = crd_view_default(page);
        view.layout.solo = crd_chart_id(CRD_CHART_CARDS);
        check_view(&view, DRAW_PAGE);
    }
}

static void test_hits(void)
{
    CrdView view = crd_view_default(CRD_PAGE_HITS);
    crd_hits_edit(&view)->to = CRD_TURN;
    crd_hits_edit(&view)->chosen = 0x1111;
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

/* Thin and empty regions, counts past 10²⁶, no condition, and an estimate. */
static void test_ask(void)
{
    static const ScenarioText questions[] = {
        {.street = CRD_FLOP,
         .hero = "7s7h",
         .ranges[1] = "QQ+,AK",
         .event = "you make set+",
         .given = "opponent makes top-pair+"},
        {.event = "hand = royal-flush", .given = "suit = 5"},
        {.event = "not hand = quads", .given = "not hand = royal-flush"},
        {.street = CRD_FLOP, .event = "paired", .given = "monotone"},
        {.hero = "KsKh", .seats = 10, .event = "anyone holds {AA}", .given = "anyone holds {QQ}"},
        {.street = CRD_FLOP, .event = "paired"},
        {.street = CRD_FLOP, .seats = 3, .event = "you win", .given = "anyone makes flush"},
    };
    g_autoptr(CrdTypesetter) typesetter = crd_typesetter_new(CRD_FONT_FAMILY, true);
    CrdView view = crd_view_default(CRD_PAGE_ASK);
    for (size_t i = 0; i < G_N_ELEMENTS(questions); i++) {
        g_auto(CrdScenario) scenario = scenario_from(questions[i]);
        if (i + 1 == G_N_ELEMENTS(questions))
            view.question.precision = (CrdPrecision){CRD_METHOD_ESTIMATE, 1, 0.05};
        for (int diagram = 0; diagram < CRD_N_DIAGRAMS; diagram++) {
            crd_ask_edit(&view)->diagram = diagram;
            g_autoptr(CrdReport) page = crd_report_new(&scenario, &view, NULL);
            check_picture(typesetter, page, NULL);
            check_picture(typesetter, page, crd_report_chart(page, 0));
            if (scenario.given)
                g_array_unref(texts_of_chart(crd_report_chart(page, 0), (Size){300, 280, 8}));
        }
    }
}

static void test_ask_split(void)
{
    static const char *const keys[] = {"high", "opponent.type", "suit,opponent.made",
                                       "opponent.type,you.result"};
    g_autoptr(CrdTypesetter) typesetter = crd_typesetter_new(CRD_FONT_FAMILY, true);
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP, .hero = "7s7h",
                                            .ranges[1] = "22+,A2s+", .event = "you make set+");
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        CrdView view = crd_view_default(CRD_PAGE_ASK);
        g_assert_true(crd_read_keys(keys[i], &crd_ask_edit(&view)->keys, NULL));
        g_autoptr(CrdReport) page = crd_report_new(&scenario, &view, NULL);
        check_picture(typesetter, page, NULL);
        view.layout.solo = crd_chart_id(CRD_CHART_CARDS);
        g_autoptr(CrdReport) list = crd_report_new(&scenario, &view, NULL);
        check_picture(typesetter, list, NULL);
    }
}

/* Two questions with other answers leave the same picture while they are hidden. */
static void test_hidden_diagrams(void)
{
    g_autoptr(CrdTypesetter) typesetter = crd_typesetter_new(CRD_FONT_FAMILY, true);
    g_auto(CrdScenario) first = SCENARIO(.event = "flushy", .given = "paired");
    g_auto(CrdScenario) second = SCENARIO(.event = "suit = 5", .given = "not paired");
    const CrdRect area = {0, 0, 400, 300};
    CrdView view = crd_view_default(CRD_PAGE_ASK);
    view.layout.working = false;
    for (int i = 0; i < 2 * CRD_N_DIAGRAMS; i++) {
        view.concealment.on = i % 2;
        crd_ask_edit(&view)->diagram = i / 2;
        g_autoptr(CrdReport) one = crd_report_new(&first, &view, NULL);
        g_autoptr(CrdReport) other = crd_report_new(&second, &view, NULL);
        for (guint k = 0; k < one->charts->len; k++) {
            g_autoptr(GByteArray) trace = g_byte_array_new();
            const CrdCanvas canvas = {.typesetter = typesetter,
                                      .theme = crd_theme(false, false),
                                      .scale = 1,
                                      .trace = trace};
            crd_chart_draw(&canvas, crd_report_chart(one, k), area, (CrdFrame){0}, NULL);
            g_assert_cmpint(crd_chart_has_trace(&canvas, crd_report_chart(other, k), area,
                                                (CrdFrame){0}, trace),
                            ==, view.concealment.on);
        }
    }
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
        *crd_counting_edit(&view) = choices[i];
        g_autoptr(CrdReport) page = crd_report_new(&scenario, &view, NULL);
        check_picture(typesetter, page, NULL);
        for (guint j = 0; j < page->charts->len; j++)
            check_picture(typesetter, page, crd_report_chart(page, j));
    }
}

static void test_deal(void)
{
    CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    crd_boards_edit(&view)->sample.shown = true;
    check_view(&view, DRAW_PAGE);
    crd_boards_edit(&view)->sample.size = 123456;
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

/* Ten seats with counts past 10²⁹, and four that are estimated, alone and beside each other. */
static void test_tables(void)
{
    g_autoptr(CrdTypesetter) typesetter = crd_typesetter_new(CRD_FONT_FAMILY, true);
    g_autoptr(CrdMemo) memo = crd_memo_new();
    g_autoptr(CrdMemo) pinned_memo = crd_memo_new();
    g_auto(CrdScenario) ten =
        SCENARIO(.street = CRD_FLOP, .ranges = {"AK", "QQ+,AQs"}, .seats = 10, .folded = 0x3fc);
    g_auto(CrdScenario) four =
        SCENARIO(.street = CRD_FLOP, .ranges = {"AK", "22+,AQs", "KQ", "JJ+"});
    for (int page = 0; page <= CRD_PAGE_HITS; page++) {
        CrdView view = crd_view_default(page);
        view.question.all_ranges = true;
        g_autoptr(CrdReport) exact = crd_report_new(&ten, &view, NULL);
        check_picture(typesetter, exact, NULL);
        view.question.precision = (CrdPrecision){CRD_METHOD_ESTIMATE, 1, 0.004};
        g_autoptr(CrdReport) estimate = crd_report_new(&four, &view, NULL);
        check_picture(typesetter, estimate, NULL);
        g_autoptr(CrdReport) compared = crd_report_new_compared(
            (CrdSide){&four, memo}, (CrdSide){&ten, pinned_memo}, &view, NULL);
        check_picture(typesetter, compared, NULL);
    }
}

/* The same bar leaves a longer trace once its share has a margin. */
static void test_whiskers(void)
{
    g_autoptr(CrdTypesetter) typesetter = crd_typesetter_new(CRD_FONT_FAMILY, true);
    g_autoptr(CrdChart) chart = crd_chart_new("bars", CRD_CHART_KIND_BARS, "Bars");
    CrdMark *mark = crd_chart_add_mark(chart, "bar");
    mark->bar.value = 0.4;
    chart->compared = true;
    const CrdShare exact = crd_fraction(0.4);
    const CrdShare estimate = crd_share_of_one(crd_count_estimated(0.4, 0.0001));
    guint lengths[3];
    for (int n_estimates = 0; n_estimates < 3; n_estimates++) {
        g_autoptr(GByteArray) trace = g_byte_array_new();
        const CrdCanvas canvas = {.typesetter = typesetter, .scale = 1, .trace = trace};
        mark->share = n_estimates > 0 ? estimate : exact;
        mark->pinned.share = n_estimates > 1 ? estimate : exact;
        crd_chart_draw(&canvas, chart, (CrdRect){0, 0, 400, 100}, (CrdFrame){0}, NULL);
        lengths[n_estimates] = trace->len;
    }
    g_assert_cmpuint(lengths[1], >, lengths[0]);
    g_assert_cmpuint(lengths[2] - lengths[1], ==, lengths[1] - lengths[0]);
}

/* The table's room in a window of 1280×720. */
static void test_compared_table_is_legible(void)
{
    g_autoptr(CrdMemo) memo = crd_memo_new();
    g_auto(CrdScenario) present = SCENARIO(.hero = "As");
    g_auto(CrdScenario) pinned = scenario_from(scenarios[0]);
    const CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    g_autoptr(CrdReport) report =
        crd_report_new_compared((CrdSide){&present, memo}, (CrdSide){&pinned, memo}, &view, NULL);
    const CrdChart *table = crd_report_find_chart(report, "three-way");
    g_autoptr(GArray) inked = texts_of_chart(table, (Size){808, 300, 8});
    const CrdMark *mark = crd_chart_mark(table, crd_chart_find_mark(table, "no-pair,2,3"));
    g_assert_cmpfloat(size_of_text(inked, mark->pinned.both), >=, 11);
}

/* A histogram's room in a window of 1024×768. */
static void test_narrow_bars_keep_their_figures(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP, .ranges = {"JJ+,AK", "TT+,AQs+"});
    const CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
    const CrdChart *bars = crd_report_find_chart(report, "pairing");
    g_autoptr(GArray) inked = texts_of_chart(bars, (Size){190, 190, 10});
    const CrdMark *mark = crd_chart_mark(bars, crd_chart_find_mark(bars, "one-pair"));
    /* 3,744 of the 22,100 flops. */
    g_assert_cmpfloat(size_of_text(inked, "16.94% →"), >, 0);
    g_assert_cmpfloat(size_of_text(inked, mark->after.text), >, 0);
}

/* The tallest strip across the picture that has no text, against its height. */
static double largest_gap(const GArray *inked, Size size)
{
    double largest = 0;
    for (guint i = 0; i < inked->len; i++) {
        const CrdRect ink = g_array_index(inked, CrdInkedText, i).ink;
        double next = size.height;
        for (guint j = 0; j < inked->len; j++) {
            const CrdRect other = g_array_index(inked, CrdInkedText, j).ink;
            if (other.y + other.height > ink.y + ink.height)
                next = MIN(next, other.y);
        }
        largest = MAX(largest, next - ink.y - ink.height);
    }
    return largest / size.height;
}

static void test_upright_sheet_is_filled(void)
{
    const Size a4 = {1240, 1754, 12};
    g_autoptr(CrdTypesetter) typesetter = crd_typesetter_new(CRD_FONT_FAMILY, true);
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_TURN, .hero = "AsKh", .board = "Qh7h2c",
                                            .event = "you win", .given = "has K");
    for (int page = 0; page < CRD_PAGE_COUNTING; page++) {
        const CrdView view = crd_view_default(page);
        g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
        g_autoptr(GArray) inked = texts_of_picture(typesetter, report, NULL, a4);
        check_texts(inked, a4, crd_page_info(page)->name);
        g_assert_cmpfloat(largest_gap(inked, a4), <, 0.15);
    }
}

static void test_chart_with_its_working(void)
{
    CrdView view = crd_view_default(CRD_PAGE_HANDS);
    view.layout.selected = crd_mark_id("dots", "AKo");
    check_view(&view, DRAW_CHARTS);
}

/* Returns the pixels, and fills the canvas's trace. */
static GBytes *draw_traced(CrdCanvas canvas, const CrdChart *chart, CrdRect area)
{
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)area.width, (int)area.height);
    canvas.cr = cairo_create(image);
    g_byte_array_set_size(canvas.trace, 0);
    crd_chart_draw(&canvas, chart, area, (CrdFrame){0}, NULL);
    cairo_surface_flush(image);
    GBytes *pixels = g_bytes_new(cairo_image_surface_get_data(image),
                                 (size_t)area.height * cairo_image_surface_get_stride(image));
    cairo_destroy(canvas.cr);
    cairo_surface_destroy(image);
    return pixels;
}

/* The window draws a chart again only when its trace has changed. */
static void test_trace(void)
{
    g_autoptr(CrdTypesetter) typesetter = crd_typesetter_new(CRD_FONT_FAMILY, true);
    g_autoptr(GByteArray) trace = g_byte_array_new();
    const CrdCanvas canvas = {
        .typesetter = typesetter, .theme = crd_theme(false, false), .scale = 1, .trace = trace};
    g_auto(CrdScenario) first = SCENARIO(.board = "2c7d9h4s", .ranges = {"KK,65s", "AA,QQ"});
    g_auto(CrdScenario) second = SCENARIO(.board = "2c7dKhAs", .ranges = {"KK,65s", "AA,QJs"});
    const CrdRect area = {0, 0, 600, 400};
    int n_changed = 0;
    for (int page = 0; page < CRD_N_PAGES; page++) {
        const CrdView view = crd_view_default(page);
        g_autoptr(CrdReport) old = crd_report_new(&first, &view, NULL);
        g_autoptr(CrdReport) new = crd_report_new(&second, &view, NULL);
        for (guint i = 0; i < old->charts->len; i++) {
            g_autoptr(GBytes) before = draw_traced(canvas, crd_report_chart(old, i), area);
            const bool kept =
                crd_chart_has_trace(&canvas, crd_report_chart(new, i), area, (CrdFrame){0}, trace);
            g_autoptr(GBytes) after = draw_traced(canvas, crd_report_chart(new, i), area);
            g_assert_cmpint(kept, ==, g_bytes_equal(before, after));
            n_changed += !kept;
        }
    }
    g_assert_cmpint(n_changed, >=, 10);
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
    g_test_add_func("/picture/ask", test_ask);
    g_test_add_func("/picture/ask-split", test_ask_split);
    g_test_add_func("/picture/hidden-diagrams", test_hidden_diagrams);
    g_test_add_func("/picture/counting", test_counting);
    g_test_add_func("/picture/deal", test_deal);
    g_test_add_func("/picture/compared", test_compared);
    g_test_add_func("/picture/compared-table-is-legible", test_compared_table_is_legible);
    g_test_add_func("/picture/narrow-bars-keep-their-figures", test_narrow_bars_keep_their_figures);
    g_test_add_func("/picture/upright-sheet-is-filled", test_upright_sheet_is_filled);
    g_test_add_func("/picture/chart-with-its-working", test_chart_with_its_working);
    g_test_add_func("/picture/tables", test_tables);
    g_test_add_func("/picture/whiskers", test_whiskers);
    g_test_add_func("/picture/trace", test_trace);
    return g_test_run();
}
