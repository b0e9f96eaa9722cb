#include "app/classroom/exercise-bar.h"

#include "app/classroom/lesson-bar.h"
#include "app/classroom/stand-in.h"
#include "app/classroom/worksheet-dialog.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "platform/startup.h"
#include "teach/exercises/marking.h"

#include <glib/gi18n.h>

struct _CrdExerciseBar {
    CrdPart part;
    CrdTopicSet topics; /* the last that were played */
    CrdQuiz *quiz;
    CrdExercise *exercise;
    int number;
    bool answered;
    bool is_setting_page; /* so the model's changes are not the user's */
    CrdScore score;

    GtkLabel *exercise_title;
    GtkLabel *score_words;
    GtkWidget *exercise_return;
    GtkMenuButton *topics_button;
    GtkLabel *exercise_text;
    GtkLabel *exercise_question;
    GtkEditable *answer_entry;
    GtkButton *check_button;
    GtkWidget *give_up_button;
    GtkLabel *advice;
    GtkLabel *verdict;
    GtkLabel *exercise_working;
};

G_DEFINE_FINAL_TYPE(CrdExerciseBar, crd_exercise_bar, CRD_TYPE_PART)

static CrdView view_of(CrdExerciseBar *self)
{
    return self->answered ? crd_exercise_answering_view(self->exercise)
                          : crd_exercise_asking_view(self->exercise);
}

static void show_page(CrdExerciseBar *self)
{
    const CrdView view = view_of(self);
    self->is_setting_page = true;
    crd_stand_in_begin(&self->part, &self->exercise->scenario);
    crd_stand_in_show(self->part.model, &self->exercise->scenario, &view);
    self->is_setting_page = false;
    gtk_widget_set_visible(self->exercise_return, FALSE);
}

static CrdFigure usual_advice(const CrdExercise *exercise)
{
    if (exercise->asked == CRD_ASKED_EQUITY)
        return crd_figure(_("A percentage. Within %d points is right."), CRD_CLOSE_GUESS);
    return crd_figure("%s", exercise->asked == CRD_ASKED_COUNT
                                ? _("A number, or a formula such as C(13,2) * 39")
                                : _("A fraction, a percentage or a formula"));
}

/* `fault` is NULL for the usual advice. */
static void advise(CrdExerciseBar *self, const char *fault)
{
    const CrdFigure usual = usual_advice(self->exercise);
    const char *advice = fault ? fault : usual.text;
    crd_label_show(self->advice, advice);
    crd_widget_set_css_class(GTK_WIDGET(self->advice), "warning", fault != NULL);
    crd_widget_set_css_class(GTK_WIDGET(self->advice), "hint", !fault);
    g_autofree char *description =
        fault ? g_strdup(fault)
              : g_strjoin(" ", self->exercise->text, self->exercise->question, advice, NULL);
    crd_widget_set_description(self->answer_entry, description);
}

static void on_typed(CrdExerciseBar *self)
{
    if (self->exercise && !self->answered)
        advise(self, NULL);
}

static void show_state(CrdExerciseBar *self)
{
    crd_label_show(self->score_words, crd_score_in_words(&self->score).text);
    gtk_button_set_label(self->check_button, self->answered ? _("Next Question") : _("Check"));
    gtk_widget_grab_focus(self->answered ? GTK_WIDGET(self->check_button)
                                         : GTK_WIDGET(self->answer_entry));
    gtk_editable_set_editable(self->answer_entry, !self->answered);
    gtk_widget_set_visible(self->give_up_button, !self->answered);
    gtk_widget_set_visible(GTK_WIDGET(self->advice), !self->answered);
    gtk_widget_set_visible(GTK_WIDGET(self->verdict), self->answered);
    crd_label_show(self->exercise_working, self->answered ? self->exercise->working : NULL);
    show_page(self);
}

static void ask_next(CrdExerciseBar *self)
{
    g_clear_pointer(&self->exercise, crd_exercise_free);
    self->exercise = crd_quiz_next(self->quiz);
    self->answered = false;
    const CrdFigure title = crd_figure(
        _("%s · question %d"), _(crd_topic_info(self->exercise->topic)->title), ++self->number);
    gtk_label_set_text(self->exercise_title, title.text);
    gtk_label_set_text(self->exercise_text, self->exercise->text);
    gtk_label_set_text(self->exercise_question, self->exercise->question);
    gtk_editable_set_text(self->answer_entry, "");
    crd_widget_set_description(self->check_button, "");
    advise(self, NULL);
    show_state(self);
}

