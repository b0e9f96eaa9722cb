#include "app/model/edits.h"

#include "notation/card-text.h"
#include "notation/filter-text.h"
#include "notation/range-reader.h"
#include "report/concealment.h"
#include "report/working-chart.h"

static CrdScenario draft_of(CrdModel *model)
{
    return crd_scenario_copy(crd_model_get_scenario(model));
}

bool crd_edit_toggle_card(CrdModel *model, CrdCard card, CrdRole role, GError **error)
{
    g_auto(CrdScenario) draft = draft_of(model);
    crd_scenario_move_cards(&draft, crd_card_bit(card),
                            crd_scenario_role_of(&draft, card) == role ? CRD_ROLE_NONE : role);
    return crd_model_edit(model, &draft, NULL, error);
}

bool crd_edit_type_cards(CrdModel *model, const char *text, CrdRole role, const void *author,
                         GError **error)
{
    g_auto(CrdScenario) draft = draft_of(model);
    if (!crd_read_cards(text, role, &draft, error))
        return false;
    crd_scenario_move_cards(&draft, crd_scenario_cards(&draft, role), role);
    return crd_model_edit(model, &draft, author, error);
}

void crd_edit_clear_cards(CrdModel *model)
{
    g_auto(CrdScenario) draft = draft_of(model);
    crd_scenario_move_cards(&draft, crd_deck_cards(CRD_DECK_FULL), CRD_ROLE_NONE);
    crd_model_edit(model, &draft, NULL, NULL);
}

bool crd_edit_filter(CrdModel *model, const char *text, const void *author, GError **error)
{
    g_auto(CrdScenario) draft = draft_of(model);
    return crd_read_filter(text, &draft, error) && crd_model_edit(model, &draft, author, error);
}

void crd_edit_take_range(CrdModel *model, CrdWrittenRange *range)
{
    g_auto(CrdScenario) draft = draft_of(model);
    crd_scenario_take_range(&draft, crd_model_get_view(model)->question.player, range);
    crd_model_edit(model, &draft, NULL, NULL);
}

bool crd_edit_range(CrdModel *model, const char *text, const void *author, GPtrArray *notices,
                    GError **error)
{
    g_auto(CrdScenario) draft = draft_of(model);
    return crd_read_player_range(text, crd_model_get_view(model)->question.player, &draft, notices,
                                 error) &&
           crd_model_edit(model, &draft, author, error);
}

bool crd_edit_street(CrdModel *model, CrdStreet street, GError **error)
{
    g_auto(CrdScenario) draft = draft_of(model);
    draft.street = street;
    if (!crd_model_edit(model, &draft, NULL, error))
        return false;
    crd_model_keep_street(model);
    return true;
}

bool crd_edit_deck(CrdModel *model, CrdDeck deck, CrdCardSet *dropped, GError **error)
{
    g_auto(CrdScenario) draft = draft_of(model);
    *dropped = crd_deck_cards(draft.deck) & ~crd_scenario_unseen(&draft) & ~crd_deck_cards(deck);
    crd_scenario_move_cards(&draft, *dropped, CRD_ROLE_NONE);
    draft.deck = deck;
    crd_reread_ranges(&draft);
    return crd_model_edit(model, &draft, NULL, error);
}

void crd_view_select_mark(CrdModel *model, const CrdMarkId *mark, bool selected)
{
    CrdView view = *crd_model_get_view(model);
    view.layout.selected = selected ? *mark : (CrdMarkId){0};
    crd_model_set_view(model, &view);
}

CrdMarkId crd_mark_of_target(GVariant *target)
{
    const char *chart = NULL;
    const char *key = NULL;
    g_variant_get(target, "(&s&s)", &chart, &key);
    return crd_mark_id(chart, key);
}

CrdSubject crd_view_subject(CrdModel *model, const CrdMarkId *mark)
{
    const CrdReport *report = crd_model_get_report(model);
    return report ? crd_report_subject(report, mark) : (CrdSubject){0};
}

bool crd_view_open_mark(CrdModel *model, const CrdMarkId *mark)
{
    CrdView view = *crd_model_get_view(model);
    if (g_str_equal(mark->chart.text, CRD_CHART_CARDS))
        return true;
    if (crd_mark_is_concealed(&view.concealment, mark)) {
        crd_reveal_mark(&view.concealment, mark);
        crd_model_set_view(model, &view);
        return true;
    }
    const CrdSubject subject = crd_view_subject(model, mark);
    if (subject.kind == CRD_SUBJECT_FACTOR)
        crd_view_show_solo(model, subject.explained_in.text);
    return subject.kind == CRD_SUBJECT_FACTOR;
}

void crd_view_press_mark(CrdModel *model, const CrdMarkId *mark)
{
    CrdView view = *crd_model_get_view(model);
    const CrdPageInfo *page = crd_page_info(view.question.page);
    const CrdSubject subject = crd_view_subject(model, mark);
    if (page->press && page->press(&view, crd_model_get_scenario(model), &subject))
        crd_model_set_view(model, &view);
    else
        crd_view_select_mark(model, mark,
                             !crd_mark_id_is(&view.layout.selected, mark->chart.text, mark->key));
}

void crd_view_show_page(CrdModel *model, CrdPage page)
{
    CrdView view = *crd_model_get_view(model);
    if (view.question.page != page)
        view.layout.selected = (CrdMarkId){0};
    view.pointed = (CrdMarkId){0};
    view.question.page = page;
    view.layout.solo = crd_chart_id("");
    crd_model_turn_page(model, &view);
}

void crd_view_point_at(CrdModel *model, const CrdMarkId *mark)
{
    CrdView view = *crd_model_get_view(model);
    const CrdStatus status = crd_model_get_status(model);
    /* A new request would start a long count over again. */
    if (!crd_page_info(view.question.page)->answers_pointing || status == CRD_STATUS_SLOW ||
        status == CRD_STATUS_STOPPED)
        return;
    view.pointed = *mark;
    crd_model_set_view(model, &view);
}

void crd_view_show_solo(CrdModel *model, const char *chart)
{
    CrdView view = *crd_model_get_view(model);
    view.layout.solo = crd_chart_id(chart);
    view.layout.first_listed = 0;
    crd_model_set_view(model, &view);
}

void crd_view_show_cards(CrdModel *model, const CrdMarkId *mark)
{
    crd_view_select_mark(model, mark, true);
    crd_view_show_solo(model, CRD_CHART_CARDS);
}

void crd_view_show_working(CrdModel *model, const CrdMarkId *mark)
{
    crd_view_select_mark(model, mark, true);
    crd_view_show_solo(model, CRD_CHART_WORKING);
}

static void drop_selection(CrdModel *model)
{
    CrdView view = *crd_model_get_view(model);
    view.layout.selected = (CrdMarkId){0};
    if (crd_page_info(view.question.page)->deselect)
        crd_page_info(view.question.page)->deselect(&view);
    crd_model_set_view(model, &view);
}

bool crd_view_go_back(CrdModel *model)
{
    const CrdView view = *crd_model_get_view(model);
    if (*view.layout.solo.text)
        crd_view_show_solo(model, "");
    else
        drop_selection(model);
    return !crd_view_equal(&view, crd_model_get_view(model));
}
