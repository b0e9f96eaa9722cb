/* The rules of a picture that is fit for a book, on every page and shape of sheet. A presentation
 * keeps those on text. */
#include "charts/document.h"
#include "charts/export.h"
#include "charts/picture.h"
#include "charts/stage.h"
#include "pages/boards/boards-options.h"
#include "report/compose.h"
#include "scenarios.h"
#include "teach/lesson.h"

#include <math.h>

typedef struct {
    const char *name;
    CrdPage page;
    ScenarioText scenario;
    const char *solo;
    const char *selected[2];
    int sample;
    bool compared;
    bool with_grid;
} Subject;

static const Subject subjects[] = {
    {"hands", CRD_PAGE_HANDS, .scenario = {.hero = "AsKh", .board = "Qh7h2c"}},
    {"boards", CRD_PAGE_BOARDS, .scenario = {.dead = "2c", .filter = "flushy and paired"}},
    {"hits", CRD_PAGE_HITS,
     .scenario = {.street = CRD_FLOP, .board = "Kh8h3c", .ranges[1] = "QQ+,AJs+,KQs,AK"}},
    {"equity", CRD_PAGE_EQUITY,
     .scenario = {.hero = "AsKh", .board = "Qh7h2c", .ranges[1] = "77+,ATs+,KJs+,AJo+"}},
    {"seats", CRD_PAGE_EQUITY,
     .scenario = {.board = "Qh7h2c", .ranges = {"AhKh", "QQ,77,AQ", "JTs,98s"}}},
    {"ask", CRD_PAGE_ASK,
     .scenario = {.street = CRD_FLOP,
                  .hero = "7s7h",
                  .ranges[1] = "QQ+,AK",
                  .event = "you make set+",
                  .given = "opponent makes top-pair+"}},
    {"counting", .page = CRD_PAGE_COUNTING},
    {"deal", CRD_PAGE_BOARDS, .scenario = {.street = CRD_FLOP, .filter = "paired"}, .sample = 500},
    {"compare", CRD_PAGE_BOARDS, .scenario = {.street = CRD_FLOP, .hero = "AsKs"},
     .compared = true},
    {"sum", CRD_PAGE_BOARDS, .solo = "working", .selected = {"straight", "3"}},
    {"product", CRD_PAGE_BOARDS, .solo = "working", .selected = {"pairing", "one-pair"}},
    {"bars", CRD_PAGE_BOARDS, .solo = "suit"},
    {"with-grid", CRD_PAGE_HITS,
     .scenario = {.street = CRD_FLOP, .board = "Kh8h3c", .ranges[1] = "88+,AJs+,KQs,AK"},
     .with_grid = true},
    {"compared-equity", CRD_PAGE_EQUITY,
     .scenario = {.street = CRD_FLOP, .hero = "AsKh", .board = "Qh7h2c", .ranges[1] = "77+,ATs+"},
     .compared = true},
    {"slots", CRD_PAGE_COUNTING, .solo = "slots"},
    {"triangle", CRD_PAGE_COUNTING, .solo = "triangle"},
};

static const CrdPictureSize shapes[] = {CRD_SIZE_SLIDE, CRD_SIZE_A4_PORTRAIT, CRD_SIZE_SQUARE};

/* A compared one is set against the same question with a card less in the deck. */
static CrdReport *report_of(const Subject *subject)
{
    g_auto(CrdScenario) scenario = scenario_from(subject->scenario);
    ScenarioText other = subject->scenario;
    other.dead = "Ad";
    g_auto(CrdScenario) pinned = scenario_from(other);
    CrdView view = crd_view_default(subject->page);
    view.layout.solo = crd_chart_id(subject->solo ? subject->solo : "");
    if (subject->selected[0])
        view.layout.selected = crd_mark_id(subject->selected[0], subject->selected[1]);
    crd_boards_edit(&view)->sample.shown = subject->sample > 0;
    crd_boards_edit(&view)->sample.size = subject->sample;
    g_autoptr(CrdMemo) memo = crd_memo_new();
    g_autoptr(CrdMemo) pinned_memo = crd_memo_new();
    return crd_report_new_compared((CrdSide){&scenario, memo},
                                   (CrdSide){subject->compared ? &pinned : NULL, pinned_memo},
                                   &view, NULL);
}

