#include "app/model/edits.h"

#include "core/pot-odds.h"
#include "notation/filter-text.h"
#include "notation/range-reader.h"

bool crd_edit_filter(CrdModel *model, const char *text, const void *author, GError **error)
{
    g_auto(CrdScenario) draft = crd_model_draft(model);
    return crd_read_filter(text, &draft, error) && crd_model_edit(model, &draft, author, error);
}

void crd_edit_take_range(CrdModel *model, CrdWrittenRange *range)
{
    g_auto(CrdScenario) draft = crd_model_draft(model);
    crd_scenario_take_range(&draft, crd_model_get_view(model)->question.player, range);
    crd_model_edit(model, &draft, NULL, NULL);
}

bool crd_edit_range(CrdModel *model, const char *text, const void *author, GPtrArray *notices,
                    GError **error)
{
    g_auto(CrdScenario) draft = crd_model_draft(model);
    return crd_read_player_range(text, crd_model_get_view(model)->question.player, &draft, notices,
                                 error) &&
           crd_model_edit(model, &draft, author, error);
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

void crd_view_show_seat(CrdModel *model, CrdSeat seat)
{
    CrdView view = *crd_model_get_view(model);
    view.question.player = seat;
    crd_model_set_view(model, &view);
}

/* Equity prices the call of the seat in view, which after narrowing is an opponent's. */
static bool you_face_a_bet_at_a_table(const CrdScenario *scenario)
{
    const CrdPlayer *you = &scenario->players[CRD_YOU];
    return scenario->n_seats > CRD_MIN_SEATS && crd_scenario_has_stakes(scenario) &&
           crd_player_has_both_cards(you) && !you->folded;
}

void crd_view_show_page(CrdModel *model, CrdPage page)
{
    CrdView view = *crd_model_get_view(model);
    if (view.question.page != page)
        view.layout.selected = (CrdMarkId){0};
    if (view.question.page != page && page == CRD_PAGE_EQUITY &&
        you_face_a_bet_at_a_table(crd_model_get_scenario(model)))
        view.question.player = CRD_YOU;
    view.pointed = (CrdMarkId){0};
    view.question.page = page;
    view.layout.solo = crd_chart_id("");
    crd_model_turn_page(model, &view);
}

void crd_view_show_solo(CrdModel *model, const char *chart)
{
    CrdView view = *crd_model_get_view(model);
    view.layout.solo = crd_chart_id(chart);
    view.layout.first_listed = 0;
    crd_model_set_view(model, &view);
}

bool crd_view_go_back(CrdModel *model)
{
    const CrdView before = *crd_model_get_view(model);
    CrdView view = before;
    view.layout.selected = (CrdMarkId){0};
    if (crd_page_info(view.question.page)->deselect)
        crd_page_info(view.question.page)->deselect(&view);
    if (*before.layout.solo.text)
        crd_view_show_solo(model, "");
    else
        crd_model_set_view(model, &view);
    return !crd_view_equal(&before, crd_model_get_view(model));
}