/* Every question is small enough to count in some milliseconds, so it needs no thread. */
static const CrdExercise *solved(CrdExerciseBar *self)
{
    if (!self->exercise->answer)
        crd_exercise_solve(self->exercise, NULL);
    return self->exercise;
}

static CrdFigure verdict_of(const CrdExercise *exercise, const CrdMarking *marking)
{
    if (!marking)
        return crd_figure(_("The answer is %s."), exercise->answer);
    const char *right =
        exercise->asked == CRD_ASKED_EQUITY ? _("✓ Close enough: it is %s.") : _("✓ Right: %s.");
    return crd_figure(
        "%s%s%s", crd_figure(marking->right ? right : _("✗ No, it is %s."), exercise->answer).text,
        *marking->hint.text ? " " : "", marking->hint.text);
}

/* `marking` is NULL where no answer was given. */
static void show_answer(CrdExerciseBar *self, const CrdMarking *marking)
{
    const CrdFigure verdict = verdict_of(solved(self), marking);
    self->answered = true;
    crd_score_add(&self->score, self->exercise, marking);
    gtk_label_set_text(self->verdict, verdict.text);
    crd_widget_set_css_class(GTK_WIDGET(self->verdict), "success", marking && marking->right);
    crd_widget_set_css_class(GTK_WIDGET(self->verdict), "error", marking && !marking->right);
    /* The focus goes to this button, so a screen reader tells the verdict. */
    g_autofree char *told = g_strjoin(" ", verdict.text, crd_score_in_words(&self->score).text,
                                      self->exercise->working, NULL);
    crd_widget_set_description(self->check_button, told);
    show_state(self);
}

static void go_on(CrdExerciseBar *self)
{
    if (self->answered)
        ask_next(self);
    else
        show_answer(self, NULL);
}

static void on_check(CrdExerciseBar *self)
{
    if (self->answered) {
        ask_next(self);
        return;
    }
    const CrdNumberMarks marks = {crd_thousands_mark(), crd_decimal_mark()};
    g_autoptr(GError) error = NULL;
    CrdMarking marking;
    if (crd_mark_answer(solved(self), gtk_editable_get_text(self->answer_entry), marks, &marking,
                        &error)) {
        show_answer(self, &marking);
    } else {
        advise(self, error->message);
        gtk_entry_grab_focus_without_selecting(GTK_ENTRY(self->answer_entry));
    }
}

static void follow_model(CrdExerciseBar *self)
{
    if (!self->exercise || self->is_setting_page)
        return;
    const CrdConcealment *concealment = &crd_model_get_view(self->part.model)->concealment;
    /* Uncovering the page gives the question up, as the button does. */
    if (!self->answered && (!concealment->on || concealment->headline_revealed)) {
        show_answer(self, NULL);
        return;
    }
    const CrdView view = view_of(self);
    gtk_widget_set_visible(self->exercise_return,
                           crd_stand_in_follow(self->part.model, &self->exercise->scenario, &view));
}

static void forget(CrdExerciseBar *self)
{
    g_clear_pointer(&self->exercise, crd_exercise_free);
    g_clear_pointer(&self->quiz, crd_quiz_free);
}

static void show_playing(CrdExerciseBar *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), self->quiz != NULL);
    crd_part_enable_action(self, "exercise-on", self->quiz != NULL);
}

void crd_exercise_bar_play(CrdExerciseBar *self, CrdTopicSet topics, uint32_t seed)
{
    CrdLessonBar *lessons = crd_widget_find(GTK_WIDGET(crd_part_window(self)), CRD_TYPE_LESSON_BAR);
    if (crd_lesson_bar_get_lesson(lessons))
        crd_lesson_bar_play(lessons, NULL);
    forget(self);
    self->topics = topics;
    self->quiz = crd_quiz_new(topics, seed);
    self->number = 0;
    self->score = (CrdScore){0};
    show_playing(self);
    crd_part_enable_action(self, "lesson-scenario", true);
    ask_next(self);
}

const CrdExercise *crd_exercise_bar_get_exercise(CrdExerciseBar *self)
{
    return self->exercise;
}

static void start_on(GSimpleAction *action, GVariant *names, void *self)
{
    g_autoptr(GError) error = NULL;
    CrdTopicSet topics = 0;
    if (crd_read_topics(g_variant_get_string(names, NULL), &topics, &error))
        crd_exercise_bar_play(self, topics, g_random_int());
    crd_tell_error(self, error);
}

