#include "words/numbers.h"

#include "platform/startup.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdatomic.h>
#include <string.h>

/* Two counts of MOST_DIGITS and their chance fit in a figure, in any locale. */
enum { MOST_DECIMALS = 15, MOST_DIGITS = 40 };

CrdFigure crd_figure(const char *format, ...)
{
    CrdFigure figure;
    va_list arguments;
    va_start(arguments, format);
    const int length = g_vsnprintf(figure.text, sizeof figure.text, format, arguments);
    va_end(arguments);
    g_warn_if_fail(length < (int)sizeof figure.text);
    return figure;
}

static CrdFigure with_percent_sign(CrdFigure number)
{
    /* TRANSLATORS: a percentage. A space before the sign must be a no-break one. */
    /* xgettext:c-format */
    return crd_figure(_("%s%%"), number.text);
}

static double scaled(double number, int decimals)
{
    return round(number * pow(10, decimals));
}

/* The last `decimals` of the digits stand after the decimal mark. */
static char *write_grouped(const char *digits, int decimals, int groups_per_line)
{
    const char *thousands = crd_thousands_mark();
    GString *text = g_string_new(*digits == '-' ? "−" : "");
    digits += *digits == '-';
    int n_groups = 0;
    for (int left = (int)strlen(digits) - 1 - decimals; *digits; left--) {
        g_string_append_c(text, *digits++);
        if (left == 0 && decimals > 0)
            g_string_append(text, crd_decimal_mark());
        if (left <= 0 || left % 3 != 0)
            continue;
        g_string_append(text, thousands);
        if (groups_per_line > 0 && ++n_groups % groups_per_line == 0)
            g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

CrdFigure crd_format_scientific(double mantissa, long exponent)
{
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    CrdFigure figure =
        crd_figure("%s × 10%s", crd_format_decimal(mantissa, 2).text, exponent < 0 ? "⁻" : "");
    const CrdFigure digits = crd_figure("%ld", ABS(exponent));
    for (const char *digit = digits.text; *digit; digit++)
        g_strlcat(figure.text, raised[*digit - '0'], sizeof figure.text);
    return figure;
}

/* Three digits of `number` × 10^`shift`. */
static CrdFigure format_extreme(double number, int shift)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    char *exponent = strchr(g_ascii_formatd(text, sizeof text, "%.2e", number), 'e');
    *exponent++ = '\0';
    return crd_format_scientific(g_ascii_strtod(text, NULL),
                                 g_ascii_strtoll(exponent, NULL, 10) + shift);
}

CrdFigure crd_format_decimal(double number, int decimals)
{
    if (!isfinite(number))
        return (CrdFigure){"∞"};
    /* Only very light weights lead to figures whose digits would not fit. */
    if (number >= 1e18 || (number > 0 && number < 1e-14 && decimals >= MOST_DECIMALS))
        return format_extreme(number, 0);
    g_autofree char *text = write_grouped(
        crd_figure("%0*.0f", decimals + 1, fabs(scaled(number, decimals))).text, decimals, 0);
    return crd_figure("%s", text);
}

/* The decimals that show two significant digits of `gap`, the distance from a misleading value. */
static int decimals_to_show(double gap, int at_least)
{
    if (gap <= 0)
        return at_least;
    return CLAMP(1 - (int)floor(log10(gap)), at_least, MOST_DECIMALS);
}

static int decimals_of(double number)
{
    if (number == floor(number) || number >= 10000)
        return 0;
    if (number < 1e-14)
        return MOST_DECIMALS;
    int decimals = decimals_to_show(number, 2);
    while (decimals > 0 && fmod(scaled(number, decimals), 10) == 0)
        decimals--;
    return decimals;
}

CrdFigure crd_format_number(double number)
{
    return crd_format_decimal(number, decimals_of(number));
}

unsigned long crd_plural(double number)
{
    /* gettext has no form for fractions. That of 2 is right, or nearest, in most languages. */
    if (decimals_of(number) > 0 || !isfinite(number))
        return 2;
    /* Plural rules read the last digits, which a narrow long must not lose. */
    const double shown = round(number);
    return (unsigned long)(shown < 1e6 ? shown : 1e6 + fmod(shown, 1e6));
}

static char *digits_of(CrdCount count)
{
    g_assert(count.kind == CRD_COUNT_WHOLE);
    return count.digits ? g_strdup(count.digits) : g_strdup_printf("%.0f", count.value);
}

char *crd_write_count(CrdCount count, int groups_per_line)
{
    g_autofree char *digits = digits_of(count);
    return write_grouped(digits, 0, groups_per_line);
}

int crd_count_length(CrdCount count)
{
    g_autofree char *digits = digits_of(count);
    return (int)strlen(digits) - (count.value < 0);
}

CrdFigure crd_format_length(CrdCount count)
{
    const int length = crd_count_length(count);
    return crd_figure(ngettext("%s digit", "%s digits", length), crd_format_number(length).text);
}

CrdFigure crd_format_short_count(CrdCount count, int most_digits)
{
    enum { LEADING = 15 };
    g_autofree char *digits = digits_of(count);
    char *size = digits + (count.value < 0);
    const int length = (int)strlen(size);
    if (length <= most_digits) {
        g_autofree char *text = write_grouped(digits, 0, 0);
        return crd_figure("%s", text);
    }
    size[MIN(length, LEADING)] = '\0';
    return crd_figure("≈ %s%s", count.value < 0 ? "−" : "",
                      format_extreme(g_ascii_strtod(size, NULL), MAX(0, length - LEADING)).text);
}

/* An estimate × `unit`, to the first digit of its margin, which is rounded up. */
typedef struct {
    CrdFigure size;
    CrdFigure margin;
} Estimate;

static Estimate estimate_of(CrdCount count, double unit)
{
    /* Otherwise 0.001 × 100 could round up to 0.2. */
    const double margin = unit * count.margin * (1 - 1e-9);
    const int decimals = MAX(0, decimals_to_show(unit * count.margin, 0) - 1);
    const double step = pow(10, -decimals);
    return (Estimate){crd_format_decimal(unit * fabs(count.value), decimals),
                      crd_format_decimal(ceil(margin / step) * step, decimals)};
}

CrdFigure crd_format_count(CrdCount count)
{
    /* The last digits of so large a sum of weights would only be those of its double. */
    if (count.kind == CRD_COUNT_WEIGHTED && count.value >= 0x1p53)
        return crd_figure("≈ %s", format_extreme(count.value, 0).text);
    if (count.kind != CRD_COUNT_ESTIMATE)
        return count.digits ? crd_format_short_count(count, MOST_DIGITS)
                            : crd_format_number(count.value);
    const Estimate estimate = estimate_of(count, 1);
    return crd_figure("≈ %s ± %s", estimate.size.text, estimate.margin.text);
}

CrdFigure crd_format_part(CrdShare share)
{
    return crd_format_count(share.part);
}

CrdFigure crd_format_short_part(CrdShare share)
{
    if (share.part.kind == CRD_COUNT_WHOLE)
        return crd_format_short_count(share.part, CRD_MOST_DIGITS_IN_A_CHART);
    return share.part.value >= pow(10, CRD_MOST_DIGITS_IN_A_CHART)
               ? crd_figure("≈ %s", format_extreme(share.part.value, 0).text)
               : crd_format_part(share);
}

CrdFigure crd_format_hedged(CrdCount count, CrdFigure figure)
{
    return count.kind == CRD_COUNT_ESTIMATE ? crd_figure("≈%s", figure.text) : figure;
}

/* The same weights, added in another order, may end in other bits. */
static double part_of(CrdShare share)
{
    const double whole = share.whole.value;
    return fabs(whole - share.part.value) < 1e-14 * whole ? whole : share.part.value;
}

/* Whether a share is less certain than its doubles make it look. */
static bool is_rough(CrdShare share)
{
    return share.part.kind == CRD_COUNT_ESTIMATE ||
           (part_of(share) == share.whole.value &&
            g_strcmp0(share.part.digits, share.whole.digits) != 0);
}

CrdFigure crd_format_percent(CrdShare share)
{
    const double part = part_of(share);
    const double whole = share.whole.value;
    if (whole <= 0)
        return (CrdFigure){"–"};
    if (share.part.kind == CRD_COUNT_ESTIMATE) {
        const Estimate estimate = estimate_of(crd_share_quotient(share), 100);
        /* What never came up has only an upper bound. */
        return part > 0 ? crd_figure("≈ %s ± %s", with_percent_sign(estimate.size).text,
                                     estimate.margin.text)
                        : crd_figure("< %s", with_percent_sign(estimate.margin).text);
    }
    const double gap = 100 * MIN(part, whole - part) / whole;
    const CrdFigure percent = with_percent_sign(
        crd_format_decimal(100 * part / whole, gap <= 0 ? 0 : decimals_to_show(gap, 2)));
    return is_rough(share) ? crd_figure("≈ %s", percent.text) : percent;
}

CrdFigure crd_format_odds(CrdShare share)
{
    const double part = share.part.value > 0 ? part_of(share) : share.part.margin;
    if (part <= 0 || share.whole.value <= 0)
        return crd_figure("%s", _("never"));
    const double one_in = share.whole.value / part;
    if (one_in == 1 && !is_rough(share))
        return crd_figure("%s", _("always"));
    int decimals = isfinite(one_in) && one_in > 0 ? MAX(0, 2 - (int)floor(log10(one_in))) : 0;
    if (one_in < 1.1)
        decimals = decimals_to_show(one_in - 1, decimals);
    /* Odds claim no digit that the margin could change. */
    if (share.part.kind == CRD_COUNT_ESTIMATE && share.part.value > 0)
        decimals =
            MIN(decimals, MAX(0, decimals_to_show(one_in * share.part.margin / part, 0) - 1));
    if (one_in == floor(one_in))
        decimals = 0;
    /* TRANSLATORS: odds, as in “1 in 11.4”. */
    const CrdFigure odds = crd_figure(_("1 in %s"), crd_format_decimal(one_in, decimals).text);
    return is_rough(share) ? crd_figure("%s %s", share.part.value > 0 ? "≈" : "<", odds.text)
                           : odds;
}

static atomic_bool odds_first;

void crd_format_odds_first(bool first)
{
    atomic_store(&odds_first, first);
}

CrdFigure crd_format_first(CrdShare share)
{
    return atomic_load(&odds_first) && share.whole.value > 0 ? crd_format_odds(share)
                                                             : crd_format_percent(share);
}

/* Whether the first figure is a percentage with a margin after it. */
static bool first_has_margin(CrdShare share)
{
    return share.part.kind == CRD_COUNT_ESTIMATE && share.part.value > 0 &&
           !atomic_load(&odds_first);
}

CrdFigure crd_format_first_briefly(CrdShare share)
{
    if (!first_has_margin(share))
        return crd_format_first(share);
    return crd_figure("≈ %s",
                      with_percent_sign(estimate_of(crd_share_quotient(share), 100).size).text);
}

CrdFigure crd_format_first_margin(CrdShare share)
{
    return first_has_margin(share)
               ? crd_figure("± %s", estimate_of(crd_share_quotient(share), 100).margin.text)
               : (CrdFigure){""};
}

CrdFigure crd_format_second(CrdShare share)
{
    return atomic_load(&odds_first) ? crd_format_percent(share) : crd_format_odds(share);
}

CrdFigure crd_format_chance(CrdShare share)
{
    if (share.whole.value <= 0)
        return crd_figure("%s", _("nothing to count"));
    return crd_figure("%s · %s", crd_format_first(share).text, crd_format_second(share).text);
}

CrdFigure crd_format_three_ways(CrdShare share)
{
    if (share.part.kind == CRD_COUNT_ESTIMATE)
        return crd_format_chance(share);
    /* TRANSLATORS: “3 of 1,225 · 0.24% · 1 in 408”. */
    return crd_figure(_("%s of %s · %s"), crd_format_count(share.part).text,
                      crd_format_count(share.whole).text, crd_format_chance(share).text);
}

const char *crd_sign_of(double difference)
{
    if (difference == 0)
        return "±";
    return difference < 0 ? "−" : "+";
}

CrdFigure crd_format_change(double fraction)
{
    return crd_figure("%s%s", fraction < 0 ? "−" : "+",
                      with_percent_sign(crd_format_decimal(100 * fabs(fraction), 1)).text);
}

CrdFigure crd_format_points(CrdShare difference)
{
    const CrdCount gap = difference.part;
    const double change = fabs(gap.value) < CRD_LEAST_SHARE_CHANGE ? 0 : gap.value;
    const double points = 100 * fabs(change);
    /* TRANSLATORS: a signed difference in percentage points. */
    const char *format = _("%s%s pt");
    if (gap.kind == CRD_COUNT_ESTIMATE) {
        const Estimate estimate = estimate_of(gap, 100);
        return crd_figure(
            "≈ %s ± %s",
            crd_figure(format, change == 0 ? "" : crd_sign_of(change), estimate.size.text).text,
            estimate.margin.text);
    }
    const int decimals = points > 0 ? MAX(2, decimals_to_show(points, 0) - 1) : 0;
    return crd_figure(format, crd_sign_of(change), crd_format_decimal(points, decimals).text);
}

CrdFigure crd_format_difference(CrdShare difference)
{
    CrdCount size = difference.part;
    size.digits = size.digits ? size.digits + (size.value < 0) : NULL;
    size.value = fabs(size.value);
    return crd_figure("%s%s", crd_sign_of(difference.part.value), crd_format_count(size).text);
}

CrdFigure crd_format_whole_percent(CrdShare share)
{
    if (share.whole.value <= 0)
        return crd_format_percent(share);
    const double fraction = crd_share_quotient(share).value;
    const double percent = round(100 * fraction);
    if (fraction == 0 && share.part.margin > 0)
        return crd_format_brief_percent(share);
    if (percent == 0 && fraction > 0)
        return (CrdFigure){"<1"};
    return crd_format_hedged(share.part, percent == 100 && fraction < 1
                                             ? (CrdFigure){">99"}
                                             : crd_format_number(percent));
}

CrdFigure crd_format_brief_percent(CrdShare share)
{
    if (share.whole.value <= 0)
        return crd_format_percent(share);
    const double fraction = crd_share_quotient(share).value;
    if (share.part.kind == CRD_COUNT_ESTIMATE) {
        const Estimate estimate = estimate_of(crd_share_quotient(share), 100);
        return fraction > 0 ? crd_format_hedged(share.part, estimate.size)
                            : crd_figure("<%s", estimate.margin.text);
    }
    const double gap = 100 * fmin(fraction, 1 - fraction);
    const int decimals = gap <= 0 ? 0 : MAX(fraction < 0.1 ? 2 : 1, decimals_to_show(gap, 0) - 1);
    return crd_format_decimal(100 * fraction, decimals);
}

CrdFigure crd_format_brief_part(CrdShare share)
{
    const double part = share.part.value;
    return share.part.kind == CRD_COUNT_WHOLE
               ? crd_format_part(share)
               : crd_format_hedged(share.part,
                                   crd_format_number(part >= 1 ? round(10 * part) / 10 : part));
}
