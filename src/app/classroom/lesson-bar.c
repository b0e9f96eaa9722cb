#include "app/classroom/lesson-bar.h"

#include "app/classroom/stand-in.h"
#include "app/classroom/step-count.h"
#include "app/widgets/widget.h"

#include <glib/gi18n.h>

enum { SLOW_AFTER_MS = 150 };

struct _CrdLessonBar {
    CrdPart part;
    CrdLesson *lesson;
    guint index;
    bool answered;
    /* The present step is counted, is being counted, has a fault, or else was stopped. */
    CrdFilledStep *filled;
    CrdStepCount *count;
    char *fault;
    guint slow_timer;

    GtkLabel *title;
    GtkLabel *text;
    GtkLabel *step_question;
    GtkLabel *answer;
    GtkWidget *busy_row;
    GtkWidget *spinner;
    GtkLabel *busy_words;
    GtkButton *stop_button;
    GtkWidget *return_button;
    GtkWidget *back_button;
    GtkButton *next_button;
};

G_DEFINE_FINAL_TYPE(CrdLessonBar, crd_lesson_bar, CRD_TYPE_PART)

static const CrdLessonStep *step_of(CrdLessonBar *self)
{
    return crd_lesson_step(self->lesson, self->index);
}

static bool is_last_step(CrdLessonBar *self)
{
    return self->index + 1 == self->lesson->steps->len;
}

/* A step that could not be counted has nothing to reveal. */
static bool can_reveal(CrdLessonBar *self)
{
    return !self->answered && (self->filled || self->count);
}

static CrdView view_of_step(CrdLessonBar *self)
{
    return self->answered && self->filled
               ? crd_lesson_answering_view(self->lesson, self->index, self->filled)
               : crd_lesson_asking_view(self->lesson, self->index);
}

static void follow_model(CrdLessonBar *self)
{
    if (!self->lesson)
        return;
    const CrdView view = view_of_step(self);
    gtk_widget_set_visible(self->return_button,
                           crd_stand_in_follow(self->part.model, &step_of(self)->scenario, &view));
}

static void show_progress(CrdLessonBar *self)
{
    const char *words =
        self->count ? _("Counting this step…") : _("Stopped: this step is not counted");
    gtk_widget_set_visible(self->busy_row, !self->filled);
    gtk_widget_set_visible(self->spinner, self->count != NULL);
    gtk_label_set_text(self->busy_words, self->fault ? self->fault : words);
    crd_widget_set_css_class(GTK_WIDGET(self->busy_words), "error", self->fault != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->stop_button), !self->fault);
    gtk_button_set_label(self->stop_button, self->count ? _("Stop") : _("Resume"));
}

static void show_words(CrdLessonBar *self)
{
    g_clear_handle_id(&self->slow_timer, g_source_remove);
    const CrdLessonStep *step = step_of(self);
    const CrdFilledStep *filled = self->filled;
    g_autofree char *title = g_strdup_printf(_("%s · step %u of %u"), self->lesson->title,
                                             self->index + 1, self->lesson->steps->len);
    gtk_label_set_text(self->title, title);
    /* The answer takes the place of the introduction, so that the charts keep their room. */
    const bool gives_way = self->answered && *step->answer && *step->question;
    crd_label_show(self->text, filled && !gives_way ? filled->text : "");
    crd_label_show(self->step_question, filled ? filled->question : "");
    crd_label_show(self->answer, filled && self->answered ? filled->answer : "");
    gtk_widget_set_sensitive(self->back_button,
                             self->index > 0 || (self->answered && *step->question));
    const char *onward = is_last_step(self) ? _("Finish") : _("Next");
    gtk_button_set_label(self->next_button, can_reveal(self) ? _("Reveal") : onward);
    show_progress(self);
}

/* What the class has dealt stays when the answer is revealed. */
static CrdView with_tally(CrdLessonBar *self, CrdView view)
{
    CrdView dealt = view;
    dealt.question = crd_model_get_view(self->part.model)->question;
    const CrdView rewound[] = {crd_view_rewound(view), crd_view_rewound(dealt)};
    const bool same_cards =
        crd_scenario_equal(crd_model_get_scenario(self->part.model), &step_of(self)->scenario);
    return view.concealment.answered && same_cards && crd_view_equal(&rewound[0], &rewound[1])
               ? dealt
               : view;
}

static void show_page(CrdLessonBar *self)
{
    const CrdView view = with_tally(self, view_of_step(self));
    crd_stand_in_show(self->part.model, &step_of(self)->scenario, &view);
    follow_model(self);
}

static void end_count(CrdLessonBar *self)
{
    g_clear_handle_id(&self->slow_timer, g_source_remove);
    g_clear_pointer(&self->count, crd_step_count_end);
}

static void forget_step(CrdLessonBar *self)
{
    end_count(self);
    g_clear_pointer(&self->filled, crd_filled_step_free);
    g_clear_pointer(&self->fault, g_free);
}

