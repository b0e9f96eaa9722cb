#include "app/editor/lesson-pane.h"

#include "app/editor/figure-bar.h"
#include "app/editor/step-form.h"
#include "app/editor/step-view.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/widget.h"
#include "teach/text-pieces.h"

#include <glib/gi18n.h>

struct _CrdLessonPane {
    CrdPart part;
    bool following; /* the entries are being set, not typed in */

    GtkToggleButton *lesson_tab;
    GtkToggleButton *cards_tab;
    GtkMenuButton *more_button;
    GtkEditable *title_entry;
    GtkEditable *summary_entry;
    GtkListBox *step_list;
    GtkScrolledWindow *step_scroller;
    CrdStepForm *form;
};

G_DEFINE_FINAL_TYPE(CrdLessonPane, crd_lesson_pane, CRD_TYPE_PART)

static char *summary_of(const CrdLessonStep *step, guint index)
{
    g_auto(GStrv) pieces = crd_text_pieces(*step->question ? step->question : step->text);
    g_autoptr(GString) words = g_string_new(NULL);
    for (int i = 0; pieces[i]; i++)
        g_string_append(words, i % 2 ? "…" : pieces[i]);
    g_autofree char *line = crd_printable_line(words->str);
    return g_strdup_printf("%u. %s", index + 1,
                           *line ? line : _(crd_page_info(step->view.question.page)->title));
}

static GtkListBoxRow *row_at(CrdLessonPane *self, guint index)
{
    if (!gtk_list_box_get_row_at_index(self->step_list, (int)index))
        gtk_list_box_append(self->step_list, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0,
                                                          "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    return gtk_list_box_get_row_at_index(self->step_list, (int)index);
}

/* The rows have one height. */
static void scroll_to_step(CrdLessonPane *self)
{
    const CrdLesson *lesson = crd_lesson_draft_get_lesson(crd_part_draft(self));
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(self->step_scroller);
    if (!lesson || lesson->steps->len == 0)
        return;
    const double height = gtk_adjustment_get_upper(scroll) / lesson->steps->len;
    const double top = height * crd_lesson_draft_get_index(crd_part_draft(self));
    gtk_adjustment_clamp_page(scroll, top, top + height);
}

static void show_steps(CrdLessonPane *self, const CrdLesson *lesson, guint in_hand)
{
    for (guint i = 0; i < lesson->steps->len; i++) {
        GtkListBoxRow *row = row_at(self, i);
        g_autofree char *summary = summary_of(crd_lesson_step(lesson, i), i);
        gtk_label_set_text(GTK_LABEL(gtk_list_box_row_get_child(row)), summary);
        crd_widget_set_name(row, summary);
        crd_widget_set_css_class(GTK_WIDGET(row), "in-hand", i == in_hand);
        gtk_accessible_update_state(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_STATE_SELECTED,
                                    i == in_hand, -1);
    }
    GtkListBoxRow *spare = NULL;
    while ((spare = gtk_list_box_get_row_at_index(self->step_list, (int)lesson->steps->len)))
        gtk_list_box_remove(self->step_list, GTK_WIDGET(spare));
    scroll_to_step(self);
}

static void set_text(GtkEditable *entry, const char *text)
{
    if (!g_str_equal(gtk_editable_get_text(entry), text))
        gtk_editable_set_text(entry, text);
}

static void follow_draft(CrdLessonPane *self)
{
    CrdLessonDraft *draft = crd_part_draft(self);
    const CrdLesson *lesson = crd_lesson_draft_get_lesson(draft);
    if (!lesson)
        return;
    self->following = true;
    set_text(self->title_entry, lesson->title);
    set_text(self->summary_entry, lesson->summary);
    self->following = false;
    show_steps(self, lesson, crd_lesson_draft_get_index(draft));
}

static void on_heading_typed(CrdLessonPane *self)
{
    if (!self->following)
        crd_lesson_draft_set_heading(crd_part_draft(self), gtk_editable_get_text(self->title_entry),
                                     gtk_editable_get_text(self->summary_entry));
}

static void on_step_chosen(CrdLessonPane *self, GtkListBoxRow *row)
{
    crd_lesson_draft_select(crd_part_draft(self), gtk_list_box_row_get_index(row));
    crd_show_step(self);
}

static void on_cards_chosen(CrdLessonPane *self)
{
    g_action_group_change_action_state(G_ACTION_GROUP(crd_part_window(self)), "side-column",
                                       g_variant_new_boolean(TRUE));
}

void crd_lesson_pane_switch(CrdLessonPane *self)
{
    const bool to_cards = gtk_toggle_button_get_active(self->lesson_tab);
    GtkToggleButton *tab = to_cards ? self->cards_tab : self->lesson_tab;
    gtk_widget_grab_focus(GTK_WIDGET(tab));
    gtk_toggle_button_set_active(tab, TRUE);
    if (to_cards)
        on_cards_chosen(self);
}

void crd_lesson_pane_begin(CrdLessonPane *self)
{
    gtk_toggle_button_set_active(self->lesson_tab, TRUE);
    crd_step_form_begin(self->form);
}

static void crd_lesson_pane_start(CrdPart *part)
{
    CrdLessonPane *self = CRD_LESSON_PANE(part);
    g_signal_connect_object(gtk_scrolled_window_get_vadjustment(self->step_scroller), "changed",
                            G_CALLBACK(scroll_to_step), self, G_CONNECT_SWAPPED);
    crd_part_follow_draft(part, G_CALLBACK(follow_draft));
}

static void crd_lesson_pane_class_init(CrdLessonPaneClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.start = crd_lesson_pane_start;
    g_type_ensure(CRD_TYPE_FIGURE_BAR);
    g_type_ensure(CRD_TYPE_STEP_FORM);
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "lesson-pane.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdLessonPane, lesson_tab);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonPane, cards_tab);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonPane, more_button);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonPane, title_entry);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonPane, summary_entry);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonPane, step_list);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonPane, step_scroller);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonPane, form);
    gtk_widget_class_bind_template_callback(widget_class, on_heading_typed);
    gtk_widget_class_bind_template_callback(widget_class, on_step_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_cards_chosen);
    gtk_widget_class_bind_template_callback(widget_class, crd_step_form_insert);
}

static void crd_lesson_pane_init(CrdLessonPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    crd_menu_button_offer(self->more_button, crd_menu_from_ui, "editor_menu");
    g_object_set(self->title_entry, "max-length", CRD_LONGEST_LESSON_TEXT, NULL);
    g_object_set(self->summary_entry, "max-length", CRD_LONGEST_LESSON_TEXT, NULL);
}