typedef struct {
    cairo_surface_t *image;
    GArray *inked;
    int width;
    int height;
} Print;

static void print_clear(Print *print)
{
    for (guint i = 0; i < print->inked->len; i++)
        g_free(g_array_index(print->inked, CrdInkedText, i).text);
    g_array_unref(print->inked);
    cairo_surface_destroy(print->image);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Print, print_clear)

static Print print_of(const CrdReport *report, CrdExportOptions options)
{
    crd_export_cut_sheet(report, NULL, &options);
    Print print = {NULL, g_array_new(FALSE, FALSE, sizeof(CrdInkedText)),
                   options.width - options.cut_width, options.height - options.cut_height};
    print.image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, print.width, print.height);
    CrdCanvas canvas = crd_document_canvas_new(cairo_create(print.image), &options);
    canvas.inked = print.inked;
    crd_picture_draw(&canvas, report, NULL, &options);
    g_assert_cmpint(cairo_status(canvas.cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(canvas.cr);
    crd_typesetter_free(canvas.typesetter);
    cairo_surface_flush(print.image);
    return print;
}

static Print slide_of(const Subject *subject)
{
    g_autoptr(CrdReport) report = report_of(subject);
    CrdExportOptions options = CRD_EXPORT_OPTIONS_INIT;
    options.with_grid = subject->with_grid;
    return print_of(report, options);
}

static guint32 pixel_at(const Print *print, int x, int y)
{
    const guint32 *pixels = (const void *)cairo_image_surface_get_data(print->image);
    return pixels[(size_t)y * print->width + x] & 0xffffff;
}

static const CrdInkedText *text_at(const Print *print, guint index)
{
    return &g_array_index(print->inked, CrdInkedText, index);
}

static int count_texts(const Print *print, const char *pattern)
{
    int count = 0;
    for (guint i = 0; i < print->inked->len; i++)
        count += g_pattern_match_simple(pattern, text_at(print, i)->text);
    return count;
}

static void complain(const char *picture, const char *fault, const char *one, const char *other)
{
    g_test_message("%s: %s: “%s” “%s”", picture, fault, one, other);
    g_test_fail();
}

/* No strip of an eighth of the sheet is blank, from side to side or at the right. */
static void check_filled(const Print *print, const char *name)
{
    int blank = 0;
    int tallest = 0;
    int right = 0;
    for (int y = 0; y < print->height; y++) {
        int end = print->width;
        while (end > 0 && pixel_at(print, end - 1, y) == 0xffffff)
            end--;
        blank = end > 0 ? 0 : blank + 1;
        tallest = MAX(tallest, blank);
        right = MAX(right, end);
    }
    if (tallest > 0.125 * print->height || right < 0.875 * print->width)
        complain(name, "blank paper", crd_figure("%d high", tallest).text,
                 crd_figure("from %d", right).text);
}

/* Figures on one line are a third of their size apart. */
static bool touch(const CrdInkedText *a, const CrdInkedText *b)
{
    const bool figures = strpbrk(a->text, "0123456789") && strpbrk(b->text, "0123456789");
    const double across =
        fmax(a->ink.x, b->ink.x) - fmin(a->ink.x + a->ink.width, b->ink.x + b->ink.width);
    const double down =
        fmax(a->ink.y, b->ink.y) - fmin(a->ink.y + a->ink.height, b->ink.y + b->ink.height);
    return figures ? across < fmin(a->size, b->size) / 3 && down < 0 : across < -1 && down < -1;
}

static void check_texts(const Print *print, double least_size, const char *name)
{
    for (guint i = 0; i < print->inked->len; i++) {
        const CrdInkedText *text = text_at(print, i);
        const CrdRect ink = text->ink;
        if (ink.x < 0 || ink.y < 0 || ink.x + ink.width > print->width ||
            ink.y + ink.height > print->height)
            complain(name, "off the sheet", text->text, "");
        if (text->size < least_size)
            complain(name, "too small", text->text, "");
        for (guint j = 0; j < i; j++) {
            if (touch(text, text_at(print, j)))
                complain(name, "touching", text->text, text_at(print, j)->text);
        }
    }
}

static void check_legend(const Print *print, const CrdReport *report, const char *name)
{
    for (guint i = 0; i < report->charts->len; i++) {
        const GArray *legend = crd_report_chart(report, i)->legend;
        for (guint j = 0; j < legend->len; j++) {
            const CrdLegendItem *item = &g_array_index(legend, CrdLegendItem, j);
            /* These words may also be the headline's, or a bar's. */
            const bool elsewhere = g_str_equal(item->text, report->caption.headline) ||
                                   item->swatch == CRD_SWATCH_DASHES;
            if (count_texts(print, item->text) > 1 && !elsewhere)
                complain(name, "said twice", item->text, "");
        }
    }
}

static void test_rules(const void *data)
{
    const Subject *subject = data;
    g_autoptr(CrdReport) report = report_of(subject);
    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
        CrdExportOptions options = CRD_EXPORT_OPTIONS_INIT;
        options.with_grid = subject->with_grid;
        crd_export_options_set_size(&options, shapes[i]);
        g_autofree char *name =
            g_strdup_printf("%s at %d×%d", subject->name, options.width, options.height);
        g_auto(Print) print = print_of(report, options);
        check_filled(&print, name);
        check_texts(&print, 10, name);
        g_assert_cmpint(count_texts(&print, "* more part*") + count_texts(&print, "Press *"), ==,
                        0);
        check_legend(&print, report, name);
    }
}

