#include "teach/exercises/marking.h"

#include "notation/text.h"
#include "pages/counting/counting-options.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* A rounded chance needs so many digits after its leading zeros, and so many after the point of a
 * part of 1. The pages show no fewer. */
enum { FEWEST_DIGITS = 2, FEWEST_PLACES = 3, PERCENT = 100, PERCENT_PLACES = 2 };

typedef struct {
    mpq_t value;
    bool is_percent;
    bool is_numeral; /* one number, and no expression */
    bool is_rounded; /* an expression with a decimal or a percentage in it */
    /* Of a numeral: */
    int places; /* after the point, as a part of 1: 3 for 12.5% */
    int digits; /* after its leading zeros */
} Typed;

static void typed_clear(Typed *typed)
{
    mpq_clear(typed->value);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Typed, typed_clear)

static void study_numeral(const char *text, const char *mark, Typed *typed)
{
    g_autofree char *pattern =
        g_strdup_printf("^\\s*+([0-9]*)(?:%s([0-9]+))?(?:[eE]([-+]?[0-9]{1,2}))?[\\s%%]*$", mark);
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    typed->is_numeral = g_regex_match(regex, text, 0, &match);
    if (!typed->is_numeral)
        return;
    g_autofree char *digits = g_match_info_expand_references(match, "\\1\\2", NULL);
    g_autofree char *decimals = g_match_info_expand_references(match, "\\2", NULL);
    g_autofree char *exponent = g_match_info_expand_references(match, "\\3", NULL);
    typed->digits = (int)strlen(digits + strspn(digits, "0"));
    typed->places = (int)strlen(decimals) - (int)g_ascii_strtoll(exponent, NULL, 10) +
                    (typed->is_percent ? PERCENT_PLACES : 0);
}

/* Of a chain such as "C(4,2) = 6", the last link is the answer. */
static const char *last_link(const char *text)
{
    const char *link = text;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (*at == '=' || g_str_has_prefix(at, "≈"))
            link = g_utf8_next_char(at);
    }
    return link;
}

/* A fault has its place in the whole chain. */
static bool calculate_link(const char *chain, const char *link, CrdNumberMarks marks, mpq_t value,
                           GError **error)
{
    g_autoptr(GError) fault = NULL;
    if (crd_calculate_with(link, marks, value, NULL, &fault))
        return true;
    CrdSpan span;
    if (!crd_error_get_span(fault, &span))
        return crd_fail(error, "%s", fault->message);
    const size_t before = link - chain;
    return crd_fail_at(error, (CrdSpan){before + span.start, before + span.end}, "%s",
                       fault->message);
}

static bool read_typed(const char *chain, CrdNumberMarks marks, Typed *typed, GError **error)
{
    if (!crd_text_check_encoding(chain, error))
        return false;
    const char *text = last_link(chain);
    if (!*crd_text_skip_space(text))
        return crd_fail(error, _("Type your answer first."));
    if (g_utf8_strlen(text, -1) > CRD_LONGEST_ANSWER)
        return crd_fail(error, _("An answer has at most %d characters."), CRD_LONGEST_ANSWER);
    if (!calculate_link(chain, text, marks, typed->value, error))
        return false;
    g_autofree char *mark = g_regex_escape_string(marks.decimal, -1);
    /* The comma of C(52,5) is no decimal mark. */
    g_autofree char *decimal =
        g_strdup_printf("\\p{L}\\s*[(\\[][^()\\[\\]]*[)\\]](*SKIP)(*FAIL)|%%|%s[0-9]", mark);
    typed->is_percent = strchr(text, '%') != NULL;
    study_numeral(text, mark, typed);
    typed->is_rounded = !typed->is_numeral && g_regex_match_simple(decimal, text, 0, 0);
    return true;
}

/* Whether `typed`, in units of 10 to the −`shift`, is `exact` rounded to so many places. */
static bool rounds_to(const mpq_t exact, const mpq_t typed, int places, int shift)
{
    g_auto(MP_RAT) gap;
    g_auto(MP_RAT) scale;
    mpq_inits(&gap, &scale, NULL);
    mpz_ui_pow_ui(mpq_numref(&scale), 10, shift);
    mpq_mul(&gap, exact, &scale);
    mpq_sub(&gap, &gap, typed);
    mpq_abs(&gap, &gap);
    mpz_ui_pow_ui(mpq_numref(&scale), 10, MAX(places, 0));
    mpq_mul(&gap, &gap, &scale);
    return mpq_cmp_ui(&gap, 1, 2) <= 0;
}

static bool is_share(const mpq_t value)
{
    return mpq_sgn(value) >= 0 && mpq_cmp_ui(value, 1, 1) <= 0;
}

/* The other of permutations and combinations. */
static CrdFigure hint_at_order(const CrdExercise *exercise, const mpq_t typed)
{
    const CrdChoice *choice = crd_counting_options(&exercise->view);
    if (exercise->view.question.page != CRD_PAGE_COUNTING)
        return (CrdFigure){""};
    g_auto(MP_RAT) other;
    mpq_init(&other);
    mpz_fac_ui(mpq_numref(&other), choice->k);
    (choice->ordered ? mpq_div : mpq_mul)(&other, exercise->value, &other);
    if (!mpq_equal(&other, typed))
        return (CrdFigure){""};
    return crd_figure("%s", choice->ordered ? _("Here the order matters.")
                                            : _("Here the order does not matter."));
}

