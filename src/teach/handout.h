/* What is handed out on paper, as text and cards. charts/worksheet.h lays it out. */
#pragma once

#include "teach/lesson.h"

/* Its texts are plain. Any may be empty. */
typedef struct {
    CrdScenario scenario; /* for its known cards and its ranges */
    char *text;
    char *question;
    char *answer;
    char *working;
} CrdProblem;

typedef enum {
    CRD_ANSWERS_LEFT_OUT,
    CRD_ANSWERS_IN_PLACE, /* each under its question */
    CRD_ANSWERS_IN_KEY,   /* on pages of their own, after the last sheet */
} CrdAnswerPlace;

/* Once made it is immutable, and may be shared between threads. */
typedef struct {
    char *title;
    char *summary;
    char *origin; /* for the foot of a page: what it takes to make it again; may be NULL */
    CrdAnswerPlace answers;
    GPtrArray *sheets; /* of GArray of CrdProblem. Where there are several, they are numbered */
} CrdHandout;

CrdHandout *crd_handout_new(const char *title, const char *summary, CrdAnswerPlace answers);
CrdHandout *crd_handout_ref(CrdHandout *handout);
void crd_handout_unref(CrdHandout *handout);

void crd_handout_start_sheet(CrdHandout *handout);
/* Adds a copy to the last sheet. A text may be NULL. */
void crd_handout_add(CrdHandout *handout, const CrdProblem *problem);

static inline const CrdProblem *crd_handout_problem(const CrdHandout *handout, guint sheet,
                                                    guint index)
{
    return &g_array_index((GArray *)handout->sheets->pdata[sheet], CrdProblem, index);
}

static inline guint crd_handout_n_problems(const CrdHandout *handout, guint sheet)
{
    return ((GArray *)handout->sheets->pdata[sheet])->len;
}

/* One sheet. It counts every step, so it belongs on a thread; `job` may be NULL. */
CrdHandout *crd_lesson_handout(const CrdLesson *lesson, bool with_answers, CrdJob *job,
                               GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdHandout, crd_handout_unref)
