/* The chance, whether A and B are independent, and the means; or why there is no answer. */
#include "pages/ask/ask-headline.h"

#include "notation/key-text.h"
#include "pages/ask/ask-words.h"
#include "report/deal-report.h"
#include "words/key-words.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* Whether two shares of whole counts are equal, by multiplying across. */
static bool are_equal(CrdShare one, CrdShare other)
{
    const CrdCount counts[] = {one.part, other.whole, other.part, one.whole};
    mpz_t numbers[G_N_ELEMENTS(counts)];
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        if (counts[i].digits)
            mpz_init_set_str(numbers[i], counts[i].digits, 10);
        else
            mpz_init_set_d(numbers[i], counts[i].value);
    }
    mpz_mul(numbers[0], numbers[0], numbers[1]);
    mpz_mul(numbers[2], numbers[2], numbers[3]);
    const bool equal = mpz_cmp(numbers[0], numbers[2]) == 0;
    mpz_clears(numbers[0], numbers[1], numbers[2], numbers[3], NULL);
    return equal;
}

static CrdShare chance_of_event(CrdReport *report, int column)
{
    const CrdDealShare deals = {.cell = crd_ask_region(report, 0, column),
                                .among = crd_ask_region(report, CRD_BOTH_SIDES, column)};
    return crd_ask_share(report, &deals, report->strings);
}

/* The sentence, with a %s for the chance of A. */
static const char *estimated_independence(CrdShare with, CrdShare without)
{
    /* The two samples have no deal in common. Twice the margin is passed by chance about once in
     * ten thousand. */
    const CrdCount gap =
        crd_count_difference(crd_share_quotient(without), crd_share_quotient(with), NULL);
    return without.whole.value > 0 && fabs(gap.value) > 2 * gap.margin
               ? _("Without the condition it is %s, so A and B are not independent.")
               : _("Without the condition it is %s. An estimate cannot tell whether A and B are "
                   "independent.");
}

static const char *exact_independence(CrdCountKind kind, CrdShare with, CrdShare overall)
{
    const double chances[] = {crd_share_quotient(with).value, crd_share_quotient(overall).value};
    if (kind == CRD_COUNT_WHOLE && are_equal(with, overall))
        return _("Without the condition it is %s too, exactly, so A and B are independent.");
    if (kind == CRD_COUNT_WEIGHTED && fabs(chances[0] - chances[1]) <= 1e-9 * chances[1])
        return _("Without the condition it is %s too, so to nine digits A and B are independent.");
    return g_str_equal(crd_format_first(with).text, crd_format_first(overall).text)
               ? _("Without the condition it rounds to %s too, but is not the same, so A and B are "
                   "not independent.")
               : _("Without the condition it is %s, so A and B are not independent.");
}

static void append_independence(GString *remark, CrdReport *report)
{
    const CrdCountKind kind = report->provenance.kind;
    const CrdShare with = chance_of_event(report, 0);
    const CrdShare without = chance_of_event(report, 1);
    const CrdShare overall = chance_of_event(report, CRD_BOTH_SIDES);
    if (kind != CRD_COUNT_ESTIMATE && without.whole.value <= 0)
        g_string_append(remark, _("Every deal passes the condition, so it changes nothing."));
    else
        g_string_append_printf(remark,
                               kind == CRD_COUNT_ESTIMATE ? estimated_independence(with, without)
                                                          : exact_independence(kind, with, overall),
                               crd_format_first(overall).text);
}

static bool is_number(const CrdKey *key)
{
    bool digits = key->kind == CRD_KEY_COUNT || key->kind == CRD_KEY_DIMENSION;
    for (int value = 0; digits && value < crd_key_n_values(key); value++) {
        const char *name = crd_key_value_name(key, value);
        digits = !name[strspn(name, G_CSET_DIGITS)];
    }
    return digits;
}

