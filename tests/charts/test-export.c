#include "charts/document.h"
#include "charts/export.h"
#include "checks.h"
#include "report/compose.h"
#include "scenarios.h"

#include <cairo.h>
#include <gio/gio.h>
#include <string.h>

static GBytes *export_flops(CrdExportOptions options)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP, .filter = "suit<2 && has A");
    const CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
    g_autoptr(GError) error = NULL;
    GBytes *bytes = crd_export(report, crd_report_find_chart(report, "suit"), &options, &error);
    g_assert_no_error(error);
    return bytes;
}

/* With spaces for zero bytes, so that string functions see all of it. */
static char *text_of_export(CrdExportOptions options)
{
    g_autoptr(GBytes) bytes = export_flops(options);
    gsize length = 0;
    const char *data = g_bytes_get_data(bytes, &length);
    char *text = g_strnfill(length, ' ');
    for (gsize i = 0; i < length; i++) {
        if (data[i])
            text[i] = data[i];
    }
    return text;
}

static char *export_text(CrdFormat format)
{
    return text_of_export((CrdExportOptions){.format = format, .width = 800, .height = 450});
}

static cairo_status_t read_stream(void *stream, unsigned char *data, unsigned int length)
{
    return g_input_stream_read(stream, data, length, NULL, NULL) == (gssize)length
               ? CAIRO_STATUS_SUCCESS
               : CAIRO_STATUS_READ_ERROR;
}

static void test_png(void)
{
    for (int dark = 0; dark <= 1; dark++) {
        g_autoptr(GBytes) bytes = export_flops((CrdExportOptions){
            .width = 641, .height = 363, .ground = dark ? CRD_GROUND_DARK : CRD_GROUND_LIGHT});
        g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(bytes);
        cairo_surface_t *image = cairo_image_surface_create_from_png_stream(read_stream, stream);
        g_assert_cmpint(cairo_image_surface_get_width(image), ==, 641);
        g_assert_cmpint(cairo_image_surface_get_height(image), ==, 363);

        /* Byte 1 is a colour in either byte order. */
        const unsigned char *pixels = cairo_image_surface_get_data(image);
        g_assert_cmpint(pixels[1] < 128, ==, dark);
        int n_inked = 0;
        for (size_t i = 0; i < (size_t)641 * 363; i++)
            n_inked += pixels[4 * i + 1] != pixels[1];
        g_assert_cmpint(n_inked, >, 5000);
        cairo_surface_destroy(image);
    }
}

static void test_svg(void)
{
    g_autofree char *svg = export_text(CRD_FORMAT_SVG);
    g_autoptr(GMarkupParseContext) parser =
        g_markup_parse_context_new(&(GMarkupParser){0}, G_MARKUP_DEFAULT_FLAGS, NULL, NULL);
    g_assert_true(g_markup_parse_context_parse(parser, svg, -1, NULL));
    g_assert_true(g_markup_parse_context_end_parse(parser, NULL));
    assert_contains(svg, "viewBox=\"0 0 800 450\"");
    assert_contains(svg, "<path");
    g_assert_null(strstr(svg, "<image"));
}

static void test_pdf(void)
{
    g_autofree char *pdf = export_text(CRD_FORMAT_PDF);
    g_assert_true(g_str_has_prefix(pdf, "%PDF-"));
    g_assert_true(g_str_has_suffix(pdf, "%%EOF\n"));

    g_assert_null(strstr(pdf, "/Subtype /Image"));
}

/* Poppler's reading of it, by pdftotext or pdfinfo. */
static char *read_pdf(GBytes *pdf, const char *const *command)
{
    g_autoptr(GSubprocess) reader = g_subprocess_newv(
        command, G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL);
    g_assert_nonnull(reader);
    g_autoptr(GBytes) read = NULL;
    g_assert_true(g_subprocess_communicate(reader, pdf, NULL, &read, NULL, NULL));
    return g_strndup(g_bytes_get_data(read, NULL), g_bytes_get_size(read));
}

static const char *const pdf_to_text[] = {"pdftotext", "-layout", "-", "-", NULL};

static void test_largest_pdf(void)
{
    g_autoptr(GBytes) pdf =
        export_flops((CrdExportOptions){.format = CRD_FORMAT_PDF, .width = 16384, .height = 8192});
    g_autofree char *facts = read_pdf(pdf, (const char *const[]){"pdfinfo", "-", NULL});
    assert_contains(facts, "14400 x 7200 pts");
}

