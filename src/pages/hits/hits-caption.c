#include "pages/hits/hits-caption.h"

#include "pages/hits/hit-shares.h"
#include "words/numbers.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

static CrdHitBars draw_bar(const char *name)
{
    return (CrdHitBars)1 << crd_hit_bar_find(CRD_HITS_DRAW, name);
}

CrdNamedHits crd_hits_usual(const CrdHitCounts *counts, CrdHitGroup group, CrdDeck deck)
{
    if (group == CRD_HITS_DRAW)
        return (CrdNamedHits){
            {counts, draw_bar("flush-draw") | draw_bar("open-ended") | draw_bar("gutshot")},
            _("a flush or straight draw")};
    const bool made = group == CRD_HITS_MADE;
    const int weakest = crd_hit_bar_find(group, made ? "top-pair" : "one-pair");
    return (CrdNamedHits){{counts, crd_hit_bars_or_better(weakest, deck)},
                          made ? _("top pair or better") : _("one pair or better")};
}

CrdHitGroup crd_hits_leading_group(const CrdReport *report)
{
    return crd_hits_counts(report)->options.categories ? CRD_HITS_CATEGORY : CRD_HITS_MADE;
}

CrdNamedHits crd_hits_leading(const CrdReport *report)
{
    if (crd_hits_counts(report)->options.chosen)
        return (CrdNamedHits){crd_hits_selected(report), _("the selected hands")};
    return crd_hits_usual(crd_report_hits(report, true), crd_hits_leading_group(report),
                          report->scenario.deck);
}

static CrdFigure title_of(const CrdReport *report)
{
    return crd_seat_title(&report->scenario, report->view.question.player);
}

char *crd_hits_name(const CrdReport *report, const CrdReport *owner, CrdHitBars bars)
{
    g_autofree char *name = crd_hit_bars_in_words(bars, report->scenario.deck);
    return g_strjoin(" · ", name, crd_hits_counts(report)->beside ? title_of(owner).text : NULL,
                     NULL);
}

static char *boards_of(const CrdScenario *scenario)
{
    return crd_has_one_board(scenario) && !scenario->filter
               ? g_strdup(crd_street_title(scenario->street))
               : crd_boards_in_words(scenario);
}

char *crd_hits_question(const CrdReport *report, const CrdScenario *scenario,
                        const CrdDealsByOutcome *whole)
{
    const CrdSeat seat = report->view.question.player;
    const CrdSeatPhrase makes = {_("What you make"), _("What the opponent makes"),
                                 _("What %s makes")};
    g_autofree char *boards = boards_of(scenario);
    g_autofree char *subject =
        g_strdup_printf("%s · %s", crd_seat_phrase(scenario, seat, makes, NULL).text, boards);
    return whole ? crd_deals_question(report, subject, crd_whole_hits_counted(report, whole))
                 : crd_player_in_words(scenario, seat, subject);
}

static const char *headline_format(const CrdReport *report, const CrdScenario *scenario,
                                   const CrdHitCounts *counts, gulong form)
{
    if (counts == crd_hits_counts(report)->later)
        return crd_hits_counts(report)->options.to == CRD_TURN
                   ? ngettext("of %s deal makes %s by the turn · %s",
                              "of %s deals make %s by the turn · %s", form)
                   : ngettext("of %s deal makes %s by the river · %s",
                              "of %s deals make %s by the river · %s", form);
    if (!crd_has_one_board(scenario) || crd_whole_hits(report, counts))
        return ngettext("of %s deal makes %s · %s", "of %s deals make %s · %s", form);
    /* TRANSLATORS: “[12] of 47 combos make top pair or better · 25%”. */
    return ngettext("of %s combo makes %s · %s", "of %s combos make %s · %s", form);
}

