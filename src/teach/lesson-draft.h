/* A lesson that is being written, with its history and the step in hand.
 *
 * Signal: "changed" when the lesson, the step in hand or what is saved has. */
#pragma once

#include "teach/lesson.h"

#include <glib-object.h>

#define CRD_TYPE_LESSON_DRAFT (crd_lesson_draft_get_type())
G_DECLARE_FINAL_TYPE(CrdLessonDraft, crd_lesson_draft, CRD, LESSON_DRAFT, GObject)

typedef enum {
    CRD_STEP_TEXT,
    CRD_STEP_QUESTION,
    CRD_STEP_ANSWER,
    CRD_STEP_RESULT,
    CRD_N_STEP_FIELDS
} CrdStepField;

const char *crd_step_field(const CrdLessonStep *step, CrdStepField field);

/* It has no lesson until one is started, or a step is added. */
CrdLessonDraft *crd_lesson_draft_new(void);
/* Forgets the history. The lesson counts as saved, at `path` if that is not NULL. A lesson that is
 * NULL closes the draft. */
void crd_lesson_draft_start(CrdLessonDraft *self, CrdLesson *lesson, const char *path);
/* Starts from what crd_lesson_draft_get_text gave. */
bool crd_lesson_draft_restore(CrdLessonDraft *self, const char *text, GError **error);

/* Each may be NULL. */
const CrdLesson *crd_lesson_draft_get_lesson(CrdLessonDraft *self);
const CrdLessonStep *crd_lesson_draft_get_step(CrdLessonDraft *self);
const char *crd_lesson_draft_get_path(CrdLessonDraft *self);
guint crd_lesson_draft_get_index(CrdLessonDraft *self);
/* Whether one of its steps has that scenario. */
bool crd_lesson_draft_holds(CrdLessonDraft *self, const CrdScenario *scenario);
void crd_lesson_draft_select(CrdLessonDraft *self, guint index);

/* Changes in a row to one text are one undo step. */
void crd_lesson_draft_set_heading(CrdLessonDraft *self, const char *title, const char *summary);
void crd_lesson_draft_set_text(CrdLessonDraft *self, CrdStepField field, const char *text);
/* Makes the next change an undo step of its own. */
void crd_lesson_draft_end_typing(CrdLessonDraft *self);
/* The new step follows the one in hand, and takes its place there. */
bool crd_lesson_draft_add_step(CrdLessonDraft *self, const CrdScenario *scenario,
                               const CrdView *view, GError **error);
/* These need a step in hand. */
void crd_lesson_draft_set_reveals_page(CrdLessonDraft *self, bool reveals_page);
void crd_lesson_draft_update_step(CrdLessonDraft *self, const CrdScenario *scenario,
                                  const CrdView *view);
void crd_lesson_draft_move_step(CrdLessonDraft *self, guint to);
void crd_lesson_draft_delete_step(CrdLessonDraft *self);

/* −1 undoes, and +1 redoes. */
bool crd_lesson_draft_can_travel(CrdLessonDraft *self, int direction);
void crd_lesson_draft_travel(CrdLessonDraft *self, int direction);

/* The lesson as its file would read back, to play, print or save. */
CrdLesson *crd_lesson_draft_finish(CrdLessonDraft *self, GError **error);

/* The text of the lesson, and of what was last opened or saved. Each may be NULL. */
const char *crd_lesson_draft_get_text(CrdLessonDraft *self);
const char *crd_lesson_draft_get_saved(CrdLessonDraft *self);
bool crd_lesson_draft_is_unsaved(CrdLessonDraft *self);
/* `text` is what crd_lesson_draft_get_text gave when the saving began. */
void crd_lesson_draft_set_saved(CrdLessonDraft *self, const char *path, const char *text);