static void test_kept_sheet_is_filled(void)
{
    static const Subject charts[] = {{"suit", CRD_PAGE_BOARDS, .solo = "suit"},
                                     {"three-way", CRD_PAGE_BOARDS, .solo = "three-way"},
                                     {"dots", CRD_PAGE_HANDS, .solo = "dots"},
                                     {"orders", CRD_PAGE_COUNTING, .solo = "orders"}};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(charts); i++) {
        const CrdExportOptions options = {.width = i % 2 ? 600 : 1500,
                                          .height = i % 2 ? 1200 : 500};
        g_autoptr(CrdReport) report = report_of(&charts[i / 2]);
        g_auto(Print) print = print_of(report, options);
        g_assert_cmpint(print.height, ==, options.height);
        check_filled(&print, charts[i / 2].name);
    }
}

static double middle_of(const Print *print, const char *text)
{
    for (guint i = 0; i < print->inked->len; i++) {
        if (g_str_equal(text_at(print, i)->text, text))
            return text_at(print, i)->ink.x + text_at(print, i)->ink.width / 2;
    }
    g_error("“%s” is not drawn", text);
}

/* 1,634,568 river boards have two cards of their longest suit, and no bar is longer. */
static void test_axis_measures_the_bars(void)
{
    g_auto(Print) print = slide_of(&(Subject){"bars", CRD_PAGE_BOARDS, .solo = "suit"});
    const guint32 accent = 0x1469dc;
    int end = 0;
    for (int y = 0; y < print.height; y++) {
        for (int x = end; x < print.width; x++)
            end = pixel_at(&print, x, y) == accent ? x : end;
    }
    const double half = middle_of(&print, "500,000");
    const double step = middle_of(&print, "1,000,000") - half;
    g_assert_cmpfloat_with_epsilon(500000 * (1 + (end - half) / step), 1634568, 10000);
}

