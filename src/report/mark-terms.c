#include "report/mark-terms.h"

#include "words/card-words.h"
#include "words/glossary.h"

#include <glib/gi18n.h>

static char *explain_kind(CrdKind kind)
{
    return crd_gloss_explanation(crd_gloss_for_key(crd_kind_name(kind)));
}

static char *explain_type(CrdType type)
{
    g_autofree char *kind = explain_kind(crd_type_kind(type));
    /* TRANSLATORS: two ranks and a sentence, as in “Ace and King. Suited: Two hole cards of…”. */
    return g_strdup_printf(_("%s and %s. %s"), crd_rank_title(crd_type_high(type)),
                           crd_rank_title(crd_type_low(type)), kind);
}

static char *explain_holding(const CrdHolding *holding)
{
    if (holding->grouping == CRD_BY_KIND)
        return explain_kind(holding->index);
    return explain_type(holding->grouping == CRD_BY_TYPE ? holding->index
                                                         : crd_combo_type(holding->index));
}

/* A detail needs the bar above it explained too. */
static char *explain_hit_bar(int bar)
{
    const int main_bar = crd_lowest_bit(crd_hit_bar_family(bar));
    g_autofree char *first = crd_gloss_explanation(crd_gloss_for_key(crd_hit_bar(main_bar)->name));
    g_autofree char *detail =
        bar == main_bar ? NULL : crd_gloss_explanation(crd_gloss_for_key(crd_hit_bar(bar)->name));
    return g_strjoin("\n", first, detail, NULL);
}

/* A grid of starting hands whose marks stand for something else still has them as its keys. */
static char *explain_by_name(const CrdChart *chart, const CrdMark *mark)
{
    for (int type = 0; chart->kind == CRD_CHART_KIND_HEAT && type < CRD_N_TYPES; type++) {
        if (g_str_equal(mark->key, crd_type_name(type).text))
            return explain_type(type);
    }
    g_autofree char *name = crd_mark_name(mark);
    return crd_explain_terms_in(name);
}

char *crd_mark_explanation(const CrdChart *chart, const CrdMark *mark)
{
    const CrdSubject *subject = &mark->subject;
    if (subject->kind == CRD_SUBJECT_HOLDING)
        return explain_holding(&subject->holding);
    if (subject->kind == CRD_SUBJECT_HITS)
        return explain_hit_bar(subject->hits.bar);
    if (subject->kind == CRD_SUBJECT_BOARDS && subject->boards.in_histogram)
        return crd_gloss_explanation(
            crd_gloss_of_value(subject->boards.dimension, subject->boards.value));
    /* Cards need no explaining, and a seat's name is the user's own. */
    if (subject->kind == CRD_SUBJECT_CARD || subject->kind == CRD_SUBJECT_CARDS ||
        subject->kind == CRD_SUBJECT_SEAT || chart->kind == CRD_CHART_KIND_DEALS)
        return NULL;
    return explain_by_name(chart, mark);
}

char *crd_chart_explanation(const CrdChart *chart)
{
    CrdDimension dimension;
    return crd_dimension_find(chart->id, &dimension)
               ? crd_gloss_explanation(crd_gloss_of_dimension(dimension))
               : crd_explain_terms_in(chart->title);
}
