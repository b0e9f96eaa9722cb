#include "app/replay/replay-bar.h"

#include "app/replay/hand-list.h"
#include "app/replay/replay.h"
#include "app/widgets/dialog.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "words/hand-words.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

struct _CrdReplayBar {
    CrdPart part;
    CrdReplay *replay; /* NULL while no history is open */
    GtkButton *hands_button;
    GtkWidget *rounds;
    GtkWidget *shown_switch;
    GtkLabel *hand_story;
};

enum { NO_ROUND = -1 };

G_DEFINE_FINAL_TYPE(CrdReplayBar, crd_replay_bar, CRD_TYPE_PART)

static bool has_round(const CrdReplay *replay, int round)
{
    return round >= CRD_PREFLOP && round <= crd_replay_hand(replay)->last_round;
}

static void show_story(CrdReplayBar *self)
{
    const CrdPlayedHand *hand = crd_replay_hand(self->replay);
    g_autofree char *story =
        crd_replay_is_at_moment(self->replay)
            ? crd_tell_round(hand, crd_replay_moment(self->replay).round)
            : g_strdup(_("The scenario has left the hand. Choose a street here to return to it."));
    crd_label_show(self->hand_story, story);
    crd_widget_set_tooltip(self->hand_story, story);
    crd_widget_set_description(self->rounds, story);
}

static void show_hand(CrdReplayBar *self)
{
    const CrdPlayedHand *hand = crd_replay_hand(self->replay);
    const CrdHandMoment moment = crd_replay_moment(self->replay);
    const CrdFigure place = crd_figure(
        _("Hand %s of %s"), crd_format_number(crd_replay_index(self->replay) + 1).text,
        crd_format_number(crd_hand_history_length(crd_replay_history(self->replay))).text);
    gtk_button_set_label(self->hands_button, place.text);
    g_autofree char *description = crd_describe_hand(hand);
    crd_widget_set_tooltip(self->hands_button, description);

    int round = CRD_PREFLOP;
    for (GtkWidget *button = gtk_widget_get_first_child(self->rounds); button;
         button = gtk_widget_get_next_sibling(button), round = crd_round_beside(round, +1))
        gtk_widget_set_visible(button, has_round(self->replay, round));
    gtk_widget_set_visible(self->shown_switch, crd_hand_shown_cards(hand) != 0);
    crd_part_set_action_state(
        self, "hand-round",
        g_variant_new_int32(crd_replay_is_at_moment(self->replay) ? moment.round : NO_ROUND));
    crd_part_set_action_state(self, "hand-without-shown",
                              g_variant_new_boolean(moment.without_shown_cards));
    show_story(self);
}

static void follow_model(CrdReplayBar *self)
{
    static const char *const actions[] = {"hand-list", "hand-choose", "hand-round", "hand-step",
                                          "hand-without-shown"};
    const bool is_open = self->replay && !crd_model_is_aside(self->part.model);
    gtk_widget_set_visible(GTK_WIDGET(self), is_open);
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        crd_part_enable_action(self, actions[i], is_open);
    if (!is_open)
        return;
    crd_replay_follow(self->replay);
    show_hand(self);
}

static void step(CrdReplayBar *self, CrdHandMoment moment)
{
    if (!has_round(self->replay, moment.round))
        return;
    const bool had_filter = crd_model_get_scenario(self->part.model)->filter != NULL;
    crd_replay_step(self->replay, moment);
    if (had_filter && !crd_model_get_scenario(self->part.model)->filter) {
        crd_tell(self, _("The filter looked at a later street, so it was cleared"));
        crd_toast_offer(self, _("Undo"), "win.undo");
    }
}

static void go_to_round(GSimpleAction *action, GVariant *round, void *part)
{
    CrdHandMoment moment = crd_replay_moment(CRD_REPLAY_BAR(part)->replay);
    moment.round = g_variant_get_int32(round);
    if (moment.round == CRD_PREFLOP || moment.round >= CRD_FLOP)
        step(part, moment);
}

static void go_beside(GSimpleAction *action, GVariant *direction, void *part)
{
    CrdHandMoment moment = crd_replay_moment(CRD_REPLAY_BAR(part)->replay);
    moment.round = crd_round_beside(moment.round, g_variant_get_int32(direction));
    step(part, moment);
}

static void toggle_shown(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdHandMoment moment = crd_replay_moment(CRD_REPLAY_BAR(part)->replay);
    moment.without_shown_cards = !moment.without_shown_cards;
    step(part, moment);
}

static void show_chosen(CrdReplayBar *self, guint index)
{
    crd_replay_choose(self->replay, index);
    g_autofree char *doubt = crd_hand_doubt_notice(crd_replay_hand(self->replay));
    if (doubt)
        crd_tell(self, "%s", doubt);
}