static void test_working_has_every_part(void)
{
    const Subject subject = {"sum", CRD_PAGE_BOARDS,
                             .scenario = {.hero = "AsKh", .filter = "straighty"}};
    g_autoptr(CrdReport) report = report_of(&subject);
    g_assert_true(crd_report_find_chart(report, "working")->abridged);
    g_auto(Print) print = slide_of(&subject);
    const int n_terms = (int)crd_working_route(report->working, 0)->terms->len;
    g_assert_cmpint(count_texts(&print, "+ *") + count_texts(&print, "− *"), ==, n_terms - 1);
    g_assert_cmpint(count_texts(&print, "…"), ==, 0);
}

/* A card's rank is a text of its own. The board is in the order dealt. */
static void test_known_cards(void)
{
    g_auto(Print) print = slide_of(&(Subject){
        "cards", CRD_PAGE_BOARDS, .scenario = {.hero = "AsKh", .board = "7hQh9c", .dead = "Td"},
        .solo = "pairing"});
    const char *const ranks[] = {"A", "K", "7", "Q", "9", "T"};
    for (size_t i = 1; i < G_N_ELEMENTS(ranks); i++)
        g_assert_cmpfloat(middle_of(&print, ranks[i - 1]), <, middle_of(&print, ranks[i]));
}

static void test_no_invitation(void)
{
    const Subject blank = {"ask", .page = CRD_PAGE_ASK};
    g_autoptr(CrdReport) report = report_of(&blank);
    g_auto(Print) print = slide_of(&blank);
    g_assert_nonnull(crd_report_chart(report, 0)->empty);
    g_assert_cmpint(count_texts(&print, crd_report_chart(report, 0)->empty), ==, 0);
}

static void test_range_grid(void)
{
    for (int wanted = 0; wanted <= 1; wanted++) {
        g_auto(Print) print = slide_of(&(Subject){"grid", CRD_PAGE_BOARDS, .with_grid = wanted});
        g_assert_cmpint(count_texts(&print, "??o"), ==, wanted ? 78 : 0);
    }
}

static void test_greyscale(void)
{
    g_autoptr(CrdReport) report = report_of(&subjects[4]);
    g_auto(Print) print = print_of(
        report, (CrdExportOptions){.width = 800, .height = 450, .ground = CRD_GROUND_GREY});
    for (int i = 0; i < print.width * print.height; i++) {
        const guint32 pixel = pixel_at(&print, i % print.width, i / print.width);
        g_assert_cmphex(pixel, ==, (guint64)(pixel & 0xff) * 0x010101);
    }
}

/* Swatches of any two seats differ in many pixels, by much. */
static void test_grey_seats_differ(void)
{
    enum { SIDE = 40 };
    const CrdExportOptions options = {
        .width = SIDE * CRD_MAX_SEATS, .height = SIDE, .ground = CRD_GROUND_GREY};
    g_auto(Print) print = {cairo_image_surface_create(CAIRO_FORMAT_RGB24, options.width, SIDE),
                           g_array_new(FALSE, FALSE, 1), options.width, SIDE};
    CrdCanvas canvas = crd_document_canvas_new(cairo_create(print.image), &options);
    canvas.scale = 2;
    for (int seat = 0; seat < CRD_MAX_SEATS; seat++)
        crd_canvas_fill(&canvas, crd_rect_scaled((CrdRect){seat * SIDE, 0, SIDE, SIDE}, 0.5), 0,
                        canvas.theme.tones[crd_seat_tone(seat)]);
    cairo_destroy(canvas.cr);
    crd_typesetter_free(canvas.typesetter);
    for (int pair = 0; pair < CRD_MAX_SEATS * CRD_MAX_SEATS; pair++) {
        const int seats[] = {pair / CRD_MAX_SEATS, pair % CRD_MAX_SEATS};
        int n_different = 0;
        for (int i = 0; i < SIDE * SIDE; i++)
            n_different +=
                ABS((int)(pixel_at(&print, seats[0] * SIDE + i % SIDE, i / SIDE) & 0xff) -
                    (int)(pixel_at(&print, seats[1] * SIDE + i % SIDE, i / SIDE) & 0xff)) > 40;
        g_assert_cmpint(n_different > SIDE * SIDE / 12, ==, seats[0] != seats[1]);
    }
}

