#include "words/big-numbers.h"
#include "platform/startup.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

enum { RESULT_DIGITS = 27, FRACTION_DIGITS = 12, PRECISION_BITS = 128 };

char *crd_write_digits(const mpz_t value)
{
    return mpz_get_str(g_malloc(mpz_sizeinbase(value, 10) + 2), 10, value);
}

int crd_count_digits(const mpz_t value)
{
    g_autofree char *digits = crd_write_digits(value);
    return (int)strlen(digits) - (mpz_sgn(value) < 0);
}

CrdFigure crd_format_length(const mpz_t value)
{
    const int length = crd_count_digits(value);
    CrdFigure figure;
    g_snprintf(figure.text, sizeof figure.text, ngettext("%s digit", "%s digits", length),
               crd_format_count(length).text);
    return figure;
}

char *crd_write_grouped(const mpz_t value, int groups_per_line)
{
    g_autofree char *plain = crd_write_digits(value);
    const bool negative = mpz_sgn(value) < 0;
    GString *text = g_string_new(negative ? "−" : "");
    const char *digit = plain + negative;
    int n_groups = 0;
    for (size_t left = strlen(digit); left > 0; left--) {
        g_string_append_c(text, *digit++);
        if (left == 1 || left % 3 != 1)
            continue;
        g_string_append(text, crd_thousands_mark());
        if (groups_per_line > 0 && ++n_groups % groups_per_line == 0)
            g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

/* Three significant digits of a value other than 0. */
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

    const double mantissa = g_ascii_strtod(leading, NULL) / pow(10, (double)strlen(leading) - 1);
    CrdFigure figure;
    g_snprintf(figure.text, sizeof figure.text, "≈ %s%s", mpq_sgn(value) < 0 ? "−" : "",
               crd_format_scientific(mantissa, point - 1).text);
    return figure;
}

CrdFigure crd_format_big(const mpz_t value, int most_digits)
{
    CrdFigure figure;
    if (crd_count_digits(value) <= most_digits) {
        g_autofree char *grouped = crd_write_grouped(value, 0);
        g_strlcpy(figure.text, grouped, sizeof figure.text);
        return figure;
    }
    mpq_t whole;
    mpq_init(whole);
    mpq_set_z(whole, value);
    figure = format_scientific(whole);
    mpq_clear(whole);
    return figure;
}

static char *write_fraction(const mpq_t value)
{
    const int above = crd_count_digits(mpq_numref(value));
    const int below = crd_count_digits(mpq_denref(value));
    if (MAX(above, below) > FRACTION_DIGITS)
        /* TRANSLATORS: “≈ 1.2 × 10³ · a fraction, 15 digits over 12 digits”. */
        return g_strdup_printf(_("%s · a fraction, %s over %s"), format_scientific(value).text,
                               crd_format_length(mpq_numref(value)).text,
                               crd_format_length(mpq_denref(value)).text);
    const double size = fabs(mpq_get_d(value));
    return g_strdup_printf("= %s/%s ≈ %s%s", crd_format_big(mpq_numref(value), above).text,
                           crd_format_big(mpq_denref(value), below).text,
                           mpq_sgn(value) < 0 ? "−" : "",
                           crd_format_decimal(size, MAX(2, 3 - (int)floor(log10(size)))).text);
}

char *crd_write_result(const mpq_t value)
{
    if (mpz_cmp_ui(mpq_denref(value), 1) != 0)
        return write_fraction(value);
    const CrdFigure figure = crd_format_big(mpq_numref(value), RESULT_DIGITS);
    if (crd_count_digits(mpq_numref(value)) <= RESULT_DIGITS)
        return g_strconcat("= ", figure.text, NULL);
    return g_strconcat(figure.text, " · ", crd_format_length(mpq_numref(value)).text, NULL);
}
