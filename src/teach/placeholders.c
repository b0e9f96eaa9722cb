#include "teach/placeholders.h"

#include "notation/calculator.h"
#include "notation/text.h"
#include "words/numbers.h"

#include <glib/gi18n.h>
#include <string.h>

typedef enum { FORM_COUNT, FORM_FRACTION, FORM_PERCENT, FORM_ODDS, FORM_POINTS, N_FORMS } Form;

static const char *const forms[N_FORMS + 1] = {"count", "fraction", "percent", "odds", "points"};

enum { LEAST_ROUNDED_COUNT = 10000, MOST_EXACT_BITS = 53 };

/* Below this, a share has more digits than numbers.h writes. */
static const double least_share = 1e-15;

static size_t letters_at(const char *text)
{
    return strspn(text, G_CSET_A_2_Z G_CSET_a_2_z);
}

/* NULL when the bracket at `open` is never closed. */
static const char *closing_bracket(const char *open)
{
    int depth = 0;
    for (const char *at = open; *at; at++) {
        depth += (*at == '(') - (*at == ')');
        if (depth == 0)
            return at;
    }
    return NULL;
}

/* The expression in the calculator's own language, whose words have one letter: C, P and x. */
static char *resolve_counts(const char *at, const CrdCountSetting *setting, GError **error)
{
    g_autoptr(GString) expression = g_string_new(NULL);
    while (*at) {
        const size_t length = letters_at(at);
        if (length < 2 || g_ascii_tolower(*at) == 'x') {
            g_string_append_c(expression, *at++);
            continue;
        }
        g_autofree char *name = g_strndup(at, length);
        const char *open = crd_text_skip_space(at + length);
        const char *close = *open == '(' ? closing_bracket(open) : NULL;
        if (!close) {
            crd_fail(error,
                     _("“%s” must be a count with its brackets, as in boards() or live(AK). A form "
                       "ends in a colon, as in “percent:”"),
                     name);
            return NULL;
        }
        g_autofree char *argument = g_strndup(open + 1, close - open - 1);
        g_auto(MP_RAT) value;
        mpq_init(&value);
        if (!crd_named_count(name, g_strstrip(argument), setting, &value, error))
            return NULL;
        g_autofree char *digits = crd_write_exact(&value);
        g_string_append_printf(expression, "(%s)", digits);
        at = close + 1;
    }
    return g_string_free(g_steal_pointer(&expression), FALSE);
}

/* A double would lose the digits of a large count, so those are rounded and grouped here. */
static void append_count(GString *text, mpq_t value)
{
    if (mpq_sgn(value) < 0)
        g_string_append(text, "−");
    mpq_abs(value, value);
    if (mpq_cmp_ui(value, LEAST_ROUNDED_COUNT, 1) < 0) {
        g_string_append(text, crd_format_number(mpq_get_d(value)).text);
        return;
    }
    g_auto(MP_RAT) rounded;
    mpq_init(&rounded);
    mpq_set_ui(&rounded, 1, 2);
    mpq_add(&rounded, &rounded, value);
    mpz_fdiv_q(mpq_numref(&rounded), mpq_numref(&rounded), mpq_denref(&rounded));
    g_autoptr(GStringChunk) store = g_string_chunk_new(64);
    g_autofree char *digits = crd_write_count(crd_count_whole(mpq_numref(&rounded), store), 0);
    g_string_append(text, digits);
}

static bool append_share(GString *text, Form form, const mpq_t value, GError **error)
{
    if (mpq_cmp_si(value, form == FORM_POINTS ? -1 : 0, 1) < 0 || mpq_cmp_ui(value, 1, 1) > 0)
        return crd_fail(error, _("“%s” takes a share of 1, such as live(AA) / live()"),
                        forms[form]);
    /* Whole parts, where they fit, keep “1 in 17” from gaining a decimal. */
    const bool fits = mpz_sizeinbase(mpq_denref(value), 2) <= MOST_EXACT_BITS;
    const double part = fits ? mpz_get_d(mpq_numref(value)) : mpq_get_d(value);
    const double whole = fits ? mpz_get_d(mpq_denref(value)) : 1;
    if (form == FORM_POINTS)
        g_string_append(text, crd_format_points(crd_fraction(part / whole)).text);
    else if (mpq_sgn(value) > 0 && part / whole < least_share)
        return crd_fail(error, _("the share is too small for “%s”. Use “fraction”"), forms[form]);
    else
        g_string_append(
            text, (form == FORM_ODDS ? crd_format_odds : crd_format_percent)(crd_share(part, whole))
                      .text);
    return true;
}

/* `inside` is what stands between the braces. */
static bool append_figure(GString *text, const char *inside, const CrdCountSetting *setting,
                          GError **error)
{
    unsigned form = FORM_COUNT;
    const char *word = crd_text_skip_space(inside);
    const char *after = crd_text_skip_space(word + letters_at(word));
    if (*after == ':') {
        g_autofree char *name = g_strndup(word, letters_at(word));
        if (!crd_text_choose(name, forms, &form, error))
            return false;
        inside = after + 1;
    }
    g_autofree char *expression = resolve_counts(inside, setting, error);
    g_auto(MP_RAT) value;
    mpq_init(&value);
    if (!expression || !crd_calculate(expression, &value, setting->job, error))
        return false;
    if (form == FORM_COUNT) {
        append_count(text, &value);
    } else if (form == FORM_FRACTION) {
        g_autofree char *fraction = crd_write_exact(&value);
        g_string_append(text, fraction);
    } else {
        return append_share(text, form, &value, error);
    }
    return true;
}

static bool check_length(const char *text, GError **error)
{
    return g_utf8_strlen(text, -1) <= CRD_LONGEST_LESSON_TEXT ||
           crd_fail(error, _("with its figures, it is over the limit of %d characters"),
                    CRD_LONGEST_LESSON_TEXT);
}

static bool fill_one(GString *filled, const char *text, CrdSpan span,
                     const CrdCountSetting *setting, GError **error)
{
    g_autofree char *inside = g_strndup(text + span.start + 1, span.end - span.start - 2);
    g_autoptr(GError) fault = NULL;
    if (append_figure(filled, inside, setting, &fault))
        return check_length(filled->str, error);
    if (fault && fault->domain == CRD_ERROR)
        return crd_fail_at(error, span, "%s", fault->message);
    g_propagate_error(error, g_steal_pointer(&fault));
    return false;
}

static bool fill(GString *filled, const char *text, const CrdCountSetting *setting, GError **error)
{
    for (size_t at = 0; text[at];) {
        const bool brace = text[at] == '{' || text[at] == '}';
        if (!brace || text[at + 1] == text[at]) {
            g_string_append_c(filled, text[at]);
            at += brace ? 2 : 1;
            continue;
        }
        const size_t close = at + 1 + strcspn(text + at + 1, "{}");
        if (text[at] == '}' || text[close] != '}')
            return crd_fail_at(error, (CrdSpan){at, at + 1},
                               _("this brace has no partner. Double it to show a brace"));
        if (!fill_one(filled, text, (CrdSpan){at, close + 1}, setting, error))
            return false;
        at = close + 1;
    }
    return true;
}

char *crd_fill_placeholders(const char *text, const CrdCountSetting *setting, GError **error)
{
    g_autoptr(GString) filled = g_string_new(NULL);
    if (!check_length(text, error) || !fill(filled, text, setting, error) ||
        !check_length(filled->str, error))
        return NULL;
    return crd_printable(filled->str);
}