static void on_counted(void *data, CrdFilledStep *filled, const GError *error)
{
    CrdLessonBar *self = data;
    self->filled = filled;
    self->fault = error ? crd_printable(error->message) : NULL;
    end_count(self);
    show_words(self);
    if (self->answered && *step_of(self)->question)
        show_page(self);
}

static void on_slow(void *data)
{
    CrdLessonBar *self = data;
    self->slow_timer = 0;
    show_words(self);
}

static void start_count(CrdLessonBar *self)
{
    self->count =
        crd_step_count_start(crd_part_window(self), self->lesson, self->index, on_counted, self);
}

/* The step's count stops and resumes with the page's. */
static void follow_status(CrdLessonBar *self)
{
    const CrdStatus status = crd_model_get_status(self->part.model);
    if (!self->lesson || self->filled || self->fault)
        return;
    if (self->count && status == CRD_STATUS_STOPPED)
        end_count(self);
    else if (!self->count && status == CRD_STATUS_SLOW)
        start_count(self);
    else
        return;
    show_words(self);
}

static void on_stop_clicked(CrdLessonBar *self)
{
    if (self->count) {
        end_count(self);
        crd_model_stop(self->part.model);
    } else {
        start_count(self);
        crd_model_resume(self->part.model);
    }
    show_words(self);
}

static void set_answered(CrdLessonBar *self, bool answered)
{
    self->answered = answered || !*step_of(self)->question;
    show_words(self);
    show_page(self);
}

/* Most counts are over at once, so the last step's words stay for a moment instead of flickering.
 */
static void go_to(CrdLessonBar *self, guint index, bool answered)
{
    forget_step(self);
    self->index = index;
    self->answered = answered || !*step_of(self)->question;
    start_count(self);
    self->slow_timer = g_timeout_add_once(SLOW_AFTER_MS, on_slow, self);
    show_page(self);
}

void crd_lesson_bar_play(CrdLessonBar *self, CrdLesson *lesson)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.end-exercises", NULL);
    G_GNUC_UNUSED g_autoptr(CrdLesson) old = self->lesson;
    self->lesson = lesson ? crd_lesson_ref(lesson) : NULL;
    forget_step(self);
    self->index = 0;
    gtk_widget_set_visible(GTK_WIDGET(self), lesson != NULL);
    if (!lesson) {
        crd_stand_in_end(self->part.model);
        return;
    }
    crd_stand_in_begin(&self->part, &step_of(self)->scenario);
    go_to(self, 0, false);
    /* There are no earlier words to keep. */
    show_words(self);
}

CrdLesson *crd_lesson_bar_get_lesson(CrdLessonBar *self)
{
    return self->lesson;
}

guint crd_lesson_bar_get_index(CrdLessonBar *self)
{
    return self->index;
}

void crd_lesson_bar_go_to(CrdLessonBar *self, guint index)
{
    if (index != self->index)
        go_to(self, index, false);
}

static void end_lesson(CrdLessonBar *self)
{
    crd_lesson_bar_play(self, NULL);
}

void crd_lesson_bar_go_on(CrdLessonBar *self)
{
    if (can_reveal(self))
        set_answered(self, true);
    else if (is_last_step(self))
        end_lesson(self);
    else
        go_to(self, self->index + 1, false);
}

void crd_lesson_bar_go_back(CrdLessonBar *self)
{
    if (self->answered && *step_of(self)->question)
        set_answered(self, false);
    else if (self->index > 0)
        go_to(self, self->index - 1, true);
}

static void crd_lesson_bar_dispose(GObject *object)
{
    forget_step(CRD_LESSON_BAR(object));
    g_clear_pointer(&CRD_LESSON_BAR(object)->lesson, crd_lesson_unref);
    G_OBJECT_CLASS(crd_lesson_bar_parent_class)->dispose(object);
}

static void crd_lesson_bar_start(CrdPart *part)
{
    crd_part_follow(part, "changed", G_CALLBACK(follow_model));
    crd_part_follow(part, "status", G_CALLBACK(follow_status));
}

static void crd_lesson_bar_class_init(CrdLessonBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.start = crd_lesson_bar_start;
    G_OBJECT_CLASS(class)->dispose = crd_lesson_bar_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "lesson-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdLessonBar, title);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonBar, text);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonBar, step_question);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonBar, answer);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonBar, busy_row);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonBar, spinner);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonBar, busy_words);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonBar, stop_button);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonBar, return_button);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonBar, back_button);
    gtk_widget_class_bind_template_child(widget_class, CrdLessonBar, next_button);
    gtk_widget_class_bind_template_callback(widget_class, show_page);
    gtk_widget_class_bind_template_callback(widget_class, on_stop_clicked);
    gtk_widget_class_bind_template_callback(widget_class, end_lesson);
    gtk_widget_class_bind_template_callback(widget_class, crd_lesson_bar_go_on);
    gtk_widget_class_bind_template_callback(widget_class, crd_lesson_bar_go_back);
}

static void crd_lesson_bar_init(CrdLessonBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