static void step_on(GSimpleAction *action, GVariant *parameter, void *self)
{
    go_on(self);
}

static void end_exercises(GSimpleAction *action, GVariant *parameter, void *data)
{
    CrdExerciseBar *self = data;
    if (!self->quiz)
        return;
    forget(self);
    show_playing(self);
    crd_stand_in_end(self->part.model);
    if (self->score.asked > 0)
        crd_tell(self, "%s: %s", crd_topics_title(self->topics),
                 crd_score_in_words(&self->score).text);
}

static void ask_for_class_set(GSimpleAction *action, GVariant *parameter, void *data)
{
    crd_class_set_dialog_show(crd_part_window(data), CRD_EXERCISE_BAR(data)->topics);
}

static GMenu *topics_section_new(bool for_players)
{
    GMenu *section = g_menu_new();
    for (int topic = 0; topic < CRD_N_TOPICS; topic++) {
        const CrdTopicInfo *info = crd_topic_info(topic);
        g_autofree char *action = g_strconcat("win.exercise::", info->name, NULL);
        if (info->for_players == for_players)
            g_menu_append(section, _(info->title), action);
    }
    return section;
}

GMenuModel *crd_exercises_menu_new(const char *subject)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) counting = topics_section_new(false);
    g_autoptr(GMenu) playing = topics_section_new(true);
    g_autoptr(GMenu) paper = g_menu_new();
    g_menu_append(counting, _("Mixed exercises"), "win.exercise::" CRD_MIXED_TOPICS);
    g_menu_append(paper, _("Print a Class Set…"), "win.class-set");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(counting));
    g_menu_append_section(menu, _("For players"), G_MENU_MODEL(playing));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(paper));
    return G_MENU_MODEL(menu);
}

static void crd_exercise_bar_dispose(GObject *object)
{
    forget(CRD_EXERCISE_BAR(object));
    G_OBJECT_CLASS(crd_exercise_bar_parent_class)->dispose(object);
}

static void crd_exercise_bar_start(CrdPart *part)
{
    static const GActionEntry actions[] = {
        {.name = "exercise", .activate = start_on, .parameter_type = "s"},
        {.name = "exercise-on", .activate = step_on},
        {.name = "end-exercises", .activate = end_exercises},
        {.name = "class-set", .activate = ask_for_class_set},
    };
    crd_part_add_actions(part, actions, G_N_ELEMENTS(actions));
    show_playing(CRD_EXERCISE_BAR(part));
    crd_part_follow(part, "changed", G_CALLBACK(follow_model));
}

static void crd_exercise_bar_class_init(CrdExerciseBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.start = crd_exercise_bar_start;
    G_OBJECT_CLASS(class)->dispose = crd_exercise_bar_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "exercise-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdExerciseBar, exercise_title);
    gtk_widget_class_bind_template_child(widget_class, CrdExerciseBar, score_words);
    gtk_widget_class_bind_template_child(widget_class, CrdExerciseBar, exercise_return);
    gtk_widget_class_bind_template_child(widget_class, CrdExerciseBar, topics_button);
    gtk_widget_class_bind_template_child(widget_class, CrdExerciseBar, exercise_text);
    gtk_widget_class_bind_template_child(widget_class, CrdExerciseBar, exercise_question);
    gtk_widget_class_bind_template_child(widget_class, CrdExerciseBar, answer_entry);
    gtk_widget_class_bind_template_child(widget_class, CrdExerciseBar, check_button);
    gtk_widget_class_bind_template_child(widget_class, CrdExerciseBar, give_up_button);
    gtk_widget_class_bind_template_child(widget_class, CrdExerciseBar, advice);
    gtk_widget_class_bind_template_child(widget_class, CrdExerciseBar, verdict);
    gtk_widget_class_bind_template_child(widget_class, CrdExerciseBar, exercise_working);
    gtk_widget_class_bind_template_callback(widget_class, show_page);
    gtk_widget_class_bind_template_callback(widget_class, on_check);
    gtk_widget_class_bind_template_callback(widget_class, on_typed);
    /* A clicker works while the entry has the focus, too. */
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Page_Down, 0, "win.exercise-on",
                                        NULL);
}

static void crd_exercise_bar_init(CrdExerciseBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    crd_read_topics(CRD_MIXED_TOPICS, &self->topics, NULL);
    crd_menu_button_offer(self->topics_button, crd_exercises_menu_new, "");
}
