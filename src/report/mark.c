#include "report/mark.h"

#include "notation/card-text.h"
#include "question/hit-bars.h"
#include "words/filter-words.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

CrdDatum crd_datum(CrdShareFormat format, CrdShare share)
{
    return crd_datum_in(NULL, format, share);
}

CrdDatum crd_datum_in(const char *pattern, CrdShareFormat format, CrdShare share)
{
    return (CrdDatum){.format = format, .share = share, .pattern = pattern};
}

CrdDatum crd_text_datum(const char *text)
{
    return (CrdDatum){.text = text};
}

char *crd_datum_in_words(const CrdDatum *datum)
{
    if (!datum->format)
        return g_strdup(datum->text);
    const CrdFigure figure = datum->format(datum->share);
    return datum->pattern ? g_strdup_printf(datum->pattern, figure.text) : g_strdup(figure.text);
}

void crd_mark_add_detail(CrdMark *mark, const char *label, CrdDatum datum)
{
    g_assert(mark->n_details < CRD_MOST_DETAILS);
    mark->details[mark->n_details++] = (CrdDetail){label, datum};
}

void crd_mark_add_share(CrdMark *mark, const char *label, CrdShare share)
{
    crd_mark_add_detail(mark, label, crd_datum(crd_format_three_ways, share));
}

char *crd_mark_name(const CrdMark *mark)
{
    const CrdSubject *subject = &mark->subject;
    if (mark->name)
        return g_strdup(mark->name);
    if (subject->kind == CRD_SUBJECT_HITS)
        return crd_hit_bar_in_words(subject->hits.bar);
    if (subject->kind == CRD_SUBJECT_CARDS)
        return crd_write_staged_symbols(&subject->staged);
    if (subject->kind != CRD_SUBJECT_BOARDS)
        return g_strdup(mark->label);
    g_autofree char *words = crd_cell_in_words(&subject->boards.cell);
    return crd_capitalised(words);
}

char *crd_detail_in_words(const CrdDetail *detail)
{
    g_autofree char *words = crd_datum_in_words(&detail->datum);
    return detail->label ? g_strconcat(_(detail->label), ": ", words, NULL)
                         : g_steal_pointer(&words);
}

char *crd_mark_description(const CrdMark *mark)
{
    g_autofree char *name = crd_mark_name(mark);
    GString *text = g_string_new(name);
    for (int i = 0; i < mark->n_details; i++) {
        g_autofree char *line = crd_detail_in_words(&mark->details[i]);
        g_string_append(g_string_append_c(text, '\n'), line);
    }
    return g_string_free(text, FALSE);
}
