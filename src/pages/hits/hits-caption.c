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

char *crd_hits_question(const CrdReport *report, const CrdScenario *scenario,
                        const CrdDealsByOutcome *whole)
{
    const CrdSeat seat = report->view.question.player;
    const CrdSeatPhrase makes = {_("What you make"), _("What the opponent makes"),
                                 _("What %s makes")};
    g_autofree char *boards = crd_boards_in_words(scenario);
    g_autofree char *subject = g_strdup_printf(
        "%s · %s", crd_seat_phrase(scenario, seat, makes, NULL).text,
        crd_has_one_board(scenario) && !scenario->filter ? crd_street_title(scenario->street)
                                                         : boards);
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
    if (share.whole.value > 0)
        caption.headline =
            crd_report_print(report, headline_format(report, scenario, hits.set.counts, words.form),
                             words.whole.text, hits.name, words.chance.text);
    return caption;
}
