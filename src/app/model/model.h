/* One window's state: the scenario with its history, the view, and the latest report of them.
 *
 * Signals: "changed" when the scenario or the view has, "report" when a report arrives,
 * "status" when the status has changed, and "progress" now and then during a count that is long
 * enough to notice. */
#pragma once

#include "app/model/window-file.h"
#include "report/report.h"

typedef enum {
    CRD_STATUS_CURRENT,  /* the report answers the scenario and the view */
    CRD_STATUS_COUNTING, /* not yet for long enough to notice */
    CRD_STATUS_SLOW,
    CRD_STATUS_STOPPED,
    CRD_STATUS_REFINING,  /* the report answers them provisionally, and the count goes on */
    CRD_STATUS_UNREFINED, /* that count has been stopped */
} CrdStatus;

#define CRD_TYPE_MODEL (crd_model_get_type())
G_DECLARE_FINAL_TYPE(CrdModel, crd_model, CRD, MODEL, GObject)

CrdModel *crd_model_new(const CrdScenario *scenario, const CrdView *view);
/* Starts from the file's contents, and takes the reference over. */
CrdModel *crd_model_new_take_file(CrdWindowFile *file);

/* A reference to it may outlive the model, and keeps the last contents. */
CrdWindowFile *crd_model_get_file(CrdModel *self);
/* Like the view, it stays at one address and follows every edit. */
const CrdScenario *crd_model_get_scenario(CrdModel *self);
/* A copy to edit, which the caller clears. */
CrdScenario crd_model_draft(CrdModel *self);
/* That of the player in view; NULL for any two cards. */
CrdWrittenRange *crd_model_get_range(CrdModel *self);
const CrdView *crd_model_get_view(CrdModel *self);
/* NULL until the first one arrives. */
CrdReport *crd_model_get_report(CrdModel *self);
/* The range grid of the present scenario, which never waits for the worker. */
CrdReport *crd_model_get_grid_report(CrdModel *self);
CrdStatus crd_model_get_status(CrdModel *self);
/* Whether the report is of the present scenario and view, if only provisionally. */
bool crd_model_is_answered(CrdModel *self);
double crd_model_get_progress(CrdModel *self);
/* Of the count that refines a provisional report. */
double crd_model_get_seconds_left(CrdModel *self);

/* Makes the draft the scenario, unless it cannot be counted. Edits in a row by the same `author`
 * are one undo step, until crd_model_end_step. */
bool crd_model_edit(CrdModel *self, const CrdScenario *draft, const void *author, GError **error);
void crd_model_end_step(CrdModel *self);
/* One undo step for the scenario and for those of the view's options that undo with it. */
void crd_model_edit_with_view(CrdModel *self, const CrdScenario *draft, const CrdView *view);
void crd_model_set_view(CrdModel *self, const CrdView *view);
/* For a view of another page, which takes its usual street unless the user has chosen one. */
void crd_model_turn_page(CrdModel *self, const CrdView *view);
/* Takes what the file at `path` holds, just as it is, as one undo step. */
void crd_model_load(CrdModel *self, const CrdScenarioFile *contents, const char *path);
/* The street is the user's choice from now on. */
void crd_model_keep_street(CrdModel *self);
/* The present filter leaves with the first change of cards, range or page. */
void crd_model_take_filter_as_example(CrdModel *self);
/* Asks for a new report. Edits do so by themselves; a change in how figures are written does not.
 */
void crd_model_recompose(CrdModel *self);

/* The scenario that the present one is compared with, or NULL. It is outside the history, so Undo
 * leads back through the edits while it stays. */
const CrdScenario *crd_model_get_pinned(CrdModel *self);
void crd_model_set_pinned(CrdModel *self, const CrdScenario *pinned);

/* For a lesson: the user's scenario waits, with its history, view and pin, while another stands in.
 */
void crd_model_set_aside(CrdModel *self, const CrdScenario *stand_in);
bool crd_model_is_aside(CrdModel *self);
void crd_model_bring_back(CrdModel *self);
/* The same for the lesson editor, which starts from a copy. Not while a lesson stands in. After the
 * taking back, Redo leads to the editor's last scenario. */
void crd_model_lend(CrdModel *self);
bool crd_model_is_lent(CrdModel *self);
void crd_model_take_back(CrdModel *self);

bool crd_model_can_undo(CrdModel *self);
bool crd_model_can_redo(CrdModel *self);
void crd_model_undo(CrdModel *self);
void crd_model_redo(CrdModel *self);

/* Until the scenario changes, the page is turned or the count is stopped. */
void crd_model_count_exactly(CrdModel *self);
void crd_model_stop(CrdModel *self);
void crd_model_resume(CrdModel *self);
/* Waits a moment for a count that has just begun, and takes its report if it comes. */
void crd_model_await(CrdModel *self, int most_ms);
