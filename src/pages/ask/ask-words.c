#include "pages/ask/ask-words.h"

#include "words/event-words.h"
#include "words/key-words.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

/* `format` has a %s for the words, which this takes. */
static void append_part(GString *question, const char *format, char *words)
{
    g_autofree char *owned = words;
    g_string_append(question, question->len ? " · " : "");
    g_string_append_printf(question, format, owned);
}

static char *draw_in_words(const CrdScenario *scenario)
{
    return g_strdup_printf(
        ngettext("%d card drawn from %d", "%d cards drawn from %d", scenario->draw), scenario->draw,
        crd_count_bits(crd_scenario_unseen(scenario)));
}

char *crd_ask_question(const CrdReport *report)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdKeyList *keys = crd_ask_keys(report);
    g_autoptr(GString) subject = g_string_new(crd_ask_is_blank(report) ? _("Every deal") : NULL);
    if (scenario->draw)
        append_part(subject, "%s", draw_in_words(scenario));
    if (scenario->event)
        /* TRANSLATORS: A is the event whose chance is asked, and B the condition. */
        append_part(subject, _("A: %s"), crd_event_in_words(scenario->event, scenario));
    if (scenario->given)
        append_part(subject, scenario->event ? _("Given B: %s") : _("B: %s"),
                    crd_event_in_words(scenario->given, scenario));
    bool splits_on_street = false;
    for (int i = 0; i < keys->length; i++) {
        append_part(subject, _("Split by: %s"), crd_key_title(&keys->keys[i], scenario));
        splits_on_street |= keys->keys[i].kind != CRD_KEY_TYPE;
    }
    if (scenario->filter)
        append_part(subject, "%s", crd_boards_in_words(scenario));
    else if (splits_on_street && !scenario->draw)
        append_part(subject, "%s", g_strdup(crd_street_title(scenario->street)));
    const CrdEventCounts *events = crd_ask_counts(report)->events;
    return crd_table_in_words(scenario, events ? events->scope.seats : 0, subject->str);
}

static void join_words(char **words, const char *part)
{
    g_autofree char *before = *words;
    /* TRANSLATORS: joins events, as in “A and not B”. */
    *words = *before ? g_strdup_printf(_("%s and %s"), before, part) : g_strdup(part);
}

char *crd_ask_cell_words(const CrdReport *report, CrdEventCell cell)
{
    const CrdKeyList *keys = crd_ask_keys(report);
    char *words = g_strdup("");
    if (cell.event != CRD_EITHER && report->scenario.event)
        join_words(&words, cell.event ? "A" : _("not A"));
    for (int i = 0; i < keys->length; i++) {
        if (cell.keys[i] == CRD_EITHER)
            continue;
        g_autofree char *title = crd_key_title(&keys->keys[i], &report->scenario);
        g_autofree char *value =
            g_strdup_printf("%s = %s", title, crd_key_value_label(&keys->keys[i], cell.keys[i]));
        join_words(&words, value);
    }
    if (cell.given != CRD_EITHER && report->scenario.given)
        join_words(&words, cell.given ? "B" : _("not B"));
    return words;
}

char *crd_ask_part_words(const CrdReport *report, const CrdDealShare *deals)
{
    return deals->either ? g_strdup(_("A or B")) : crd_ask_cell_words(report, deals->cell);
}

/* What the part asks that the whole does not. */
static CrdDealShare without_whole(CrdDealShare deals)
{
    int *const own[] = {&deals.cell.keys[0], &deals.cell.keys[1], &deals.cell.given,
                        &deals.cell.event};
    const int whole[] = {deals.among.keys[0], deals.among.keys[1], deals.among.given,
                         deals.among.event};
    for (size_t i = 0; i < G_N_ELEMENTS(own); i++)
        *own[i] = whole[i] == CRD_EITHER ? *own[i] : CRD_EITHER;
    return deals;
}

char *crd_ask_chance_name(const CrdReport *report, const CrdDealShare *deals)
{
    const CrdDealShare own = without_whole(*deals);
    g_autofree char *part = crd_ask_part_words(report, &own);
    g_autofree char *whole = crd_ask_cell_words(report, deals->among);
    if (!*part)
        return NULL;
    return *whole ? g_strdup_printf("P(%s | %s)", part, whole) : g_strdup_printf("P(%s)", part);
}

char *crd_ask_deals_with(const char *words, double count)
{
    const gulong form = crd_plural(count);
    return *words ? g_strdup_printf(ngettext("deal with %s", "deals with %s", form), words)
                  : g_strdup(ngettext("deal in all", "deals in all", form));
}

CrdMark *crd_ask_add_mark(CrdChart *chart, const CrdReport *report, const char *key,
                          CrdDealShare deals)
{
    g_autofree char *part = crd_ask_part_words(report, &deals);
    g_autofree char *whole = crd_ask_cell_words(report, deals.among);
    g_autofree char *chance = crd_ask_chance_name(report, &deals);
    g_autofree char *name = crd_capitalised(*part ? part : _("all the deals"));
    CrdMark *mark = crd_chart_add_mark(chart, key);
    mark->subject = (CrdSubject){CRD_SUBJECT_DEALS, .deals = deals};
    mark->share = crd_ask_share(report, &deals, chart->strings);
    mark->name = crd_chart_keep(chart, *whole && chance ? chance : name);
    if (mark->share.whole.value <= 0)
        crd_mark_add_detail(mark, N_("Deals"), crd_text_datum(_("in no deal")));
    else
        crd_mark_add_share(mark, N_("Deals"), mark->share);
    return mark;
}