/* Of a key that is a number, over some deals. */
static CrdCount count_mean(const CrdReport *report, int index, CrdEventCell cell)
{
    const CrdKey *key = &crd_ask_keys(report)->keys[index];
    const CrdSum total = crd_ask_sum(report, cell);
    double mean = 0;
    double square = 0;
    for (cell.keys[index] = 0; cell.keys[index] < crd_key_n_values(key); cell.keys[index]++) {
        const double number = g_ascii_strtod(crd_key_value_name(key, cell.keys[index]), NULL);
        const double share = (double)(crd_ask_sum(report, cell) / total);
        mean += share * number;
        square += share * number * number;
    }
    if (!crd_ask_is_estimate(report))
        return crd_count_weighted(mean);
    /* A sample with one value only still leaves room for others. */
    const double variance = fmax(square - mean * mean, CRD_Z_95 * CRD_Z_95 / (double)total);
    return crd_count_estimated(mean, CRD_Z_95 * sqrt(variance / (double)total));
}

static CrdFigure mean_of(const CrdReport *report, int index, CrdEventCell cell)
{
    const CrdCount mean = count_mean(report, index, cell);
    return mean.kind == CRD_COUNT_ESTIMATE ? crd_format_count(mean)
                                           : crd_format_decimal(mean.value, 3);
}

/* With a number as the first key and no event, what is asked for is its mean. */
static bool leads_with_mean(const CrdReport *report)
{
    const CrdKeyList *keys = crd_ask_keys(report);
    return !report->scenario.event && !report->scenario.given && keys->length > 0 &&
           is_number(&keys->keys[0]);
}

static void append_means(GString *remark, const CrdReport *report)
{
    const CrdKeyList *keys = crd_ask_keys(report);
    const CrdEventCell with_event = crd_ask_headline_deals(report).cell;
    for (int i = leads_with_mean(report); i < keys->length; i++) {
        if (!is_number(&keys->keys[i]))
            continue;
        g_autofree char *title = crd_key_title(&keys->keys[i], &report->scenario);
        const CrdFigure mean = mean_of(report, i, CRD_PASSING_DEALS);
        g_string_append(remark, remark->len ? " " : "");
        if (report->scenario.event && crd_ask_sum(report, with_event) > 0)
            g_string_append_printf(remark, _("%s: the mean is %s, and %s with A."), title,
                                   mean.text, mean_of(report, i, with_event).text);
        else
            g_string_append_printf(remark, _("%s: the mean is %s."), title, mean.text);
    }
}

static const char *exactness(const CrdReport *report)
{
    return report->provenance.kind == CRD_COUNT_WEIGHTED ? _("exact, by weight") : _("exact");
}

/* Such a count is left to the table and the working. */
static bool is_too_long(double count)
{
    return count >= 1e13;
}

static void compose_chance(CrdReport *report, const char *question)
{
    const CrdDealShare deals = crd_ask_headline_deals(report);
    const CrdShare share = crd_ask_share(report, &deals, report->strings);
    const double whole = (double)crd_ask_sum(report, deals.among);
    CrdCaption *caption = &report->caption;
    *caption = crd_caption_new(report, question, CRD_MEASURE_SHARE, share);
    caption->figure = crd_report_print(report, "%s", crd_format_first(share).text);
    caption->is_list = true;
    const CrdFigure second = crd_format_second(share);
    if (crd_ask_is_estimate(report))
        caption->headline =
            crd_report_print(report,
                             ngettext("%s · estimated from %s random deal",
                                      "%s · estimated from %s random deals", crd_plural(whole)),
                             second.text, crd_format_number(whole).text);
    else if (is_too_long(whole))
        caption->headline = crd_report_print(report, "%s · %s", second.text, exactness(report));
    else
        caption->headline = crd_report_print(
            report,
            /* TRANSLATORS: “1 in 8.29 · 41,402 of 343,382 deals · exact”. */
            ngettext("%s · %s of %s deal · %s", "%s · %s of %s deals · %s", crd_plural(whole)),
            second.text, crd_format_count(share.part).text, crd_format_count(share.whole).text,
            exactness(report));
}

/* With keys alone there is no chance to give. */
static void compose_total(CrdReport *report, const char *question)
{
    const CrdDealShare deals = crd_ask_headline_deals(report);
    const double total = (double)crd_ask_part(report, &deals);
    CrdCaption *caption = &report->caption;
    if (crd_ask_is_estimate(report)) {
        *caption = crd_caption_new(report, question, CRD_MEASURE_SHARE, crd_fraction(1));
        caption->figure = crd_report_print(report, "%s", crd_format_number(total).text);
        caption->headline = ngettext("random deal, for an estimate",
                                     "random deals, for an estimate", crd_plural(total));
    } else {
        *caption = crd_caption_new(report, question, CRD_MEASURE_COUNT,
                                   crd_ask_share(report, &deals, report->strings));
        caption->headline = crd_report_print(
            report, ngettext("deal · %s", "deals · %s", crd_plural(total)), exactness(report));
    }
}

