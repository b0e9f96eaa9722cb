#include "app/page/ranges-row.h"

#include "app/page/page-controls.h"
#include "app/widgets/widget.h"

#include <glib/gi18n.h>

struct _CrdRangesRow {
    CrdPart part;
    GtkWidget *choice;
    GtkLabel *ranges_note;
};

G_DEFINE_FINAL_TYPE(CrdRangesRow, crd_ranges_row, CRD_TYPE_PART)

static bool *option_in(CrdView *view)
{
    const CrdPageControls *page = crd_page_controls(view->question.page);
    return page->ranges_option ? page->ranges_option(view) : &view->question.all_ranges;
}

static void toggle(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdView view = *crd_model_get_view(crd_part_model(part));
    bool *option = option_in(&view);
    *option = !*option;
    crd_model_set_view(crd_part_model(part), &view);
}

static CrdSeatSet seats_with_ranges(const CrdScenario *scenario)
{
    CrdSeatSet seats = 0;
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        const CrdPlayer *player = &scenario->players[seat];
        seats |= (player->range && !crd_player_has_both_cards(player)) << seat;
    }
    return seats;
}

/* On a page about the seat in view, that seat's own range always counts. */
static bool can_matter(const CrdScenario *scenario, const CrdView *view)
{
    const CrdPageControls *page = crd_page_controls(view->question.page);
    const CrdSeatSet ranged = seats_with_ranges(scenario);
    const unsigned others = ~(1U << view->question.player);
    if (page->shows_question || (page->overrules_ranges && page->overrules_ranges(scenario, view)))
        return false;
    if (page->ignores_cards || page->counts_whole_deals)
        return false;
    if (crd_scenario_folded_seats(scenario))
        return true;
    if (page->ranges_option)
        return crd_scenario_has_ranges(scenario);
    /* A switch that is on stays in sight for as long as it changes what is counted. */
    return ((view->question.all_ranges ? crd_scenario_seats_taking_part(scenario) : ranged) &
            others) != 0;
}

static void follow_model(CrdRangesRow *self)
{
    const CrdScenario *scenario = crd_model_get_scenario(self->part.model);
    const CrdScenario *pinned = crd_model_get_pinned(self->part.model);
    CrdView view = *crd_model_get_view(self->part.model);
    const char *reason = crd_scenario_folded_seats(scenario)
                             ? _("With a folded seat, the ranges are always accounted for.")
                             : NULL;
    gtk_widget_set_visible(GTK_WIDGET(self),
                           can_matter(scenario, &view) || (pinned && can_matter(pinned, &view)));
    gtk_widget_set_visible(self->choice, !reason);
    crd_label_show(self->ranges_note, reason);
    crd_part_set_action_state(self, "with-ranges", g_variant_new_boolean(*option_in(&view)));
}

static void crd_ranges_row_start(CrdPart *part)
{
    static const GActionEntry action = {
        .name = "with-ranges", .activate = toggle, .state = "false"};
    crd_part_add_actions(part, &action, 1);
    crd_part_follow(part, "changed", G_CALLBACK(follow_model));
}

static void crd_ranges_row_class_init(CrdRangesRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.start = crd_ranges_row_start;
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "ranges-row.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdRangesRow, choice);
    gtk_widget_class_bind_template_child(widget_class, CrdRangesRow, ranges_note);
}

static void crd_ranges_row_init(CrdRangesRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
