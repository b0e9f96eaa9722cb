/* Between the step that is being written and what the window shows. */
#pragma once

#include "app/widgets/part.h"
#include "teach/lesson-draft.h"

/* These take any kind of part. */
CrdLessonDraft *crd_part_draft(void *part);
/* Calls `handler` with the part at each change of the draft, and at once. */
void crd_part_follow_draft(void *part, GCallback handler);

/* False too if there is no step in hand. */
bool crd_step_is_on_show(void *part);
/* Sets the step's scenario, as an edit that can be undone, and its view. */
void crd_show_step(void *part);
/* Makes the mark, or with no chart the headline, what the step's Reveal uncovers; but not where
 * that would change a figure. The step must be on show. */
void crd_step_point_at(void *part, const CrdMarkId *mark);
/* The present view, without a selection that the page has lost. */
CrdView crd_view_for_step(CrdModel *model);