static void compose_mean(CrdReport *report, const char *question)
{
    g_autofree char *title = crd_key_title(&crd_ask_keys(report)->keys[0], &report->scenario);
    compose_total(report, question);
    CrdCaption *caption = &report->caption;
    caption->measure = CRD_MEASURE_COUNT;
    caption->is_list = true;
    caption->mean = crd_share_of_one(count_mean(report, 0, CRD_PASSING_DEALS));
    /* TRANSLATORS: “3.250 · the mean: How many of the hearts”. */
    g_autofree char *words = g_strdup_printf(_("the mean: %s"), title);
    caption->headline =
        is_too_long(caption->share.part.value)
            ? crd_report_print(report, "%s · %s", words, exactness(report))
            : crd_report_print(report, "%s · %s %s", words, caption->figure, caption->headline);
    caption->figure = crd_report_print(report, "%s", mean_of(report, 0, CRD_PASSING_DEALS).text);
}

static void compose_without_answer(CrdReport *report, const char *question, const char *headline,
                                   const char *title, const char *cause)
{
    report->caption = crd_caption_new(report, question, CRD_MEASURE_NONE, (CrdShare){0});
    report->caption.figure = "–";
    report->caption.headline = headline;
    CrdChart *chart = crd_chart_new("no-answer", CRD_CHART_KIND_BARS, title);
    chart->empty = cause;
    chart->invites = crd_ask_is_blank(report);
    crd_report_add_chart(report, chart, (CrdPlace){.width = 1});
}

static void compose_none_passing(CrdReport *report, const char *question)
{
    const double total = (double)crd_ask_sum(report, CRD_EVERY_DEAL);
    const char *headline = _("The condition is impossible");
    report->notice = crd_ask_counts(report)->clash;
    if (total <= 0) {
        headline = _("There is no deal");
        report->notice = _("No board matches the filter.");
    } else if (crd_ask_is_estimate(report)) {
        headline = _("The condition never came up");
        report->notice = crd_report_print(
            report,
            _("None of %s random deals passed the condition. It is impossible, or too rare "
              "for an estimate."),
            crd_format_number(total).text);
    }
    compose_without_answer(report, question, headline, _("Nothing to count"), report->notice);
}

static bool take_deals(CrdReport *report, const char *question)
{
    const CrdEventCounts *events = crd_ask_counts(report)->events;
    const CrdStreetSet streets = events->scope.streets;
    return crd_report_take_deals(
        report, question,
        (CrdDealsCounted){events->provenance, crd_ask_sum(report, CRD_EVERY_DEAL),
                          events->scope.seats, streets ? crd_highest_bit(streets) : 0});
}

bool crd_ask_compose_headline(CrdReport *report)
{
    const CrdAskCounts *counts = crd_ask_counts(report);
    g_autofree char *question = crd_ask_question(report);
    if (counts->refusal) {
        report->fault = counts->refusal;
        compose_without_answer(report, question, _("This table cannot answer the question"),
                               _("Nothing to count"), counts->refusal);
        return false;
    }
    if (!take_deals(report, question))
        return false;
    if (crd_ask_is_blank(report)) {
        compose_without_answer(report, question, _("Nothing is asked yet"), _("Ask anything"),
                               _("Choose an event above, or open one of the examples."));
        return false;
    }
    if (!crd_ask_has_answer(report)) {
        compose_none_passing(report, question);
        return false;
    }

    const CrdScenario *scenario = &report->scenario;
    if (leads_with_mean(report))
        compose_mean(report, question);
    else
        (scenario->event || scenario->given ? compose_chance : compose_total)(report, question);
    g_autoptr(GString) remark = g_string_new(NULL);
    if (scenario->event && scenario->given && crd_ask_is_crossed(report))
        append_independence(remark, report);
    else if (scenario->given && !scenario->event)
        g_string_append(remark, _("That is the chance of the condition, B."));
    append_means(remark, report);
    report->caption.remark = remark->len ? crd_report_print(report, "%s", remark->str) : NULL;
    return true;
}
