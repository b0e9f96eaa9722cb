#include "teach/lesson-draft.h"

#include "platform/fault.h"
#include "teach/lesson-writer.h"

#include <glib/gi18n.h>
#include <string.h>

enum { MOST_VERSIONS = 500 };
/* What is being typed, besides a step's fields. */
enum { TYPING_HEADING = CRD_N_STEP_FIELDS, NOT_TYPING };

typedef struct {
    CrdLesson *lesson;
    guint edited;  /* the step in hand just after the edit that made this version */
    guint left_at; /* and just before the next edit */
} Version;

struct _CrdLessonDraft {
    GObject parent_instance;
    GArray *versions; /* of Version; empty while there is no lesson */
    guint present;
    guint index;
    int typing;
    char *text;
    char *saved;
    char *path;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(CrdLessonDraft, crd_lesson_draft, G_TYPE_OBJECT)

static void version_clear(Version *version)
{
    crd_lesson_unref(version->lesson);
}

static void crd_lesson_draft_finalize(GObject *object)
{
    CrdLessonDraft *self = CRD_LESSON_DRAFT(object);
    g_array_unref(self->versions);
    g_free(self->text);
    g_free(self->saved);
    g_free(self->path);
    G_OBJECT_CLASS(crd_lesson_draft_parent_class)->finalize(object);
}

static void crd_lesson_draft_class_init(CrdLessonDraftClass *class)
{
    G_OBJECT_CLASS(class)->finalize = crd_lesson_draft_finalize;
    changed_signal = g_signal_new("changed", CRD_TYPE_LESSON_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void crd_lesson_draft_init(CrdLessonDraft *self)
{
    self->versions = g_array_new(FALSE, FALSE, sizeof(Version));
    g_array_set_clear_func(self->versions, (GDestroyNotify)version_clear);
    self->typing = NOT_TYPING;
}

CrdLessonDraft *crd_lesson_draft_new(void)
{
    return g_object_new(CRD_TYPE_LESSON_DRAFT, NULL);
}

const char *crd_step_field(const CrdLessonStep *step, CrdStepField field)
{
    const char *const texts[] = {step->text, step->question, step->answer, step->result};
    return texts[field];
}

static Version *present_version(CrdLessonDraft *self)
{
    return &g_array_index(self->versions, Version, self->present);
}

const CrdLesson *crd_lesson_draft_get_lesson(CrdLessonDraft *self)
{
    return self->versions->len > 0 ? present_version(self)->lesson : NULL;
}

const CrdLessonStep *crd_lesson_draft_get_step(CrdLessonDraft *self)
{
    const CrdLesson *lesson = crd_lesson_draft_get_lesson(self);
    return lesson && lesson->steps->len > 0 ? crd_lesson_step(lesson, self->index) : NULL;
}

const char *crd_lesson_draft_get_path(CrdLessonDraft *self)
{
    return self->path;
}

guint crd_lesson_draft_get_index(CrdLessonDraft *self)
{
    return self->index;
}

bool crd_lesson_draft_holds(CrdLessonDraft *self, const CrdScenario *scenario)
{
    const CrdLesson *lesson = crd_lesson_draft_get_lesson(self);
    for (guint i = 0; lesson && i < lesson->steps->len; i++) {
        if (crd_scenario_equal(&crd_lesson_step(lesson, i)->scenario, scenario))
            return true;
    }
    return false;
}

static void announce(CrdLessonDraft *self)
{
    const CrdLesson *lesson = crd_lesson_draft_get_lesson(self);
    g_free(self->text);
    self->text = lesson ? crd_lesson_to_text(lesson) : NULL;
    g_signal_emit(self, changed_signal, 0);
}

static void begin(CrdLessonDraft *self, CrdLesson *lesson, const char *path, char *taken_saved)
{
    g_array_set_size(self->versions, 0);
    if (lesson)
        g_array_append_vals(self->versions, &(Version){.lesson = crd_lesson_ref(lesson)}, 1);
    self->present = self->index = 0;
    self->typing = NOT_TYPING;
    g_free(self->path);
    self->path = g_strdup(path);
    g_free(self->saved);
    self->saved = taken_saved;
    announce(self);
}

void crd_lesson_draft_start(CrdLessonDraft *self, CrdLesson *lesson, const char *path)
{
    begin(self, lesson, path, lesson ? crd_lesson_to_text(lesson) : NULL);
}

bool crd_lesson_draft_restore(CrdLessonDraft *self, const char *text, GError **error)
{
    g_autoptr(CrdLesson) lesson = crd_lesson_from_unfinished_text(text, error);
    if (lesson)
        begin(self, lesson, NULL, NULL);
    return lesson != NULL;
}

void crd_lesson_draft_end_typing(CrdLessonDraft *self)
{
    self->typing = NOT_TYPING;
}

void crd_lesson_draft_select(CrdLessonDraft *self, guint index)
{
    g_return_if_fail(index < crd_lesson_draft_get_lesson(self)->steps->len);
    self->index = index;
    self->typing = NOT_TYPING;
    g_signal_emit(self, changed_signal, 0);
}

static CrdLesson *copy_of(const CrdLesson *lesson, const char *title, const char *summary)
{
    CrdLesson *copy = crd_lesson_new(title, summary);
    for (guint i = 0; i < lesson->steps->len; i++)
        crd_lesson_add_step(copy, crd_lesson_step(lesson, i));
    return copy;
}

static CrdLesson *copy_present(CrdLessonDraft *self)
{
    const CrdLesson *lesson = crd_lesson_draft_get_lesson(self);
    return copy_of(lesson, lesson->title, lesson->summary);
}

/* Takes the lesson over. */
static void commit(CrdLessonDraft *self, CrdLesson *lesson, guint index, int typing)
{
    const bool goes_on = typing != NOT_TYPING && typing == self->typing;
    present_version(self)->left_at = self->index;
    g_array_set_size(self->versions, goes_on ? self->present : self->present + 1);
    if (self->versions->len == MOST_VERSIONS)
        g_array_remove_index(self->versions, 0);
    self->present = self->versions->len;
    g_array_append_vals(self->versions, &(Version){lesson, index, index}, 1);
    self->index = index;
    self->typing = typing;
    announce(self);
}

void crd_lesson_draft_set_heading(CrdLessonDraft *self, const char *title, const char *summary)
{
    const CrdLesson *lesson = crd_lesson_draft_get_lesson(self);
    if (!g_str_equal(title, lesson->title) || !g_str_equal(summary, lesson->summary))
        commit(self, copy_of(lesson, title, summary), self->index, TYPING_HEADING);
}

void crd_lesson_draft_set_text(CrdLessonDraft *self, CrdStepField field, const char *text)
{
    if (g_str_equal(text, crd_step_field(crd_lesson_draft_get_step(self), field)))
        return;
    CrdLesson *lesson = copy_present(self);
    CrdLessonStep *step = &g_array_index(lesson->steps, CrdLessonStep, self->index);
    char **const texts[] = {&step->text, &step->question, &step->answer, &step->result};
    g_free(*texts[field]);
    *texts[field] = g_strdup(text);
    commit(self, lesson, self->index, (int)field);
}

/* What a file would not keep is left out at once, so that the step plays as it will later. */
static CrdView lasting_part_of(const CrdView *view)
{
    CrdView lasting = {.question = view->question, .layout = view->layout};
    lasting.question.precision = CRD_DEFAULT_PRECISION;
    lasting.layout.first_listed = 0;
    return lasting;
}

static void move_step(CrdLesson *lesson, guint from, guint to)
{
    CrdLessonStep *steps = &g_array_index(lesson->steps, CrdLessonStep, 0);
    const CrdLessonStep moved = steps[from];
    if (from < to)
        memmove(steps + from, steps + from + 1, (to - from) * sizeof *steps);
    else
        memmove(steps + to + 1, steps + to, (from - to) * sizeof *steps);
    steps[to] = moved;
}

bool crd_lesson_draft_add_step(CrdLessonDraft *self, const CrdScenario *scenario,
                               const CrdView *view, GError **error)
{
    if (!crd_lesson_draft_get_lesson(self)) {
        g_autoptr(CrdLesson) blank = crd_lesson_new("", "");
        crd_lesson_draft_start(self, blank, NULL);
    }
    const guint length = crd_lesson_draft_get_lesson(self)->steps->len;
    if (length == CRD_MOST_LESSON_STEPS)
        return crd_fail(error, _("A lesson has at most %d steps"), CRD_MOST_LESSON_STEPS);
    CrdLesson *lesson = copy_present(self);
    crd_lesson_add_step(lesson,
                        &(CrdLessonStep){.scenario = *scenario, .view = lasting_part_of(view)});
    const guint index = MIN(self->index + 1, length);
    move_step(lesson, length, index);
    commit(self, lesson, index, NOT_TYPING);
    return true;
}

void crd_lesson_draft_update_step(CrdLessonDraft *self, const CrdScenario *scenario,
                                  const CrdView *view)
{
    CrdLesson *lesson = copy_present(self);
    CrdLessonStep *step = &g_array_index(lesson->steps, CrdLessonStep, self->index);
    crd_scenario_clear(&step->scenario);
    step->scenario = crd_scenario_copy(scenario);
    step->view = lasting_part_of(view);
    commit(self, lesson, self->index, NOT_TYPING);
}

void crd_lesson_draft_set_reveals_page(CrdLessonDraft *self, bool reveals_page)
{
    if (crd_lesson_draft_get_step(self)->reveals_page == reveals_page)
        return;
    CrdLesson *lesson = copy_present(self);
    g_array_index(lesson->steps, CrdLessonStep, self->index).reveals_page = reveals_page;
    commit(self, lesson, self->index, NOT_TYPING);
}

void crd_lesson_draft_move_step(CrdLessonDraft *self, guint to)
{
    g_return_if_fail(to < crd_lesson_draft_get_lesson(self)->steps->len);
    CrdLesson *lesson = copy_present(self);
    move_step(lesson, self->index, to);
    commit(self, lesson, to, NOT_TYPING);
}

void crd_lesson_draft_delete_step(CrdLessonDraft *self)
{
    CrdLesson *lesson = copy_present(self);
    g_array_remove_index(lesson->steps, self->index);
    commit(self, lesson, MIN(self->index, MAX(lesson->steps->len, 1) - 1), NOT_TYPING);
}

bool crd_lesson_draft_can_travel(CrdLessonDraft *self, int direction)
{
    return direction < 0 ? self->present > 0 : self->present + 1 < self->versions->len;
}

void crd_lesson_draft_travel(CrdLessonDraft *self, int direction)
{
    if (!crd_lesson_draft_can_travel(self, direction))
        return;
    self->present += direction;
    self->index = direction < 0 ? present_version(self)->left_at : present_version(self)->edited;
    self->typing = NOT_TYPING;
    announce(self);
}

CrdLesson *crd_lesson_draft_finish(CrdLessonDraft *self, GError **error)
{
    const CrdLesson *lesson = crd_lesson_draft_get_lesson(self);
    if (!lesson || lesson->steps->len == 0) {
        crd_fail(error, _("The lesson has no steps yet"));
        return NULL;
    }
    g_autofree char *title = g_strstrip(crd_printable_line(lesson->title));
    g_autoptr(CrdLesson) titled =
        copy_of(lesson, *title ? title : _("Untitled Lesson"), lesson->summary);
    g_autofree char *text = crd_lesson_to_text(titled);
    return crd_lesson_from_text_file(&(CrdTextFile){.name = titled->title, .text = text}, error);
}

const char *crd_lesson_draft_get_text(CrdLessonDraft *self)
{
    return self->text;
}

const char *crd_lesson_draft_get_saved(CrdLessonDraft *self)
{
    return self->saved;
}

bool crd_lesson_draft_is_unsaved(CrdLessonDraft *self)
{
    return g_strcmp0(self->text, self->saved) != 0;
}

void crd_lesson_draft_set_saved(CrdLessonDraft *self, const char *path, const char *text)
{
    G_GNUC_UNUSED g_autofree char *old_path = self->path;
    g_free(self->saved);
    self->path = g_strdup(path);
    self->saved = g_strdup(text);
    g_signal_emit(self, changed_signal, 0);
}