/* A PDF has the signs in its text. An SVG has no text, so no viewer can choose a font for them. */
static void test_suit_signs(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.hero = "AsKh");
    const CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
    CrdExportOptions options = {.format = CRD_FORMAT_PDF, .width = 800, .height = 450};
    g_autoptr(GBytes) pdf = crd_export(report, NULL, &options, NULL);
    g_autofree char *text = read_pdf(pdf, pdf_to_text);
    assert_contains(text, "You hold A♠ K♥");
    options.format = CRD_FORMAT_SVG;
    g_autoptr(GBytes) bytes = crd_export(report, NULL, &options, NULL);
    g_autofree char *svg = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_assert_false(g_regex_match_simple("<text|<image|♠", svg, 0, 0));
}

/* The division is an equation of its own, and does not carry on from the slots' product. */
static void test_slots_equations(void)
{
    g_auto(CrdScenario) scenario = CRD_SCENARIO_INIT;
    const CrdView view = crd_view_default(CRD_PAGE_COUNTING);
    g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
    const CrdExportOptions options = {.format = CRD_FORMAT_PDF, .width = 800, .height = 450};
    g_autoptr(GBytes) pdf =
        crd_export(report, crd_report_find_chart(report, "slots"), &options, NULL);
    g_autofree char *text = read_pdf(pdf, pdf_to_text);
    g_assert_true(
        g_regex_match_simple("^ *311,875,200[ ÷]+120[ =]+2,598,960$", text, G_REGEX_MULTILINE, 0));
}

static void test_figures(void)
{
    /* 4 × (13³ − 12³) rainbow flops have an ace. */
    g_autofree char *csv = export_text(CRD_FORMAT_CSV);
    g_assert_true(g_str_has_prefix(csv, "suit,count,share,share_of_matching"));
    assert_contains(csv, "\n1,1876,");
}

static void test_sizes(void)
{
    CrdExportOptions options = CRD_EXPORT_OPTIONS_INIT;
    g_assert_true(crd_read_picture_size("16384×64", &options, NULL));
    static const char *const refusals[][2] = {
        {"16385x100", "16,384"},    {"99999999999999999999999x100", "16,384"},
        {"100x63", "under"},        {"100", "not a size"},
        {"-100x100", "not a size"}, {"100x100px", "not a size"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(refusals); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(crd_read_picture_size(refusals[i][0], &options, &error));
        assert_contains(error->message, refusals[i][1]);
    }
    g_assert_cmpint(options.width, ==, 16384);
    g_assert_cmpint(options.height, ==, 64);
}

static cairo_surface_t *export_image(CrdExportOptions options)
{
    g_autoptr(GBytes) bytes = export_flops(options);
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(bytes);
    return cairo_image_surface_create_from_png_stream(read_stream, stream);
}

static void test_scale_and_transparency(void)
{
    cairo_surface_t *image = export_image((CrdExportOptions){
        .width = 400, .height = 300, .scale = 1.5, .ground = CRD_GROUND_TRANSPARENT});
    g_assert_cmpint(cairo_image_surface_get_width(image), ==, 600);
    g_assert_cmpint(cairo_image_surface_get_height(image), ==, 450);
    const guint32 *pixels = (const void *)cairo_image_surface_get_data(image);
    int n_opaque = 0;
    for (int i = 0; i < 600 * 450; i++)
        n_opaque += pixels[i] >> 24 == 255;
    g_assert_cmpuint(pixels[0], ==, 0);
    g_assert_cmpint(n_opaque, >, 1000);
    g_assert_cmpint(n_opaque, <, 600 * 450 / 2);
    cairo_surface_destroy(image);
}

/* The chunks for 96 and for 300 pixels to the inch, with the checksums that zlib gives. */
static void test_resolution(void)
{
    enum { AFTER_HEADER = 33, LENGTH = 21 };
    g_autoptr(GBytes) plain = export_flops((CrdExportOptions){.width = 320, .height = 180});
    g_assert_cmpmem((const char *)g_bytes_get_data(plain, NULL) + AFTER_HEADER, LENGTH,
                    "\0\0\0\x09pHYs\x00\x00\x0e\xc4\x00\x00\x0e\xc4\x01\x95\x2b\x0e\x1b", LENGTH);
    g_autoptr(GBytes) fine =
        export_flops((CrdExportOptions){.width = 320, .height = 180, .on_a4 = true, .scale = 2});
    g_assert_cmpmem((const char *)g_bytes_get_data(fine, NULL) + AFTER_HEADER, LENGTH,
                    "\0\0\0\x09pHYs\x00\x00\x2e\x23\x00\x00\x2e\x23\x01\x78\xa5\x3f\x76", LENGTH);
}

static void test_failed_surface(void)
{
    /* Cairo makes no image this wide, and takes no page for a document that has ended. */
    const CrdExportOptions options[] = {{.width = 40000, .height = 100},
                                        {.format = CRD_FORMAT_PDF, .width = 100, .height = 100}};
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        CrdDocument document = crd_document_begin(&options[i], "");
        cairo_surface_finish(cairo_get_target(document.canvas.cr));
        cairo_surface_show_page(cairo_get_target(document.canvas.cr));
        g_autoptr(GError) error = NULL;
        g_assert_null(crd_document_end(&document, &error));
        assert_contains(error->message, "Cannot draw the picture");
    }
}