static bool mark_count(const CrdExercise *exercise, const Typed *typed, CrdMarking *marking,
                       GError **error)
{
    if (typed->is_percent || mpz_cmp_ui(mpq_denref(typed->value), 1) != 0 ||
        mpq_sgn(typed->value) < 0)
        return crd_fail(error, _("The question asks how many, so the answer is a whole number. It "
                                 "may be written as a formula, such as C(13,2) * 39."));
    marking->right = mpq_equal(typed->value, exercise->value);
    if (!marking->right)
        marking->hint = hint_at_order(exercise, typed->value);
    return true;
}

static bool gives(const Typed *typed, const mpq_t chance)
{
    return typed->is_numeral ? rounds_to(chance, typed->value, typed->places, 0)
                             : mpq_equal(typed->value, chance);
}

/* Of an answer that is not exactly right. */
static bool check_chance(const CrdExercise *exercise, const Typed *typed, GError **error)
{
    const bool lacks_sign = typed->is_numeral && !typed->is_percent && typed->digits > 0 &&
                            !gives(typed, exercise->value) &&
                            rounds_to(exercise->value, typed->value, typed->places, PERCENT_PLACES);
    if (!is_share(typed->value) || (lacks_sign && typed->digits >= FEWEST_DIGITS))
        return crd_fail(error,
                        _("A chance lies between 0 and 1. Give a fraction such as 1/8, or a "
                          "percentage with its sign, such as %s."),
                        crd_format_percent(crd_share(1, 8)).text);
    if (typed->is_rounded)
        return crd_fail(error, _("Rounded numbers in a formula cannot be marked. Use fractions in "
                                 "it, or give its result alone."));
    if (typed->is_numeral && (typed->places < FEWEST_PLACES || typed->digits < FEWEST_DIGITS))
        return crd_fail(error, _("Give more digits, as in %s or %s, or give a fraction."),
                        crd_format_percent(crd_share(1, 3)).text,
                        crd_format_percent(crd_share(1, 221)).text);
    return true;
}

static bool mark_chance(const CrdExercise *exercise, const Typed *typed, CrdMarking *marking,
                        GError **error)
{
    marking->right = mpq_equal(typed->value, exercise->value);
    if (marking->right)
        return true;
    if (!check_chance(exercise, typed, error))
        return false;
    marking->right = gives(typed, exercise->value);
    g_auto(MP_RAT) opposite;
    mpq_init(&opposite);
    mpq_set_ui(&opposite, 1, 1);
    mpq_sub(&opposite, &opposite, exercise->value);
    if (!marking->right && gives(typed, &opposite))
        marking->hint = crd_figure("%s", _("That is the chance that it does not happen."));
    return true;
}

/* Players say "55" for 55%. */
static bool mark_guess(const CrdExercise *exercise, Typed *typed, CrdMarking *marking,
                       GError **error)
{
    if (typed->is_numeral && !typed->is_percent && mpq_cmp_ui(typed->value, 1, 1) >= 0) {
        mpz_mul_ui(mpq_denref(typed->value), mpq_denref(typed->value), PERCENT);
        mpq_canonicalize(typed->value);
    }
    if (!is_share(typed->value))
        return crd_fail(error, _("An equity is a percentage, from 0 to 100."));
    mpq_sub(typed->value, typed->value, exercise->value);
    marking->miss = mpq_get_d(typed->value);
    mpq_abs(typed->value, typed->value);
    marking->right = mpq_cmp_ui(typed->value, CRD_CLOSE_GUESS, PERCENT) <= 0;
    marking->hint = crd_figure(marking->miss > 0 ? _("Your guess is %s points too high.")
                                                 : _("Your guess is %s points too low."),
                               crd_format_decimal(PERCENT * fabs(marking->miss), 1).text);
    if (PERCENT * fabs(marking->miss) < 0.05)
        marking->hint = (CrdFigure){""};
    return true;
}

bool crd_mark_answer(const CrdExercise *exercise, const char *typed, CrdNumberMarks marks,
                     CrdMarking *marking, GError **error)
{
    g_auto(Typed) read = {0};
    mpq_init(read.value);
    *marking = (CrdMarking){0};
    if (!read_typed(typed, marks, &read, error))
        return false;
    if (exercise->asked == CRD_ASKED_COUNT)
        return mark_count(exercise, &read, marking, error);
    return exercise->asked == CRD_ASKED_CHANCE ? mark_chance(exercise, &read, marking, error)
                                               : mark_guess(exercise, &read, marking, error);
}

void crd_score_add(CrdScore *score, const CrdExercise *exercise, const CrdMarking *marking)
{
    score->asked++;
    score->right += marking && marking->right;
    if (marking && exercise->asked == CRD_ASKED_EQUITY) {
        score->guesses++;
        score->missed_by += fabs(marking->miss);
    }
}

CrdFigure crd_score_in_words(const CrdScore *score)
{
    if (score->asked == 0)
        return (CrdFigure){""};
    const CrdFigure right = crd_figure(_("%d of %d right"), score->right, score->asked);
    if (score->guesses == 0)
        return right;
    return crd_figure(_("%s · guesses are %s points off on average"), right.text,
                      crd_format_decimal(PERCENT * score->missed_by / score->guesses, 1).text);
}
