#include "app/editor/lesson-editor.h"

#include "app/classroom/presentation.h"
#include "app/classroom/worksheet-dialog.h"
#include "app/editor/draft-files.h"
#include "app/editor/lesson-pane.h"
#include "app/editor/step-view.h"
#include "app/widgets/columns.h"
#include "app/widgets/focus.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "platform/keys.h"

#include <glib/gi18n.h>

#define CRD_TYPE_LESSON_EDITOR (crd_lesson_editor_get_type())
G_DECLARE_FINAL_TYPE(CrdLessonEditor, crd_lesson_editor, CRD, LESSON_EDITOR, CrdPart)

struct _CrdLessonEditor {
    CrdPart part;
    CrdLessonBar *bar;
    CrdLessonPane *pane;  /* NULL until there is a lesson */
    CrdLesson *previewed; /* what the bar was given of the draft as it stands, or NULL */
    bool has_keys;        /* the focus is in it, or was when it went to nothing */
};

G_DEFINE_FINAL_TYPE(CrdLessonEditor, crd_lesson_editor, CRD_TYPE_PART)

static void show_pane(CrdLessonEditor *self)
{
    const bool shown = crd_lesson_draft_get_lesson(crd_part_draft(self)) &&
                       !crd_model_is_aside(self->part.model) &&
                       !crd_is_presenting(crd_part_window(self));
    if (shown && !self->pane) {
        self->pane = g_object_new(CRD_TYPE_LESSON_PANE, NULL);
        adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->pane));
        g_object_set(self->pane, "model", self->part.model, NULL);
    }
    if (!shown && gtk_widget_get_visible(GTK_WIDGET(self)))
        crd_focus_close_popover_in(GTK_WIDGET(self));
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
}

static void follow(CrdLessonEditor *self)
{
    CrdLessonDraft *draft = crd_part_draft(self);
    CrdModel *model = self->part.model;
    if (!crd_lesson_draft_get_lesson(draft) && crd_model_is_lent(model) &&
        !crd_model_is_aside(model))
        crd_model_take_back(model);
    show_pane(self);
    const bool shown = gtk_widget_get_visible(GTK_WIDGET(self));
    const bool has_step = shown && crd_lesson_draft_get_step(draft);
    const guint index = crd_lesson_draft_get_index(draft);
    crd_part_enable_action(self, "update-step", has_step && !crd_step_is_on_show(self));
    crd_part_enable_action(self, "step-earlier", has_step && index > 0);
    crd_part_enable_action(self, "step-later",
                           has_step && index + 1 < crd_lesson_draft_get_lesson(draft)->steps->len);
    crd_part_enable_action(self, "delete-step", has_step);
    crd_part_enable_action(self, "preview-lesson", has_step);
    crd_part_enable_action(self, "present-lesson", has_step);
    crd_part_enable_action(self, "print-lesson", has_step);
    crd_part_enable_action(self, "undo-lesson", shown && crd_lesson_draft_can_travel(draft, -1));
    crd_part_enable_action(self, "redo-lesson", shown && crd_lesson_draft_can_travel(draft, +1));
    crd_part_enable_action(self, "edit-lesson", crd_lesson_bar_get_lesson(self->bar) != NULL);
}

static void add_step(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdLessonEditor *self = part;
    const CrdView view = crd_view_for_step(self->part.model);
    g_autoptr(GError) error = NULL;
    if (!crd_lesson_draft_add_step(crd_part_draft(self), crd_model_get_scenario(self->part.model),
                                   &view, &error)) {
        crd_tell_error(self, error);
        return;
    }
    crd_lesson_bar_play(self->bar, NULL);
    crd_show_step(self);
    if (gtk_widget_get_visible(GTK_WIDGET(self)))
        crd_lesson_pane_begin(self->pane);
    else
        crd_tell(self, _("The view is added to your lesson"));
}

static void update_step(GSimpleAction *action, GVariant *parameter, void *part)
{
    const CrdView view = crd_view_for_step(crd_part_model(part));
    crd_lesson_draft_update_step(crd_part_draft(part), crd_model_get_scenario(crd_part_model(part)),
                                 &view);
    crd_show_step(part);
}

