#include "words/numbers.h"

#include "platform/startup.h"
#include "words/phrase.h"

#include <glib.h>
#include <glib/gi18n.h>
#include <math.h>
#include <stdatomic.h>
#include <string.h>

enum { MOST_DECIMALS = 15 };

/* Weighted counts hold to this, relative. */
static const double accuracy = 1e-9;

#define PRINT(format, ...) fill(format, (const char *const[]){__VA_ARGS__, NULL})

static CrdFigure fill(const char *format, const char *const *parts)
{
    CrdFigure figure;
    crd_phrase_fill(figure.text, sizeof figure.text, format, parts);
    return figure;
}

static const char *percent_format(void)
{
    /* TRANSLATORS: a percentage. A space before the sign must be a no-break one. */
    /* xgettext:c-format */
    return CRD_OFTEN(_("%s%%"));
}

static double power_of_ten(int exponent)
{
    double power = 1;
    while (exponent-- > 0)
        power *= 10;
    return power;
}

double crd_difference(double from, double to)
{
    const bool exact = from == floor(from) && to == floor(to);
    return !exact && fabs(to - from) <= accuracy * fmax(fabs(from), fabs(to)) ? 0 : to - from;
}

CrdFigure crd_format_scientific(double mantissa, long exponent)
{
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    CrdFigure figure =
        PRINT("%s × 10%s", crd_format_decimal(mantissa, 2).text, exponent < 0 ? "⁻" : "");
    g_autofree char *digits = g_strdup_printf("%ld", ABS(exponent));
    for (const char *digit = digits; *digit; digit++)
        g_strlcat(figure.text, raised[*digit - '0'], sizeof figure.text);
    return figure;
}

/* Only very light weights lead to figures whose digits would not fit. */
static CrdFigure format_extreme(double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    char *exponent = strchr(g_ascii_formatd(text, sizeof text, "%.2e", value), 'e');
    *exponent++ = '\0';
    return crd_format_scientific(g_ascii_strtod(text, NULL), g_ascii_strtoll(exponent, NULL, 10));
}

/* Written by hand, since a report holds thousands of figures and printf took most of its time. */
CrdFigure crd_format_decimal(double value, int decimals)
{
    if (isfinite(value) &&
        (value >= 1e18 || (value > 0 && value < 1e-14 && decimals >= MOST_DECIMALS)))
        return format_extreme(value);
    char digits[G_ASCII_DTOSTR_BUF_SIZE]; /* from the last to the first */
    int n_digits = 0;
    for (guint64 rest = (guint64)fmin(round(value * power_of_ten(decimals)), 0x1p63);
         rest > 0 || n_digits <= decimals; rest /= 10)
        digits[n_digits++] = (char)('0' + rest % 10);

    const char *thousands = crd_thousands_mark();
    CrdFigure figure;
    char *end = figure.text;
    for (int i = n_digits - 1; i >= 0; i--) {
        *end++ = digits[i];
        if (i == decimals && decimals > 0)
            end = g_stpcpy(end, crd_decimal_mark());
        else if (i > decimals && (i - decimals) % 3 == 0)
            end = g_stpcpy(end, thousands);
    }
    *end = '\0';
    return figure;
}

/* The decimals that show two significant digits of `gap`, the distance from a misleading value. */
static int decimals_to_show(double gap, int at_least)
{
    if (gap <= 0)
        return at_least;
    return CLAMP(1 - (int)floor(log10(gap)), at_least, MOST_DECIMALS);
}

static int without_trailing_zeros(double value, int decimals)
{
    while (decimals > 0 && fmod(round(value * power_of_ten(decimals)), 10) == 0)
        decimals--;
    return decimals;
}

static int decimals_of_count(double count)
{
    if (count == floor(count) || count >= 10000)
        return 0;
    if (count < 1e-14)
        return MOST_DECIMALS;
    return without_trailing_zeros(count, decimals_to_show(count, 2));
}

CrdFigure crd_format_count(double count)
{
    return crd_format_decimal(count, decimals_of_count(count));
}

unsigned long crd_plural(double count)
{
    /* gettext has no form for fractions. That of 2 is right, or nearest, in most languages. */
    if (decimals_of_count(count) > 0)
        return 2;
    /* Plural rules read the last digits, which a narrow long must not lose. */
    const double shown = round(count);
    return (unsigned long)(shown < 1e6 ? shown : 1e6 + fmod(shown, 1e6));
}

