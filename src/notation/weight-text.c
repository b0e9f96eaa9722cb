#include "notation/weight-text.h"

#include <float.h>
#include <glib/gi18n.h>

static const double largest_rounded_weight = 1.01;
/* A deal weighs a product of weights, which must stay far from the least double. */
static const double least_weight = 1e-100;
/* Past the number of digits that any text can hold, a larger exponent changes nothing. */
enum { LARGEST_EXPONENT = 100000000 };

static int take_exponent(const char **cursor)
{
    const char *mark = *cursor;
    if (*mark != 'e' && *mark != 'E')
        return 0;
    const char *digit = mark + 1 + (mark[1] == '-' || mark[1] == '+');
    int size = 0;
    for (; g_ascii_isdigit(*digit); *cursor = ++digit)
        size = MIN(size * 10 + (*digit - '0'), LARGEST_EXPONENT);
    return mark[1] == '-' ? -size : size;
}

static const char *skip_digits(const char *cursor)
{
    while (g_ascii_isdigit(*cursor))
        cursor++;
    return cursor;
}

bool crd_take_number(const char **cursor, CrdDecimalMarks marks, CrdNumber *number)
{
    const char *end = skip_digits(*cursor);
    const bool has_mark = *end == '.' || (*end == ',' && marks == CRD_POINT_OR_COMMA);
    if (has_mark && g_ascii_isdigit(end[1]))
        end = skip_digits(end + 1);
    else if (*end == '.' && end > *cursor)
        end++;
    if (end == *cursor)
        return false;

    *number = (CrdNumber){.text.start = *cursor, .digits_end = end};
    number->exponent = take_exponent(&end);
    const char *sign = crd_skip_blanks(end);
    number->has_percent_sign = *sign == '%';
    number->text.end = number->has_percent_sign ? sign + 1 : end;
    *cursor = number->text.end;
    return true;
}

/* Few digits and a small power of ten are both exact as doubles, so one division rounds rightly. */
static bool divide_exactly(const CrdNumber *number, int exponent, double *value)
{
    static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                    1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                    1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    if (number->digits_end - number->text.start > DBL_DIG)
        return false;
    int64_t digits = 0;
    for (const char *at = number->text.start; at < number->digits_end; at++) {
        if (*at >= '0') /* not the decimal mark */
            digits = digits * 10 + (*at - '0');
        else
            exponent -= (int)(number->digits_end - at - 1);
    }
    if (exponent > 0 || -exponent >= (int)G_N_ELEMENTS(powers))
        return false;
    *value = (double)digits / powers[-exponent];
    return true;
}

double crd_number_value(const CrdNumber *number, CrdScale scale)
{
    const bool percent = number->has_percent_sign || scale == CRD_AS_PERCENTAGE;
    const int exponent = number->exponent - (percent ? 2 : 0);
    double value = 0;
    if (divide_exactly(number, exponent, &value))
        return value;

    g_autoptr(GString) text =
        g_string_new_len(number->text.start, number->digits_end - number->text.start);
    g_strdelimit(text->str, ",", '.');
    g_string_append_printf(text, "e%d", exponent);
    return g_ascii_strtod(text->str, NULL);
}

bool crd_number_is_weight(const CrdNumber *number, CrdScale scale)
{
    return crd_number_value(number, scale) <= largest_rounded_weight;
}

bool crd_fail_on_scale(const CrdRangeReading *reading, const CrdNumber *number)
{
    const CrdQuote quote = crd_quote(number->text);
    g_autoptr(GString) percent = g_string_new(NULL);
    crd_append_weight(percent, crd_number_value(number, CRD_AS_FRACTION), CRD_AS_PERCENTAGE);
    return crd_reading_fail_at(reading, number->text,
                               _("“%s” could be a fraction or a percentage. Write %s%% or %s%%"),
                               quote.text, percent->str, quote.text);
}

static bool fail_too_heavy(const CrdRangeReading *reading, const CrdNumber *number, CrdScale scale)
{
    if (number->has_percent_sign || scale == CRD_AS_PERCENTAGE)
        return crd_reading_fail(reading, number->text,
                                _("“%s” is too much: a percentage runs from 0 to 100"));
    const double meant = crd_number_value(number, CRD_AS_PERCENTAGE);
    if (meant > 1)
        return crd_reading_fail(reading, number->text,
                                _("“%s” is too much: a weight runs from 0 to 1"));
    const CrdQuote quote = crd_quote(number->text);
    g_autoptr(GString) fraction = g_string_new(NULL);
    crd_append_weight(fraction, meant, CRD_AS_FRACTION);
    return crd_reading_fail_at(reading, number->text,
                               _("“%s” is too much: a weight runs from 0 to 1. Write %s or %s%%"),
                               quote.text, fraction->str, quote.text);
}

bool crd_check_least_weight(const CrdRangeReading *reading, const CrdNumber *number, double weight)
{
    const char *start = number->text.start;
    return weight >= least_weight || start + strspn(start, "0.,") >= number->digits_end ||
           reading->literal || reading->any_weight ||
           crd_reading_fail(reading, number->text,
                            _("“%s” is too little: the least weight above 0 is 1e-100"));
}

bool crd_read_weight(CrdRangeReading *reading, const CrdNumber *number, CrdScale scale,
                     double *weight)
{
    const double value = crd_number_value(number, scale);
    if (value > largest_rounded_weight)
        return fail_too_heavy(reading, number, scale);
    if (value > 1)
        crd_reading_doubt(reading, CRD_DOUBT_ROUNDING, number->text);
    *weight = MIN(value, 1);
    return crd_check_least_weight(reading, number, value);
}

/* Fills `digits` with the fewest that give the weight, and returns the first one's power of ten. */
static int shortest_digits(double weight, char digits[static G_ASCII_DTOSTR_BUF_SIZE])
{
    for (int decimals = 0; decimals < DBL_DECIMAL_DIG; decimals++) {
        char format[8];
        g_snprintf(format, sizeof format, "%%.%de", decimals);
        g_ascii_formatd(digits, G_ASCII_DTOSTR_BUF_SIZE, format, weight);
        if (g_ascii_strtod(digits, NULL) == weight)
            break;
    }
    char *exponent = strchr(digits, 'e');
    const int power = (int)g_ascii_strtoll(exponent + 1, NULL, 10);
    *exponent = '\0';
    if (digits[1] == '.')
        memmove(digits + 1, digits + 2, strlen(digits + 1));
    return power;
}

void crd_append_weight(GString *text, double weight, CrdScale scale)
{
    if (weight == 0) {
        g_string_append_c(text, '0');
        return;
    }
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    const int first = shortest_digits(weight, digits) + (scale == CRD_AS_PERCENTAGE ? 2 : 0);
    const int last = first - (int)strlen(digits) + 1;
    for (int power = MAX(first, 0); power >= MIN(last, 0); power--) {
        if (power == -1)
            g_string_append_c(text, '.');
        g_string_append_c(text, power <= first && power >= last ? digits[first - power] : '0');
    }
}
