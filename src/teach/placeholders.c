#include "teach/placeholders.h"

#include "notation/calculator.h"
#include "notation/text.h"
#include "words/numbers.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

static const char *const forms[CRD_N_FORMS + 1] = {"count", "fraction", "percent", "odds",
                                                   "points"};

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

/* Under a stopped job, a count still reads its argument. The later ones get their turn too, so that
 * such a job finds every fault that needs no count. */
static bool append_named_count(GString *expression, const char *name, const char *argument,
                               const CrdCountSetting *setting, GError **error)
{
    g_auto(MP_RAT) value;
    mpq_init(&value);
    g_autoptr(GError) fault = NULL;
    if (!crd_named_count(name, argument, setting, &value, &fault) &&
        !g_error_matches(fault, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        g_propagate_error(error, g_steal_pointer(&fault));
        return false;
    }
    g_autofree char *digits = crd_write_exact(&value);
    g_string_append_printf(expression, "(%s)", digits);
    return true;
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
        if (!append_named_count(expression, name, g_strstrip(argument), setting, error))
            return NULL;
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

static bool append_share(GString *text, CrdFigureForm form, const mpq_t value, GError **error)
{
    if (mpq_cmp_si(value, form == CRD_FORM_POINTS ? -1 : 0, 1) < 0 || mpq_cmp_ui(value, 1, 1) > 0)
        return crd_fail(error, _("“%s” takes a share of 1, such as live(AA) / live()"),
                        forms[form]);
    /* Whole parts, where they fit, keep “1 in 17” from gaining a decimal. */
    const bool fits = mpz_sizeinbase(mpq_denref(value), 2) <= MOST_EXACT_BITS;
    const double part = fits ? mpz_get_d(mpq_numref(value)) : mpq_get_d(value);
    const double whole = fits ? mpz_get_d(mpq_denref(value)) : 1;
    if (form == CRD_FORM_POINTS)
        g_string_append(text, crd_format_points(crd_fraction(part / whole)).text);
    else if (mpq_sgn(value) > 0 && part / whole < least_share)
        return crd_fail(error, _("the share is too small for “%s”. Use “fraction”"), forms[form]);
    else
        g_string_append(text, (form == CRD_FORM_ODDS ? crd_format_odds
                                                     : crd_format_percent)(crd_share(part, whole))
                                  .text);
    return true;
}

/* Whether it is certain to take no time: only large numbers make C, P, ! and ^ slow. */
static bool is_light(const char *expression)
{
    return !g_regex_match_simple("[0-9][0-9,]{5}|[0-9]{4}|[0-9]e", expression, G_REGEX_CASELESS,
                                 0) ||
           !expression[strspn(expression, G_CSET_DIGITS " ,.+-*/()")];
}

/* `span` is a placeholder in `text`, with its braces. */
static bool count_figure(const char *text, CrdSpan span, const CrdCountSetting *setting,
                         CrdLessonFigure *figure, GError **error)
{
    g_autofree char *inside = g_strndup(text + span.start + 1, span.end - span.start - 2);
    const char *word = crd_text_skip_space(inside);
    const char *after = crd_text_skip_space(word + letters_at(word));
    g_autofree char *form = *after == ':' ? g_strndup(word, letters_at(word)) : NULL;
    if (form && !crd_text_choose(form, forms, &figure->form, error))
        return false;
    const char *written = form ? after + 1 : inside;
    g_autofree char *expression = resolve_counts(written, setting, error);
    if (!expression)
        return false;
    const bool stopped = crd_job_stopped(setting->job);
    if (stopped && (!g_str_equal(expression, written) || !is_light(expression)))
        return crd_check_expression(expression, error) && crd_fail_stopped(error);
    figure->exists = crd_calculate(expression, figure->value, stopped ? NULL : setting->job, error);
    return figure->exists;
}

static bool append_figure(GString *filled, const char *text, CrdSpan span,
                          const CrdCountSetting *setting, GError **error)
{
    CrdLessonFigure figure = {0};
    mpq_init(figure.value);
    bool written = count_figure(text, span, setting, &figure, error);
    if (written && figure.form == CRD_FORM_COUNT) {
        append_count(filled, figure.value);
    } else if (written && figure.form == CRD_FORM_FRACTION) {
        g_autofree char *fraction = crd_write_exact(figure.value);
        g_string_append(filled, fraction);
    } else if (written) {
        written = append_share(filled, figure.form, figure.value, error);
    }
    mpq_clear(figure.value);
    return written;
}

static bool check_length(const char *text, GError **error)
{
    return g_utf8_strlen(text, -1) <= CRD_LONGEST_LESSON_TEXT ||
           crd_fail(error, _("with its figures, it is over the limit of %d characters"),
                    CRD_LONGEST_LESSON_TEXT);
}

/* What to do with a figure whose count is stopped. */
typedef enum { GIVE_UP, PASS_OVER } OnStop;

static bool fill_one(GString *filled, const char *text, CrdSpan span,
                     const CrdCountSetting *setting, OnStop on_stop, GError **error)
{
    g_autoptr(GError) fault = NULL;
    if (append_figure(filled, text, span, setting, &fault))
        return check_length(filled->str, error);
    if (fault && fault->domain == CRD_ERROR)
        return crd_fail_at(error, span, "%s", fault->message);
    return on_stop == PASS_OVER || crd_fail_stopped(error);
}

/* Moves `at` to the next single brace or to the end. `plain` may be NULL, or gets what is passed.
 */
static void pass_words(const char *text, size_t *at, GString *plain)
{
    while (text[*at]) {
        const bool brace = text[*at] == '{' || text[*at] == '}';
        if (brace && text[*at + 1] != text[*at])
            return;
        if (plain)
            g_string_append_c(plain, text[*at]);
        *at += brace ? 2 : 1;
    }
}

/* Empty unless a placeholder starts at `at`. */
static CrdSpan placeholder_at(const char *text, size_t at)
{
    const size_t close = text[at] == '{' ? at + 1 + strcspn(text + at + 1, "{}") : at;
    return (CrdSpan){at, close > at && text[close] == '}' ? close + 1 : at};
}

static bool fill(GString *filled, const char *text, const CrdCountSetting *setting, OnStop on_stop,
                 GError **error)
{
    if (!check_length(text, error))
        return false;
    size_t at = 0;
    for (pass_words(text, &at, filled); text[at]; pass_words(text, &at, filled)) {
        const CrdSpan span = placeholder_at(text, at);
        if (span.end == at)
            return crd_fail_at(error, (CrdSpan){at, at + 1},
                               _("this brace has no partner. Double it to show a brace"));
        if (!fill_one(filled, text, span, setting, on_stop, error))
            return false;
        at = span.end;
    }
    return check_length(filled->str, error);
}

char *crd_fill_placeholders(const char *text, const CrdCountSetting *setting, GError **error)
{
    g_autoptr(GString) filled = g_string_new(NULL);
    return fill(filled, text, setting, GIVE_UP, error) ? crd_printable(filled->str) : NULL;
}

bool crd_check_placeholders(const char *text, const CrdScenario *scenario, CrdSeat player,
                            GError **error)
{
    g_autoptr(GString) filled = g_string_new(NULL);
    g_autoptr(CrdMemo) memo = crd_memo_new();
    CrdJob stopped = {.stop = true};
    return fill(filled, text, &(CrdCountSetting){scenario, player, memo, &stopped, NULL}, PASS_OVER,
                error);
}

static CrdSpan find_main(const char *text)
{
    CrdSpan first = {0};
    size_t at = 0;
    while (true) {
        g_autoptr(GString) words = g_string_new(NULL);
        pass_words(text, &at, words);
        const CrdSpan span = placeholder_at(text, at);
        if (span.end == at || (first.end > 0 && strstr(words->str, ". ")))
            return first;
        if (g_str_has_suffix(g_strchomp(words->str), "="))
            return span;
        if (first.end == 0)
            first = span;
        at = span.end;
    }
}

char *crd_main_placeholder(const char *text)
{
    const CrdSpan span = find_main(text);
    return g_strndup(text + span.start, span.end - span.start);
}

bool crd_count_main_figure(const char *text, const CrdCountSetting *setting,
                           CrdLessonFigure *figure, GError **error)
{
    const CrdSpan span = find_main(text);
    return span.end == 0 || count_figure(text, span, setting, figure, error);
}
