/* A model as a file: its title, where it is saved, and whether it has changed since. It follows
 * the user's own scenario, and never one that stands in for it.
 *
 * Signal: "changed" when any of them has, or the contents. Its boolean says that Deal has
 * dealt, which it may do in every frame. */
#pragma once

#include "app/model/model.h"
#include "storage/last-state.h"

#define CRD_TYPE_WINDOW_FILE (crd_window_file_get_type())
G_DECLARE_FINAL_TYPE(CrdWindowFile, crd_window_file, CRD, WINDOW_FILE, GObject)

/* Every model has one. A reference to it may outlive the model, and keeps the last contents. */
CrdWindowFile *crd_model_get_file(CrdModel *model);

/* `saved` is what the file at `path` holds: NULL if there is no path, or nothing to read there. */
CrdModel *crd_model_new_from_file(const CrdScenarioFile *contents, const char *path,
                                  const CrdScenarioFile *saved);
/* A window without unsaved changes takes what its file holds now. */
CrdModel *crd_model_new_restored(const CrdKeptWindow *kept);
/* The file's scenario is one undo step. */
void crd_model_load_file(CrdModel *model, const CrdScenarioFile *contents, const char *path);

/* Each may be NULL. The path is absolute. */
const char *crd_window_file_get_path(CrdWindowFile *self);
const char *crd_window_file_get_title(CrdWindowFile *self);
/* The last part of the path, fit to show. */
char *crd_window_file_dup_name(CrdWindowFile *self);
bool crd_window_file_set_title(CrdWindowFile *self, const char *text, GError **error);

/* Only a window that has a path can be. */
bool crd_window_file_is_unsaved(CrdWindowFile *self);
/* It is someone's work, with a title, a pin or an edited scenario, but has no file yet. */
bool crd_window_file_is_draft(CrdWindowFile *self);
/* Whether saving would replace something that this window has not seen. */
bool crd_window_file_changed_on_disk(CrdWindowFile *self);
bool crd_window_file_save(CrdWindowFile *self, const char *path, GError **error);
/* For a window that is closing: its changes are not to return with the last state. */
void crd_window_file_discard(CrdWindowFile *self);

/* What a lesson's step gave, or NULL at its end. The user's changes to that are a trial. */
void crd_window_file_set_step(CrdWindowFile *self, const CrdScenario *step);
bool crd_window_file_has_trial(CrdWindowFile *self);
/* A draft of the lesson's scenario, as it is or as it was at the lesson's end. */
CrdModel *crd_model_new_from_trial(CrdWindowFile *file);

/* Unsaved changes, a draft or a trial. */
bool crd_window_file_has_work(CrdWindowFile *self);
/* Adds a copy to an array from crd_kept_windows_new. A trial is a window of its own there. */
void crd_window_file_keep(CrdWindowFile *self, GArray *windows);