static void choose(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdHandHistory *history = crd_replay_history(CRD_REPLAY_BAR(part)->replay);
    const guint index = g_variant_get_uint32(parameter);
    if (index < crd_hand_history_length(history) &&
        crd_hand_history_get(history, index, &(CrdPlayedHand){0}, NULL))
        show_chosen(part, index);
}

static void close_list(CrdReplayBar *self)
{
    GtkWindow *list = crd_dialog_find(crd_part_window(self), CRD_TYPE_HAND_LIST);
    if (list)
        gtk_window_destroy(list);
}

static void list_hands(GSimpleAction *action, GVariant *parameter, void *part)
{
    const CrdReplay *replay = CRD_REPLAY_BAR(part)->replay;
    close_list(part);
    crd_hand_list_present(crd_part_window(part), crd_replay_history(replay),
                          crd_replay_index(replay));
}

static void close_history(GSimpleAction *action, GVariant *parameter, void *part)
{
    close_list(part);
    g_clear_pointer(&CRD_REPLAY_BAR(part)->replay, crd_replay_free);
    follow_model(part);
}

static void attach(CrdReplayBar *self, CrdHandHistory *history, guint index)
{
    close_history(NULL, NULL, self);
    self->replay = crd_replay_new(self->part.model, history, index);
}

/* The first in which there is something to study, if there is one. */
static guint opening_hand(const CrdHandHistory *history)
{
    for (guint index = 0; index < crd_hand_history_length(history); index++) {
        if (crd_hand_history_hero_saw_flop(history, index))
            return index;
    }
    return crd_hand_history_first_readable(history);
}

void crd_replay_bar_open(CrdReplayBar *self, CrdHandHistory *history)
{
    /* A known board leaves the first page a single board to count. */
    if (crd_model_get_view(self->part.model)->question.page == CRD_DEFAULT_PAGE)
        gtk_widget_activate_action(GTK_WIDGET(self), "win.page", "s", "equity");
    const guint index = opening_hand(history);
    attach(self, history, index);
    show_chosen(self, index);
    if (crd_hand_history_length(history) > 1)
        list_hands(NULL, NULL, self);
}

void crd_replay_bar_resume(CrdReplayBar *self, CrdHandHistory *history, guint index)
{
    attach(self, history, index);
    crd_replay_count_as_work(self->replay);
    follow_model(self);
}

bool crd_replay_bar_is_untouched(CrdReplayBar *self)
{
    CrdModel *model = self->part.model;
    return self->replay && !crd_replay_has_work(self->replay) && !crd_model_get_pinned(model) &&
           !crd_window_file_get_title(crd_model_get_file(model));
}

static void crd_replay_bar_start(CrdPart *part)
{
    static const GActionEntry actions[] = {
        {.name = "hand-list", .activate = list_hands},
        {.name = "hand-choose", .activate = choose, .parameter_type = "u"},
        {.name = "hand-round", .activate = go_to_round, .parameter_type = "i", .state = "-1"},
        {.name = "hand-step", .activate = go_beside, .parameter_type = "i"},
        {.name = "hand-without-shown", .activate = toggle_shown, .state = "false"},
        {.name = "hand-close", .activate = close_history},
    };
    crd_part_add_actions(part, actions, G_N_ELEMENTS(actions));
    crd_part_follow(part, "changed", G_CALLBACK(follow_model));
}

static void crd_replay_bar_finalize(GObject *object)
{
    g_clear_pointer(&CRD_REPLAY_BAR(object)->replay, crd_replay_free);
    G_OBJECT_CLASS(crd_replay_bar_parent_class)->finalize(object);
}

static void crd_replay_bar_class_init(CrdReplayBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.start = crd_replay_bar_start;
    G_OBJECT_CLASS(class)->finalize = crd_replay_bar_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "replay-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdReplayBar, hands_button);
    gtk_widget_class_bind_template_child(widget_class, CrdReplayBar, rounds);
    gtk_widget_class_bind_template_child(widget_class, CrdReplayBar, shown_switch);
    gtk_widget_class_bind_template_child(widget_class, CrdReplayBar, hand_story);
}

static void crd_replay_bar_init(CrdReplayBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int round = CRD_PREFLOP; round <= CRD_RIVER; round = crd_round_beside(round, +1)) {
        GtkWidget *button = gtk_toggle_button_new_with_label(crd_round_title(round));
        /* Or else the word's explanation would cover the story that a click brings up. */
        gtk_widget_set_can_target(gtk_button_get_child(GTK_BUTTON(button)), FALSE);
        crd_widget_set_name(button, crd_figure(_("Hand: %s"), crd_round_title(round)).text);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", round);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.hand-round");
        gtk_box_append(GTK_BOX(self->rounds), button);
    }
}
