#include "app/model/window-file.h"

#include "app/model/defaults.h"
#include "platform/fault.h"
#include "report/page.h"
#include "teach/lesson-draft.h"

struct _CrdWindowFile {
    GObject parent_instance;
    char *id;
    char *path;
    CrdScenarioFile contents;
    CrdScenarioFile saved;
    CrdScenario given;   /* by the program or the flags, which can give it again */
    char *stamp;         /* of `saved`; NULL if the window has not seen what its file holds */
    char *picture_title; /* typed for exports; NULL until then, and after a change of title */
    bool returned_as_draft;
    bool discarded;

    char *trial_id;
    CrdScenarioFile trial; /* the latest scenario of a lesson */
    CrdScenario *step;     /* as the lesson gave it; NULL when none is playing */
    CrdLessonDraft *lesson;
    char *sketch_id;
    CrdScenarioFile sketch; /* the latest scenario of the editor */
    bool is_lent;           /* so that the sketch stands in for the contents */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(CrdWindowFile, crd_window_file, G_TYPE_OBJECT)

static void crd_window_file_finalize(GObject *object)
{
    CrdWindowFile *self = CRD_WINDOW_FILE(object);
    g_free(self->id);
    g_free(self->path);
    g_free(self->stamp);
    g_free(self->picture_title);
    g_free(self->trial_id);
    g_free(self->sketch_id);
    crd_scenario_file_clear(&self->sketch);
    g_object_unref(self->lesson);
    crd_scenario_file_clear(&self->trial);
    crd_scenario_free(self->step);
    crd_scenario_file_clear(&self->contents);
    crd_scenario_file_clear(&self->saved);
    crd_scenario_clear(&self->given);
    G_OBJECT_CLASS(crd_window_file_parent_class)->finalize(object);
}

static void crd_window_file_class_init(CrdWindowFileClass *class)
{
    G_OBJECT_CLASS(class)->finalize = crd_window_file_finalize;
    changed_signal = g_signal_new("changed", CRD_TYPE_WINDOW_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void on_lesson_changed(CrdWindowFile *self)
{
    g_signal_emit(self, changed_signal, 0, FALSE);
}

static void crd_window_file_init(CrdWindowFile *self)
{
    self->id = g_uuid_string_random();
    self->trial_id = g_uuid_string_random();
    self->sketch_id = g_uuid_string_random();
    self->lesson = crd_lesson_draft_new();
    g_signal_connect_object(self->lesson, "changed", G_CALLBACK(on_lesson_changed), self,
                            G_CONNECT_SWAPPED);
}

static void replace(CrdScenarioFile *file, const CrdScenarioFile *with)
{
    const CrdScenarioFile copy = crd_scenario_file_copy(with);
    crd_scenario_file_clear(file);
    *file = copy;
}

void crd_window_file_follow(CrdWindowFile *self, CrdScenarioFile present, CrdWhose whose)
{
    CrdScenarioFile *const places[] = {[CRD_OF_USER] = &self->contents,
                                       [CRD_OF_LESSON] = &self->trial,
                                       [CRD_OF_EDITOR] = &self->sketch};
    CrdScenarioFile *kept = places[whose];
    if (whose != CRD_OF_LESSON)
        self->is_lent = whose == CRD_OF_EDITOR;
    present.title = kept->title;
    if (self->discarded || crd_scenario_file_equal(&present, kept))
        return;
    CrdScenarioFile rewound[] = {present, *kept};
    rewound[0].view = crd_view_rewound(present.view);
    rewound[1].view = crd_view_rewound(kept->view);
    const bool dealing = crd_scenario_file_equal(&rewound[0], &rewound[1]);
    replace(kept, &present);
    g_signal_emit(self, changed_signal, 0, dealing);
}

void crd_window_file_set_saved(CrdWindowFile *self, const char *path, const CrdScenarioFile *saved)
{
    G_GNUC_UNUSED g_autofree char *old_path = self->path;
    self->path = path ? g_canonicalize_filename(path, NULL) : NULL;
    g_free(self->stamp);
    self->stamp = path && saved ? crd_scenario_file_stamp(saved) : NULL;
    if (saved)
        replace(&self->saved, saved);
    /* What came from no file is nobody's work until it is changed. */
    if (saved && !path) {
        crd_scenario_clear(&self->given);
        self->given = crd_scenario_copy(&saved->scenario);
    }
    g_signal_emit(self, changed_signal, 0, FALSE);
}

CrdWindowFile *crd_window_file_new(const CrdScenarioFile *contents, const char *path,
                                   const CrdScenarioFile *saved)
{
    CrdWindowFile *self = g_object_new(CRD_TYPE_WINDOW_FILE, NULL);
    self->contents = crd_scenario_file_copy(contents);
    self->contents.street_by_page = false;
    self->given = crd_scenario_copy(&contents->scenario);
    crd_window_file_set_saved(self, path, saved);
    return self;
}

/* Whether the file holds what the window last saw there, or what it would save. */
static bool has_seen(const CrdKeptWindow *kept, const CrdScenarioFile *saved)
{
    g_autofree char *stamp = crd_scenario_file_stamp(saved);
    return g_strcmp0(stamp, kept->stamp) == 0 || crd_scenario_file_equal(saved, &kept->contents);
}

CrdWindowFile *crd_window_file_new_restored(const CrdKeptWindow *kept)
{
    g_auto(CrdScenarioFile) saved = {0};
    const bool known = kept->path && g_file_test(kept->path, G_FILE_TEST_IS_REGULAR) &&
                       crd_scenario_file_read(kept->path, &saved, NULL) &&
                       (!kept->unsaved || has_seen(kept, &saved));
    CrdWindowFile *self = crd_window_file_new(known && !kept->unsaved ? &saved : &kept->contents,
                                              kept->path, known ? &saved : NULL);
    g_free(self->id);
    self->id = g_strdup(kept->id);
    self->returned_as_draft = kept->unsaved;
    g_autoptr(GError) error = NULL;
    if (kept->lesson && !crd_lesson_draft_restore(self->lesson, kept->lesson, &error)) {
        g_autofree char *message = crd_printable(error->message);
        g_printerr("cardinality: %s\n", message);
    } else if (kept->lesson && kept->lesson_path && kept->lesson_saved) {
        crd_lesson_draft_set_saved(self->lesson, kept->lesson_path, kept->lesson_saved);
    }
    return self;
}

const CrdScenarioFile *crd_window_file_get_contents(CrdWindowFile *self)
{
    return &self->contents;
}

const CrdScenarioFile *crd_window_file_get_saved(CrdWindowFile *self)
{
    return self->stamp ? &self->saved : NULL;
}

const char *crd_window_file_get_path(CrdWindowFile *self)
{
    return self->path;
}

const char *crd_window_file_get_title(CrdWindowFile *self)
{
    return self->contents.title;
}

char *crd_window_file_dup_name(CrdWindowFile *self)
{
    g_autofree char *name = self->path ? g_filename_display_basename(self->path) : NULL;
    return name ? crd_printable_line(name) : NULL;
}

bool crd_window_file_set_title(CrdWindowFile *self, const char *text, GError **error)
{
    g_autofree char *old = g_strdup(self->contents.title);
    if (!crd_scenario_file_set_title(&self->contents, text, error))
        return false;
    if (g_strcmp0(old, self->contents.title) != 0)
        crd_window_file_set_picture_title(self, NULL);
    g_signal_emit(self, changed_signal, 0, FALSE);
    return true;
}

const char *crd_window_file_get_picture_title(CrdWindowFile *self)
{
    if (self->picture_title)
        return self->picture_title;
    /* The scenario's title does not describe a lesson's figures. */
    return self->contents.title && !self->step ? self->contents.title : "";
}

void crd_window_file_set_picture_title(CrdWindowFile *self, const char *title)
{
    g_free(self->picture_title);
    self->picture_title = g_strdup(title);
}

bool crd_window_file_is_unsaved(CrdWindowFile *self)
{
    return self->path && !self->discarded &&
           !(self->stamp && crd_scenario_file_equal(&self->contents, &self->saved));
}

bool crd_window_file_is_draft(CrdWindowFile *self)
{
    const CrdScenarioFile *contents = &self->contents;
    /* Turning the page may move the street and drop the example, and neither is work. */
    CrdScenario given = self->given;
    if (!crd_defaults_for(&contents->scenario, contents->view.question.page).street_chosen)
        given.street = contents->scenario.street;
    given.filter = contents->scenario.filter ? given.filter : NULL;
    return !self->path && !self->discarded &&
           (contents->title || contents->pinned || self->returned_as_draft ||
            !crd_scenario_equal(&contents->scenario, &given));
}

void crd_window_file_discard(CrdWindowFile *self)
{
    self->discarded = true;
    if (self->stamp)
        replace(&self->contents, &self->saved);
    else if (self->path && !g_file_test(self->path, G_FILE_TEST_EXISTS))
        g_clear_pointer(&self->path, g_free);
    g_signal_emit(self, changed_signal, 0, FALSE);
}

void crd_window_file_set_step(CrdWindowFile *self, const CrdScenario *step)
{
    crd_scenario_free(self->step);
    self->step = crd_scenario_dup(step);
    g_signal_emit(self, changed_signal, 0, FALSE);
}

bool crd_window_file_has_trial(CrdWindowFile *self)
{
    return self->step && !self->discarded &&
           (self->trial.pinned || !crd_scenario_equal(&self->trial.scenario, self->step));
}

CrdWindowFile *crd_window_file_new_from_trial(CrdWindowFile *file)
{
    CrdScenarioFile trial = file->trial;
    trial.view.concealment = (CrdConcealment){0};
    CrdWindowFile *self = crd_window_file_new(&trial, NULL, NULL);
    self->returned_as_draft = true;
    return self;
}

CrdLessonDraft *crd_window_file_get_lesson(CrdWindowFile *self)
{
    return self->lesson;
}

static bool has_sketch(CrdWindowFile *self)
{
    return self->is_lent && !self->discarded &&
           !crd_scenario_equal(&self->sketch.scenario, &self->contents.scenario) &&
           !crd_lesson_draft_holds(self->lesson, &self->sketch.scenario);
}

bool crd_window_file_has_work(CrdWindowFile *self)
{
    return has_sketch(self) || crd_window_file_is_unsaved(self) || crd_window_file_is_draft(self) ||
           crd_window_file_has_trial(self) || crd_lesson_draft_is_unsaved(self->lesson);
}

static void keep_as_draft(GArray *windows, const char *id, const CrdScenarioFile *contents)
{
    const CrdKeptWindow window = {
        .id = g_strdup(id), .unsaved = true, .contents = crd_scenario_file_copy(contents)};
    g_array_append_val(windows, window);
}

void crd_window_file_keep(CrdWindowFile *self, GArray *windows)
{
    const bool unsaved = crd_window_file_is_unsaved(self) || crd_window_file_is_draft(self);
    const bool has_lesson = crd_lesson_draft_is_unsaved(self->lesson);
    if (unsaved || has_lesson || self->path || !crd_window_file_has_trial(self)) {
        CrdKeptWindow own = {.id = g_strdup(self->id),
                             .path = g_strdup(self->path),
                             .unsaved = unsaved,
                             .contents = crd_scenario_file_copy(&self->contents),
                             .stamp = g_strdup(self->stamp)};
        if (has_lesson) {
            own.lesson = g_strdup(crd_lesson_draft_get_text(self->lesson));
            own.lesson_path = g_strdup(crd_lesson_draft_get_path(self->lesson));
            own.lesson_saved =
                own.lesson_path ? g_strdup(crd_lesson_draft_get_saved(self->lesson)) : NULL;
        }
        g_array_append_val(windows, own);
    }
    if (crd_window_file_has_trial(self))
        keep_as_draft(windows, self->trial_id, &self->trial);
    if (has_sketch(self))
        keep_as_draft(windows, self->sketch_id, &self->sketch);
}
