#include "app/classroom/lesson-bar.h"

#include "app/widgets/widget.h"

#include <glib/gi18n.h>

struct _CrdLessonBar {
    CrdPart part;
    CrdLesson *lesson;
    guint index;
    bool answered;

    GtkLabel *title;
    GtkLabel *text;
    GtkLabel *step_question;
    GtkLabel *answer;
    GtkWidget *return_button;
    GtkWidget *back_button;
    GtkButton *next_button;
};

G_DEFINE_FINAL_TYPE(CrdLessonBar, crd_lesson_bar, CRD_TYPE_PART)

static const CrdLessonStep *step_of(CrdLessonBar *self)
{
    return &g_array_index(self->lesson->steps, CrdLessonStep, self->index);
}

static bool is_last_step(CrdLessonBar *self)
{
    return self->index + 1 == self->lesson->steps->len;
}

static void offer_return(CrdLessonBar *self)
{
    if (!self->lesson)
        return;
    const CrdLessonStep *step = step_of(self);
    CrdView view = crd_view_rewound(*crd_model_get_view(self->part.model));
    const CrdView given = crd_view_rewound(step->view);
    /* Revealing figures and dealing boards are part of a step. */
    view.concealment = step->view.concealment;
    gtk_widget_set_visible(
        self->return_button,
        !crd_scenario_equal(crd_model_get_scenario(self->part.model), &step->scenario) ||
            !crd_view_equal(&view, &given));
}

static void show_step(CrdLessonBar *self)
{
    const CrdLessonStep *step = step_of(self);
    g_autoptr(CrdFilledStep) filled = crd_lesson_step_fill(step, NULL, NULL, NULL);
    if (!filled)
        return;
    g_autofree char *title = g_strdup_printf(_("%s · step %u of %u"), self->lesson->title,
                                             self->index + 1, self->lesson->steps->len);
    gtk_label_set_text(self->title, title);
    /* The answer takes the place of the introduction, so that the charts keep their room. */
    crd_label_show(self->text,
                   self->answered && *step->answer && *step->question ? "" : filled->text);
    crd_label_show(self->step_question, filled->question);
    crd_label_show(self->answer, self->answered ? filled->answer : "");
    gtk_widget_set_sensitive(self->back_button,
                             self->index > 0 || (self->answered && *step->question));
    const char *onward = is_last_step(self) ? _("Finish") : _("Next");
    gtk_button_set_label(self->next_button, self->answered ? onward : _("Reveal"));

    CrdView view = step->view;
    view.concealment = (CrdConcealment){.on = !self->answered};
    crd_window_file_set_step(crd_model_get_file(self->part.model), &step->scenario);
    crd_model_edit(self->part.model, &step->scenario, NULL, NULL);
    crd_model_set_view(self->part.model, &view);
    offer_return(self);
}

static void go_to(CrdLessonBar *self, guint index, bool answered)
{
    self->index = index;
    self->answered = answered || !*step_of(self)->question;
    show_step(self);
}

void crd_lesson_bar_play(CrdLessonBar *self, CrdLesson *lesson)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.end-exercises", NULL);
    G_GNUC_UNUSED g_autoptr(CrdLesson) old = self->lesson;
    self->lesson = lesson ? crd_lesson_ref(lesson) : NULL;
    gtk_widget_set_visible(GTK_WIDGET(self), lesson != NULL);
    self->index = 0;
    if (!lesson) {
        crd_window_file_set_step(crd_model_get_file(self->part.model), NULL);
        if (old)
            crd_model_bring_back(self->part.model);
        return;
    }
    if (!old)
        crd_model_set_aside(self->part.model, &step_of(self)->scenario);
    /* Its steps speak of the plain charts. */
    if (crd_model_get_pinned(self->part.model))
        gtk_widget_activate_action(GTK_WIDGET(self), "win.compare", NULL);
    go_to(self, 0, false);
}

CrdLesson *crd_lesson_bar_get_lesson(CrdLessonBar *self)
{
    return self->lesson;
}

static void end_lesson(CrdLessonBar *self)
{
    crd_lesson_bar_play(self, NULL);
}

void crd_lesson_bar_go_on(CrdLessonBar *self)
{
    if (!self->answered)
        go_to(self, self->index, true);
    else if (is_last_step(self))
        end_lesson(self);
    else
        go_to(self, self->index + 1, false);
}

void crd_lesson_bar_go_back(CrdLessonBar *self)
{
    if (self->answered && *step_of(self)->question)
        go_to(self, self->index, false);
    else if (self->index > 0)
        go_to(self, self->index - 1, true);
}

static void crd_lesson_bar_finalize(GObject *object)
{
    g_clear_pointer(&CRD_LESSON_BAR(object)->lesson, crd_lesson_unref);
    G_OBJECT_CLASS(crd_lesson_bar_parent_class)->finalize(object);
}

static void crd_lesson_bar_start(CrdPart *part)
{
    crd_part_follow(part, "changed", G_CALLBACK(offer_return));
}

static void crd_lesson_bar_class_init(CrdLessonBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.start = crd_lesson_bar_start;
    G_OBJECT_CLASS(class)->finalize = crd_lesson_bar_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "lesson-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdLessonBar, title);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonBar, text);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonBar, step_question);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonBar, answer);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonBar, return_button);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonBar, back_button);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonBar, next_button);
    gtk_widget_class_bind_template_callback(widget_class, show_step);
    gtk_widget_class_bind_template_callback(widget_class, end_lesson);
    gtk_widget_class_bind_template_callback(widget_class, crd_lesson_bar_go_on);
    gtk_widget_class_bind_template_callback(widget_class, crd_lesson_bar_go_back);
}

static void crd_lesson_bar_init(CrdLessonBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