static void test_a4(void)
{
    CrdExportOptions options = {.format = CRD_FORMAT_SVG};
    g_assert_true(crd_read_picture_size("A4-portrait", &options, NULL));
    g_autofree char *svg = text_of_export(options);
    assert_contains(svg, "width=\"210mm\" height=\"297mm\"");

    /* Newer Cairo compresses the page's dictionary. */
    options.format = CRD_FORMAT_PDF;
    g_assert_true(crd_read_picture_size("a4", &options, NULL));
    g_autofree char *pdf = text_of_export(options);
    if (!strstr(pdf, "/ObjStm"))
        g_assert_true(
            g_regex_match_simple("/MediaBox \\[ 0 0 841\\.88\\d* 595\\.27", pdf, G_REGEX_RAW, 0));
}

/* Markup would set these two alike. */
static void test_title_is_plain_text(void)
{
    CrdExportOptions options = {.width = 640, .height = 360, .title = "Flops"};
    g_autoptr(GBytes) plain = export_flops(options);
    options.title = "<b>Flops</b>";
    g_autoptr(GBytes) tagged = export_flops(options);
    g_assert_false(g_bytes_equal(plain, tagged));
}

static void test_refused_options(void)
{
    CrdExportOptions options = CRD_EXPORT_OPTIONS_INIT;
    static const char *const scales[] = {"", "0", "-2", "17", "nan", "1e1", "2x", "1.2.3"};
    for (size_t i = 0; i < G_N_ELEMENTS(scales); i++)
        g_assert_false(crd_read_picture_scale(scales[i], &options, NULL));
    g_autofree char *long_title = g_strnfill(CRD_LONGEST_PICTURE_TITLE + 1, 'x');
    g_assert_false(crd_read_picture_title(long_title, &options, NULL));
    g_assert_true(crd_read_picture_title(long_title + 1, &options, NULL));
    g_assert_false(crd_read_picture_title("two\nlines", &options, NULL));
    g_assert_false(crd_read_picture_title("\xff", &options, NULL));

    g_autoptr(GError) error = NULL;
    g_assert_true(crd_read_picture_scale("11", &options, NULL));
    g_assert_false(crd_export_options_apply_scale(&options, &error));
    assert_contains(error->message, "“17600×9900” is over the limit of 16,384");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/export/png", test_png);
    g_test_add_func("/export/svg", test_svg);
    g_test_add_func("/export/pdf", test_pdf);
    g_test_add_func("/export/figures", test_figures);
    g_test_add_func("/export/sizes", test_sizes);
    g_test_add_func("/export/scale-and-transparency", test_scale_and_transparency);
    g_test_add_func("/export/a4", test_a4);
    g_test_add_func("/export/title-is-plain-text", test_title_is_plain_text);
    g_test_add_func("/export/refused-options", test_refused_options);
    g_test_add_func("/export/slots-equations", test_slots_equations);
    g_test_add_func("/export/largest-pdf", test_largest_pdf);
    g_test_add_func("/export/suit-signs", test_suit_signs);
    g_test_add_func("/export/resolution", test_resolution);
    g_test_add_func("/export/failed-surface", test_failed_surface);
    return g_test_run();
}
