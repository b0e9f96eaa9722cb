#include "words/big-numbers.h"

#include "words/numbers.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

enum { RESULT_DIGITS = 27, FRACTION_DIGITS = 12, PRECISION_BITS = 128 };

/* Three significant digits of the size of a value other than 0. */
static CrdFigure format_scientific(const mpq_t value)
{
    mpf_t size;
    mpf_init2(size, PRECISION_BITS);
    mpf_set_q(size, value);
    mpf_abs(size, size);
    char leading[8];
    mp_exp_t point = 0;
    mpf_get_str(leading, &point, 10, 3, size);
    mpf_clear(size);
    return crd_format_scientific(
        g_ascii_strtod(leading, NULL) / pow(10, (double)strlen(leading) - 1), point - 1);
}

/* The size of a value other than 0, to at least three digits. Only an extreme one is in powers. */
static CrdFigure format_size(const mpq_t value)
{
    const double size = fabs(mpq_get_d(value));
    if (size < 1e-5 || size >= 1e12)
        return format_scientific(value);
    return crd_format_decimal(size, MAX(0, 2 - (int)floor(log10(size))));
}

char *crd_write_result(const mpq_t value)
{
    g_autoptr(GStringChunk) store = g_string_chunk_new(64);
    const CrdCount above = crd_count_whole(mpq_numref(value), store);
    const CrdCount below = crd_count_whole(mpq_denref(value), store);
    const CrdFigure figure = crd_format_short_count(above, RESULT_DIGITS);
    if (below.value == 1)
        return crd_count_length(above) <= RESULT_DIGITS
                   ? g_strconcat("= ", figure.text, NULL)
                   : g_strconcat(figure.text, " · ", crd_format_length(above).text, NULL);

    const char *sign = above.value < 0 ? "−" : "";
    if (crd_count_length(above) > FRACTION_DIGITS || crd_count_length(below) > FRACTION_DIGITS)
        /* TRANSLATORS: “≈ 0.507 · a fraction, 53 digits over 53 digits”. */
        return g_strdup_printf(_("%s · a fraction, %s over %s"),
                               crd_figure("≈ %s%s", sign, format_size(value).text).text,
                               crd_format_length(above).text, crd_format_length(below).text);
    const double size = fabs(mpq_get_d(value));
    return g_strdup_printf("= %s/%s ≈ %s%s", figure.text, crd_format_count(below).text, sign,
                           crd_format_decimal(size, MAX(2, 3 - (int)floor(log10(size)))).text);
}
