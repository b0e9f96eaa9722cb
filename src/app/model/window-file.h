/* A model as a file: its title, where it is saved, and whether it has changed since. It follows
 * the user's own scenario, and never one that stands in for it.
 *
 * Signal: "changed" when any of them has, or the contents. Its boolean says that Deal has
 * dealt, which it may do in every frame. */
#pragma once

#include "storage/last-state.h"

typedef struct _CrdLessonDraft CrdLessonDraft;

#define CRD_TYPE_WINDOW_FILE (crd_window_file_get_type())
G_DECLARE_FINAL_TYPE(CrdWindowFile, crd_window_file, CRD, WINDOW_FILE, GObject)

/* `saved` is what the file at `path` holds: NULL if there is no path, or nothing to read there. */
CrdWindowFile *crd_window_file_new(const CrdScenarioFile *contents, const char *path,
                                   const CrdScenarioFile *saved);
void crd_window_file_set_saved(CrdWindowFile *self, const char *path, const CrdScenarioFile *saved);
/* A window without unsaved changes takes what its file holds now. */
CrdWindowFile *crd_window_file_new_restored(const CrdKeptWindow *kept);

typedef enum { CRD_OF_USER, CRD_OF_LESSON, CRD_OF_EDITOR } CrdWhose;

/* For the model, at each change. The title stays. */
void crd_window_file_follow(CrdWindowFile *self, CrdScenarioFile present, CrdWhose whose);
const CrdScenarioFile *crd_window_file_get_contents(CrdWindowFile *self);
/* What the file held when the window last read or wrote it; NULL if it has not seen that. */
const CrdScenarioFile *crd_window_file_get_saved(CrdWindowFile *self);

/* Each may be NULL. The path is absolute. */
const char *crd_window_file_get_path(CrdWindowFile *self);
const char *crd_window_file_get_title(CrdWindowFile *self);
/* The last part of the path, fit to show. */
char *crd_window_file_dup_name(CrdWindowFile *self);
bool crd_window_file_set_title(CrdWindowFile *self, const char *text, GError **error);
/* The title last typed for an export, or else the scenario's own. Never NULL. */
const char *crd_window_file_get_picture_title(CrdWindowFile *self);
void crd_window_file_set_picture_title(CrdWindowFile *self, const char *title);

/* Only a window that has a path can be. */
bool crd_window_file_is_unsaved(CrdWindowFile *self);
/* It is someone's work, with a title, a pin or an edited scenario, but has no file yet. */
bool crd_window_file_is_draft(CrdWindowFile *self);
/* For a window that is closing: its changes are not to return with the last state. */
void crd_window_file_discard(CrdWindowFile *self);

/* What a lesson's step gave, or NULL at its end. The user's changes to that are a trial. */
void crd_window_file_set_step(CrdWindowFile *self, const CrdScenario *step);
bool crd_window_file_has_trial(CrdWindowFile *self);
/* A draft of the lesson's scenario, as it is or as it was at the lesson's end. */
CrdWindowFile *crd_window_file_new_from_trial(CrdWindowFile *file);

/* The lesson that is being written in the window, which is never NULL but may be closed. */
CrdLessonDraft *crd_window_file_get_lesson(CrdWindowFile *self);

/* Unsaved changes, a draft, a trial, an unsaved lesson, or a scenario set up for its next step. */
bool crd_window_file_has_work(CrdWindowFile *self);
/* Adds a copy to an array from crd_kept_windows_new. A trial is a window of its own there, and
 * so is a scenario for the next step. */
void crd_window_file_keep(CrdWindowFile *self, GArray *windows);
