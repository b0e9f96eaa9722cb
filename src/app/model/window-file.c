#include "app/model/window-file.h"

#include "app/model/defaults.h"
#include "pages/boards/boards-options.h"
struct _CrdWindowFile {
    GObject parent_instance;
    char *id;
    char *path;
    CrdScenarioFile contents;
    CrdScenarioFile saved;
    CrdScenario given; /* by the program or the flags, which can give it again */
    char *stamp;       /* of `saved`; NULL if the window has not seen what its file holds */
    bool returned_as_draft;
    bool discarded;

    char *trial_id;
    CrdScenarioFile trial; /* the latest scenario of a lesson */
    CrdScenario *step;     /* as the lesson gave it; NULL when none is playing */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(CrdWindowFile, crd_window_file, G_TYPE_OBJECT)

static void crd_window_file_finalize(GObject *object)
{
    CrdWindowFile *self = CRD_WINDOW_FILE(object);
    g_free(self->id);
    g_free(self->path);
    g_free(self->stamp);
    g_free(self->trial_id);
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

static void crd_window_file_init(CrdWindowFile *self)
{
    self->id = g_uuid_string_random();
    self->trial_id = g_uuid_string_random();
}

static void replace(CrdScenarioFile *file, const CrdScenarioFile *with)
{
    const CrdScenarioFile copy = crd_scenario_file_copy(with);
    crd_scenario_file_clear(file);
    *file = copy;
}

static void follow_model(CrdWindowFile *self, CrdModel *model)
{
    CrdScenarioFile *kept = crd_model_is_aside(model) ? &self->trial : &self->contents;
    const CrdScenarioFile present = {.title = kept->title,
                                     .scenario = *crd_model_get_scenario(model),
                                     .pinned = (CrdScenario *)crd_model_get_pinned(model),
                                     .view = *crd_model_get_view(model)};
    if (self->discarded || crd_scenario_file_equal(&present, kept))
        return;
    const bool dealing = crd_boards_options(&present.view)->sample.size >
                         crd_boards_options(&kept->view)->sample.size;
    replace(kept, &present);
    g_signal_emit(self, changed_signal, 0, dealing);
}

CrdWindowFile *crd_model_get_file(CrdModel *model)
{
    CrdWindowFile *self = g_object_get_data(G_OBJECT(model), "crd-file");
    if (self)
        return self;
    self = g_object_new(CRD_TYPE_WINDOW_FILE, NULL);
    g_object_set_data_full(G_OBJECT(model), "crd-file", self, g_object_unref);
    g_signal_connect_swapped(model, "changed", G_CALLBACK(follow_model), self);
    follow_model(self, model);
    self->given = crd_scenario_copy(crd_model_get_scenario(model));
    return self;
}

static void settle(CrdWindowFile *self, const char *title, const char *path,
                   const CrdScenarioFile *saved)
{
    char *new_title = g_strdup(title);
    char *new_path = path ? g_canonicalize_filename(path, NULL) : NULL;
    g_free(self->contents.title);
    g_free(self->path);
    self->contents.title = new_title;
    self->path = new_path;
    g_free(self->stamp);
    self->stamp = path && saved ? crd_scenario_file_stamp(saved) : NULL;
    if (saved)
        replace(&self->saved, saved);
    g_signal_emit(self, changed_signal, 0, FALSE);
}

CrdModel *crd_model_new_from_file(const CrdScenarioFile *contents, const char *path,
                                  const CrdScenarioFile *saved)
{
    CrdModel *model = crd_model_new(&contents->scenario, &contents->view);
    crd_model_set_pinned(model, contents->pinned);
    settle(crd_model_get_file(model), contents->title, path, saved);
    return model;
}

static bool read_regular(const char *path, CrdScenarioFile *file)
{
    return path && g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
           crd_scenario_file_read(path, file, NULL);
}

/* Whether the file holds what the window last saw there, or what it would save. */
static bool has_seen(const CrdKeptWindow *kept, const CrdScenarioFile *saved)
{
    g_autofree char *stamp = crd_scenario_file_stamp(saved);
    return g_strcmp0(stamp, kept->stamp) == 0 || crd_scenario_file_equal(saved, &kept->contents);
}

CrdModel *crd_model_new_restored(const CrdKeptWindow *kept)
{
    g_auto(CrdScenarioFile) saved = {0};
    const bool known =
        read_regular(kept->path, &saved) && (!kept->unsaved || has_seen(kept, &saved));
    CrdModel *model = crd_model_new_from_file(known && !kept->unsaved ? &saved : &kept->contents,
                                              kept->path, known ? &saved : NULL);
    CrdWindowFile *self = crd_model_get_file(model);
    g_free(self->id);
    self->id = g_strdup(kept->id);
    self->returned_as_draft = kept->unsaved;
    return model;
}

void crd_model_load_file(CrdModel *model, const CrdScenarioFile *contents, const char *path)
{
    crd_model_load(model, &contents->scenario, &contents->view);
    crd_model_set_pinned(model, contents->pinned);
    settle(crd_model_get_file(model), contents->title, path, contents);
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
    if (!crd_scenario_file_set_title(&self->contents, text, error))
        return false;
    g_signal_emit(self, changed_signal, 0, FALSE);
    return true;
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

bool crd_window_file_changed_on_disk(CrdWindowFile *self)
{
    g_auto(CrdScenarioFile) found = {0};
    return self->path && g_file_test(self->path, G_FILE_TEST_EXISTS) &&
           !(self->stamp && read_regular(self->path, &found) &&
             crd_scenario_file_equal(&found, &self->saved));
}

bool crd_window_file_save(CrdWindowFile *self, const char *path, GError **error)
{
    if (!crd_scenario_file_write(path, &self->contents, error))
        return false;
    settle(self, self->contents.title, path, &self->contents);
    return true;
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

CrdModel *crd_model_new_from_trial(CrdWindowFile *file)
{
    CrdScenarioFile trial = file->trial;
    trial.view.concealment = (CrdConcealment){0};
    CrdModel *model = crd_model_new_from_file(&trial, NULL, NULL);
    crd_model_get_file(model)->returned_as_draft = true;
    return model;
}

bool crd_window_file_has_work(CrdWindowFile *self)
{
    return crd_window_file_is_unsaved(self) || crd_window_file_is_draft(self) ||
           crd_window_file_has_trial(self);
}

void crd_window_file_keep(CrdWindowFile *self, GArray *windows)
{
    const bool unsaved = crd_window_file_is_unsaved(self) || crd_window_file_is_draft(self);
    if (unsaved || self->path || !crd_window_file_has_trial(self)) {
        const CrdKeptWindow own = {g_strdup(self->id), g_strdup(self->path), unsaved,
                                   crd_scenario_file_copy(&self->contents), g_strdup(self->stamp)};
        g_array_append_val(windows, own);
    }
    if (crd_window_file_has_trial(self)) {
        const CrdKeptWindow trial = {.id = g_strdup(self->trial_id),
                                     .unsaved = true,
                                     .contents = crd_scenario_file_copy(&self->trial)};
        g_array_append_val(windows, trial);
    }
}
