/* One question that the program has made. Like a lesson's step, it is a scenario and a view. */
#pragma once

#include "count/job.h"
#include "question/view.h"
#include "teach/topics.h"

#include <gmp.h>

typedef enum {
    CRD_ASKED_COUNT,
    CRD_ASKED_CHANCE,
    CRD_ASKED_EQUITY, /* a guess, which is marked by how close it is */
} CrdAsked;

/* Its texts are plain, in the user's language. */
typedef struct {
    CrdTopic topic;
    CrdAsked asked;
    CrdScenario scenario;
    CrdView view;      /* its page's headline has the answer */
    CrdChartId payoff; /* a chart that fills the page once it is answered; may be empty */
    char *text;
    char *question;
    char *formula; /* for the working, in place of the page's; may be NULL */

    /* Once it is solved. */
    mpq_t value;   /* a chance or an equity is a part of 1 */
    char *answer;  /* "1/221 ≈ 0.45%" */
    char *working; /* one line; may be NULL */
} CrdExercise;

/* With no cards and no words yet. */
CrdExercise *crd_exercise_new(CrdTopic topic);
void crd_exercise_free(CrdExercise *exercise);

/* Has the engine count the answer. False if the job, which may be NULL, is stopped. */
bool crd_exercise_solve(CrdExercise *exercise, CrdJob *job);

CrdView crd_exercise_asking_view(const CrdExercise *exercise);
/* Of a solved one. */
CrdView crd_exercise_answering_view(const CrdExercise *exercise);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdExercise, crd_exercise_free)
