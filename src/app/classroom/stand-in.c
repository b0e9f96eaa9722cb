#include "app/classroom/stand-in.h"

void crd_stand_in_begin(CrdPart *part, const CrdScenario *scenario)
{
    if (!crd_model_is_aside(part->model))
        crd_model_set_aside(part->model, scenario);
    /* Its words speak of the plain charts. */
    if (crd_model_get_pinned(part->model))
        gtk_widget_activate_action(GTK_WIDGET(part), "win.compare", NULL);
}

void crd_stand_in_end(CrdModel *model)
{
    crd_window_file_set_step(crd_model_get_file(model), NULL);
    if (crd_model_is_aside(model))
        crd_model_bring_back(model);
}

void crd_stand_in_show(CrdModel *model, const CrdScenario *scenario, const CrdView *view)
{
    crd_window_file_set_step(crd_model_get_file(model), scenario);
    /* Together, so that no report shows the new cards without their hiding. An edit takes back
     * what is revealed, so the view is then set again. */
    if (!crd_scenario_equal(scenario, crd_model_get_scenario(model)))
        crd_model_edit_with_view(model, scenario, view);
    crd_model_set_view(model, view);
}

bool crd_stand_in_follow(CrdModel *model, const CrdScenario *scenario, const CrdView *view)
{
    const CrdView given = crd_view_rewound(*view);
    const bool same_cards = crd_scenario_equal(crd_model_get_scenario(model), scenario);
    /* Revealing figures, pointing and dealing boards are part of a step. */
    CrdView present = crd_view_rewound(*crd_model_get_view(model));
    present.concealment = given.concealment;
    present.pointed = given.pointed;
    const bool has_left = !same_cards || !crd_view_equal(&present, &given);

    /* The result must not stand over the charts of another question. */
    present.layout = given.layout;
    if (crd_model_get_view(model)->concealment.answered &&
        !(same_cards && crd_view_equal(&present, &given))) {
        present = *crd_model_get_view(model);
        present.concealment = (CrdConcealment){.on = present.concealment.on};
        crd_model_set_view(model, &present);
    }
    return has_left;
}