/* Each screen of the report, in the room that a lesson leaves at 1024×768. */
static void check_stage(CrdTypesetter *typesetter, const CrdReport *report, const char *name)
{
    const CrdCanvas plain = {
        .typesetter = typesetter, .theme = crd_theme(false, false), .scale = 1.5};
    CrdCanvas canvas = crd_stage_canvas(&plain);
    CrdStage stage = {report, 0, {.alone = report->charts->len == 1}};
    g_autofree CrdRect *places = g_new0(CrdRect, report->charts->len);
    while (crd_count_bits(stage.passed) < (int)report->charts->len) {
        const CrdRect area = {8, 8, 652, fmax(300, crd_stage_least_height(&canvas, stage, 652))};
        const CrdChartSet shown = crd_stage_lay_out(&canvas, stage, area, places);
        g_auto(Print) print = {cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1),
                               g_array_new(FALSE, FALSE, sizeof(CrdInkedText)), 1002,
                               (int)(1.5 * area.height) + 24};
        CrdCanvas noting = canvas;
        noting.cr = cairo_create(print.image);
        noting.inked = print.inked;
        for (CrdChartSet rest = shown; rest; rest &= rest - 1)
            crd_chart_draw(&noting, crd_report_chart(report, crd_lowest_bit(rest)),
                           places[crd_lowest_bit(rest)], stage.frame, NULL);
        cairo_destroy(noting.cr);
        check_texts(&print, 18, name);
        stage.passed |= shown;
    }
}

/* With nothing hidden, as when the teacher has revealed every figure. */
static void test_stage(void)
{
    g_autoptr(CrdTypesetter) typesetter = crd_typesetter_new(CRD_FONT_FAMILY, true);
    for (size_t i = 0; i < G_N_ELEMENTS(subjects); i++) {
        g_autoptr(CrdReport) report = report_of(&subjects[i]);
        check_stage(typesetter, report, subjects[i].name);
    }
    g_autoptr(GArray) lessons = crd_builtin_lessons();
    for (guint i = 0; i < lessons->len; i++) {
        g_autoptr(CrdLesson) lesson =
            crd_lesson_open(g_array_index(lessons, CrdLessonEntry, i).name, NULL);
        for (guint k = 0; k < lesson->steps->len; k++) {
            const CrdLessonStep *step = crd_lesson_step(lesson, k);
            g_autoptr(CrdReport) report = crd_report_new(&step->scenario, &step->view, NULL);
            check_stage(typesetter, report, crd_figure("%s, step %u", lesson->title, k + 1).text);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(subjects); i++) {
        g_autofree char *path = g_strconcat("/print/rules/", subjects[i].name, NULL);
        g_test_add_data_func(path, &subjects[i], test_rules);
    }
    g_test_add_func("/print/kept-sheet-is-filled", test_kept_sheet_is_filled);
    g_test_add_func("/print/axis-measures-the-bars", test_axis_measures_the_bars);
    g_test_add_func("/print/working-has-every-part", test_working_has_every_part);
    g_test_add_func("/print/known-cards", test_known_cards);
    g_test_add_func("/print/range-grid", test_range_grid);
    g_test_add_func("/print/greyscale", test_greyscale);
    g_test_add_func("/print/grey-seats-differ", test_grey_seats_differ);
    g_test_add_func("/print/no-invitation", test_no_invitation);
    g_test_add_func("/print/stage", test_stage);
    return g_test_run();
}