static void move_earlier(GSimpleAction *action, GVariant *parameter, void *part)
{
    crd_lesson_draft_move_step(crd_part_draft(part),
                               crd_lesson_draft_get_index(crd_part_draft(part)) - 1);
}

static void move_later(GSimpleAction *action, GVariant *parameter, void *part)
{
    crd_lesson_draft_move_step(crd_part_draft(part),
                               crd_lesson_draft_get_index(crd_part_draft(part)) + 1);
}

static void delete_step(GSimpleAction *action, GVariant *parameter, void *part)
{
    crd_lesson_draft_delete_step(crd_part_draft(part));
    crd_show_step(part);
    crd_tell(part, _("The step is deleted"));
    crd_toast_offer(part, _("Undo"), "win.undo-lesson");
}

/* A view that is being set up for the next step stays. */
static void travel(void *part, int direction)
{
    const bool was_on_show = crd_step_is_on_show(part);
    crd_lesson_draft_travel(crd_part_draft(part), direction);
    if (was_on_show)
        crd_show_step(part);
}

static void undo(GSimpleAction *action, GVariant *parameter, void *part)
{
    travel(part, -1);
}

static void redo(GSimpleAction *action, GVariant *parameter, void *part)
{
    travel(part, +1);
}

/* NULL once the user has been told why. */
static CrdLesson *finished_lesson(void *part)
{
    g_autoptr(GError) error = NULL;
    CrdLesson *lesson = crd_lesson_draft_finish(crd_part_draft(part), &error);
    crd_tell_error(part, error);
    return lesson;
}

static void print(GSimpleAction *action, GVariant *parameter, void *part)
{
    g_autoptr(CrdLesson) lesson = finished_lesson(part);
    if (lesson)
        crd_worksheet_dialog_show(crd_part_window(part), lesson, false);
}

static bool play_from(CrdLessonEditor *self, guint index)
{
    g_autoptr(CrdLesson) lesson = finished_lesson(self);
    if (!lesson)
        return false;
    crd_lesson_bar_play(self->bar, lesson);
    crd_lesson_bar_go_to(self->bar, index);
    g_clear_pointer(&self->previewed, crd_lesson_unref);
    self->previewed = g_steal_pointer(&lesson);
    return true;
}

static void preview(GSimpleAction *action, GVariant *parameter, void *part)
{
    play_from(part, crd_lesson_draft_get_index(crd_part_draft(part)));
}

static void present(GSimpleAction *action, GVariant *parameter, void *part)
{
    if (play_from(part, 0))
        gtk_widget_activate_action(part, "win.present", NULL);
}

static void edit_played(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdLessonEditor *self = part;
    g_autoptr(CrdLesson) lesson = crd_lesson_ref(crd_lesson_bar_get_lesson(self->bar));
    const guint index = crd_lesson_bar_get_index(self->bar);
    crd_lesson_bar_play(self->bar, NULL);
    if (lesson != self->previewed) {
        crd_edit_lesson(CRD_PART(self), lesson, index);
        return;
    }
    crd_lesson_draft_select(crd_part_draft(self), index);
    crd_show_step(self);
}

static void forget_preview(CrdLessonEditor *self)
{
    g_clear_pointer(&self->previewed, crd_lesson_unref);
    follow(self);
}

/* A button that has deleted or moved a step may be disabled by that, and drop the focus. */
static void follow_focus(CrdLessonEditor *self, GParamSpec *property, GtkRoot *window)
{
    if (gtk_root_get_focus(window))
        self->has_keys = gtk_widget_is_ancestor(gtk_root_get_focus(window), GTK_WIDGET(self));
}

/* With the focus in the editor, these keys are the lesson's and not the scenario's. */
static gboolean on_key(GtkWidget *window, GVariant *action, void *editor)
{
    if (!CRD_LESSON_EDITOR(editor)->has_keys || !gtk_widget_get_mapped(editor))
        return FALSE;
    g_action_group_activate_action(G_ACTION_GROUP(window), g_variant_get_string(action, NULL),
                                   NULL);
    return TRUE;
}