CrdCaption crd_hits_caption(CrdReport *report, const CrdScenario *scenario, CrdNamedHits hits)
{
    const CrdHitPopulation population = crd_hit_population(report, hits.set.counts);
    const CrdShare share = crd_hit_share(&population, hits.set.bars, report->strings);
    const CrdDealWords words = crd_deal_words(share);
    g_autofree char *question = crd_hits_question(report, scenario, population.whole);
    CrdCaption caption = crd_caption_new(report, question, CRD_MEASURE_SHARE, share);
    caption.figure = crd_report_print(report, "%s", words.figure.text);
    caption.headline =
        report->hands->total.in_range > 0
            ? _("deals: no board of this street matches the filter and leaves a combo")
            : _("deals: the known cards leave nothing of the range");
    const CrdWrittenRange *range = scenario->players[report->view.question.player].range;
    if (range && range->is_narrowed && report->hands->total.in_range <= 0)
        caption.headline = _("deals: the rules and the known cards leave nothing of the range");
    if (share.whole.value > 0)
        caption.headline =
            crd_report_print(report, headline_format(report, scenario, hits.set.counts, words.form),
                             words.whole.text, hits.name, words.chance.text);
    return caption;
}

static char *question_of_both(const CrdReport *report, const CrdDealsByOutcome *whole)
{
    const CrdReport *beside = crd_hits_counts(report)->beside;
    g_autofree char *boards = boards_of(&report->scenario);
    /* TRANSLATORS: two seats, and then the boards. */
    g_autofree char *subject = g_strdup_printf(_("Hits: %s against %s · %s"), title_of(report).text,
                                               title_of(beside).text, boards);
    if (whole)
        return crd_deals_question(report, subject, crd_whole_hits_counted(report, whole));
    g_autofree char *known = crd_scenario_in_words(&report->scenario, subject);
    GString *words = g_string_new(known);
    crd_append_range_words(words, &report->scenario, report->view.question.player);
    crd_append_range_words(words, &beside->scenario, beside->view.question.player);
    g_string_append_printf(words, " · %s", _("Each range is counted by itself"));
    return g_string_free(words, FALSE);
}

/* "Button: 66 of 237 combos". An estimate has no such numbers. */
static CrdFigure numbers_of(const CrdReport *report, CrdHitSet set, CrdShare share)
{
    if (share.part.kind == CRD_COUNT_ESTIMATE)
        return crd_figure("%s: %s", title_of(report).text, crd_format_percent(share).text);
    const bool of_combos = crd_has_one_board(&report->scenario) &&
                           set.counts == crd_hits_counts(report)->now &&
                           !crd_whole_hits(report, set.counts);
    const gulong form = crd_plural(share.whole.value);
    return crd_figure(of_combos ? ngettext("%s: %s of %s combo", "%s: %s of %s combos", form)
                                : ngettext("%s: %s of %s deal", "%s: %s of %s deals", form),
                      title_of(report).text, crd_format_short_part(share).text,
                      crd_format_short_part(crd_share_of_one(share.whole)).text);
}

static const char *rival_format(const CrdReport *report, const CrdHitCounts *counts)
{
    if (counts != crd_hits_counts(report)->later)
        /* TRANSLATORS: “[27.8%] against 17.4% make top pair or better”. */
        return _("against %s make %s");
    return crd_hits_counts(report)->options.to == CRD_TURN ? _("against %s make %s by the turn")
                                                           : _("against %s make %s by the river");
}

CrdCaption crd_hits_headline(CrdReport *report, CrdNamedHits hits)
{
    const CrdReport *beside = crd_hits_counts(report)->beside;
    CrdCaption caption = crd_hits_caption(report, &report->scenario, hits);
    if (!beside)
        return caption;
    const CrdHitSet theirs = crd_hits_beside(report, hits.set);
    const CrdHitPopulation population = crd_hit_population(beside, theirs.counts);
    const CrdShare share = crd_hit_share(&population, theirs.bars, report->strings);
    g_autofree char *question = question_of_both(report, crd_whole_hits(report, hits.set.counts));
    caption.question = crd_report_print(report, "%s", question);
    caption.remark =
        crd_report_print(report, "%s · %s", numbers_of(report, hits.set, caption.share).text,
                         numbers_of(beside, theirs, share).text);
    /* Without deals of both seats there is nothing to compare, and the remark says whose are none.
     */
    if (caption.share.whole.value <= 0 || share.whole.value <= 0)
        return caption;
    caption.figure = crd_report_print(report, "%s", crd_format_percent(caption.share).text);
    caption.rival = (CrdRival){crd_report_print(report, "%s", crd_format_percent(share).text),
                               crd_seat_tone(beside->view.question.player),
                               crd_seat_tone(report->view.question.player)};
    caption.headline = crd_report_print(report, rival_format(report, hits.set.counts),
                                        caption.rival.figure, hits.name);
    return caption;
}