/* The same weights, added in another order, may end in other bits. */
static double whole_if_all(double part, double whole)
{
    return fabs(whole - part) < 1e-14 * whole ? whole : part;
}

CrdFigure crd_format_percent(double part, double whole)
{
    part = whole_if_all(part, whole);
    if (whole <= 0)
        return PRINT("%s", "–");
    const double gap = 100 * MIN(part, whole - part) / whole;
    const int decimals = gap <= 0 ? 0 : decimals_to_show(gap, 2);
    return PRINT(percent_format(), crd_format_decimal(100 * part / whole, decimals).text);
}

CrdFigure crd_format_odds(double part, double whole)
{
    if (part <= 0 || whole <= 0)
        return PRINT("%s", CRD_OFTEN(_("never")));
    const double one_in = whole / whole_if_all(part, whole);
    if (one_in == 1)
        return PRINT("%s", CRD_OFTEN(_("always")));
    int decimals = MAX(0, 2 - (int)floor(log10(one_in)));
    if (one_in < 1.1)
        decimals = decimals_to_show(one_in - 1, decimals);
    if (one_in == floor(one_in))
        decimals = 0;
    /* TRANSLATORS: odds, as in “1 in 11.4”. */
    return PRINT(CRD_OFTEN(_("1 in %s")), crd_format_decimal(one_in, decimals).text);
}

static atomic_bool odds_first;

void crd_format_odds_first(bool first)
{
    atomic_store(&odds_first, first);
}

CrdFigure crd_format_first(double part, double whole)
{
    return atomic_load(&odds_first) && whole > 0 ? crd_format_odds(part, whole)
                                                 : crd_format_percent(part, whole);
}

CrdFigure crd_format_second(double part, double whole)
{
    return atomic_load(&odds_first) ? crd_format_percent(part, whole)
                                    : crd_format_odds(part, whole);
}

CrdFigure crd_format_chance(double part, double whole)
{
    if (whole <= 0)
        return PRINT("%s", _("nothing to count"));
    return PRINT("%s · %s", crd_format_first(part, whole).text,
                 crd_format_second(part, whole).text);
}

CrdFigure crd_format_three_ways(double part, double whole)
{
    /* TRANSLATORS: “3 of 1,225 · 0.24% · 1 in 408”. */
    return PRINT(CRD_OFTEN(_("%s of %s · %s")), crd_format_count(part).text,
                 crd_format_count(whole).text, crd_format_chance(part, whole).text);
}

CrdFigure crd_format_change(double fraction, int decimals)
{
    const CrdFigure size =
        PRINT(percent_format(), crd_format_decimal(100 * fabs(fraction), decimals).text);
    return PRINT("%s%s", fraction < 0 ? "−" : "+", size.text);
}

CrdFigure crd_format_points(double difference)
{
    const double points = fabs(difference) < CRD_LEAST_SHARE_CHANGE ? 0 : 100 * fabs(difference);
    const char *sign = difference < 0 ? "−" : "+";
    /* TRANSLATORS: a signed difference in percentage points. */
    return PRINT(
        _("%s%s pt"), points > 0 ? sign : "±",
        crd_format_decimal(points, points > 0 ? MAX(2, decimals_to_show(points, 0) - 1) : 0).text);
}

CrdFigure crd_format_whole_percent(double share)
{
    const double percent = round(100 * share);
    if (percent == 0 && share > 0)
        return (CrdFigure){"<1"};
    return percent == 100 && share < 1 ? (CrdFigure){">99"} : crd_format_count(percent);
}

CrdFigure crd_format_brief_percent(double share)
{
    const double gap = 100 * fmin(share, 1 - share);
    if (gap <= 0)
        return crd_format_decimal(100 * share, 0);
    return crd_format_decimal(100 * share, MAX(share < 0.1 ? 2 : 1, decimals_to_show(gap, 0) - 1));
}

CrdFigure crd_format_signed(double difference, const char *size)
{
    const char *sign = difference < 0 ? "−" : "+";
    CrdFigure figure;
    g_strlcpy(figure.text, difference == 0 ? "±" : sign, sizeof figure.text);
    g_strlcat(figure.text, size, sizeof figure.text);
    return figure;
}