/* Where the editor and the cards share one column, the action switches between them. */
static void on_column_toggled(GAction *action, GVariant *parameter, void *editor)
{
    g_autoptr(GVariant) shown = g_action_get_state(action);
    if (gtk_widget_get_mapped(editor) &&
        !crd_columns_have_room_for_both(CRD_COLUMNS(gtk_widget_get_parent(editor))))
        crd_lesson_pane_switch(CRD_LESSON_EDITOR(editor)->pane);
    else
        g_action_change_state(action, g_variant_new_boolean(!g_variant_get_boolean(shown)));
}

static void add_keys(CrdLessonEditor *self)
{
    static const char *const keys[][2] = {
        {CRD_PRIMARY "z", "undo-lesson"}, {CRD_PRIMARY "<Shift>z|" CRD_PRIMARY "y", "redo-lesson"},
        {CRD_PRIMARY "s", "save-lesson"}, {CRD_PRIMARY "<Shift>s", "save-lesson-as"},
        {"F5", "present-lesson"},         {CRD_PRIMARY "p", "print-lesson"},
    };
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(controller),
            gtk_shortcut_new_with_arguments(gtk_shortcut_trigger_parse_string(keys[i][0]),
                                            gtk_callback_action_new(on_key, self, NULL), "s",
                                            keys[i][1]));
    g_signal_connect_object(
        g_action_map_lookup_action(G_ACTION_MAP(crd_part_window(self)), "side-column"), "activate",
        G_CALLBACK(on_column_toggled), self, 0);
    gtk_widget_add_controller(GTK_WIDGET(crd_part_window(self)), controller);
    g_signal_connect_object(crd_part_window(self), "notify::focus-widget", G_CALLBACK(follow_focus),
                            self, G_CONNECT_SWAPPED);
}

static void crd_lesson_editor_start(CrdPart *part)
{
    static const GActionEntry actions[] = {
        {.name = "add-step", .activate = add_step},
        {.name = "update-step", .activate = update_step},
        {.name = "step-earlier", .activate = move_earlier},
        {.name = "step-later", .activate = move_later},
        {.name = "delete-step", .activate = delete_step},
        {.name = "undo-lesson", .activate = undo},
        {.name = "redo-lesson", .activate = redo},
        {.name = "preview-lesson", .activate = preview},
        {.name = "present-lesson", .activate = present},
        {.name = "print-lesson", .activate = print},
        {.name = "edit-lesson", .activate = edit_played},
    };
    crd_part_add_actions(part, actions, G_N_ELEMENTS(actions));
    crd_add_draft_file_actions(part);
    add_keys(CRD_LESSON_EDITOR(part));
    g_signal_connect_object(crd_part_window(part), "action-state-changed::present",
                            G_CALLBACK(follow), part, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    crd_part_follow(part, "changed", G_CALLBACK(follow));
    crd_part_follow_draft(part, G_CALLBACK(forget_preview));
}

static void crd_lesson_editor_finalize(GObject *object)
{
    g_clear_pointer(&CRD_LESSON_EDITOR(object)->previewed, crd_lesson_unref);
    G_OBJECT_CLASS(crd_lesson_editor_parent_class)->finalize(object);
}

static void crd_lesson_editor_class_init(CrdLessonEditorClass *class)
{
    class->parent_class.start = crd_lesson_editor_start;
    G_OBJECT_CLASS(class)->finalize = crd_lesson_editor_finalize;
}

static void crd_lesson_editor_init(CrdLessonEditor *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    gtk_widget_add_css_class(GTK_WIDGET(self), "lesson-editor");
}

void crd_add_lesson_editor(GtkWidget *columns, CrdLessonBar *bar)
{
    CrdLessonEditor *self = g_object_new(CRD_TYPE_LESSON_EDITOR, NULL);
    self->bar = bar;
    gtk_widget_insert_after(GTK_WIDGET(self), columns, NULL);
    g_object_set(self, "model", crd_part_model(bar), NULL);
}
