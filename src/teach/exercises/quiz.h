/* The questions that a seed gives, one after another. The topics take turns, and so do the kinds of
 * question in each. */
#pragma once

#include "teach/exercises/exercise.h"
#include "teach/handout.h"

typedef struct CrdQuiz CrdQuiz;

/* There is at least one topic. */
CrdQuiz *crd_quiz_new(CrdTopicSet topics, uint32_t seed);
void crd_quiz_free(CrdQuiz *quiz);

/* It is not solved yet. */
CrdExercise *crd_quiz_next(CrdQuiz *quiz);

enum { CRD_MOST_SHEETS = 60, CRD_MOST_QUESTIONS = 30, CRD_USUAL_QUESTIONS = 8 };

/* Sheets that differ, but have the same kind of question in the same place. The first is the start
 * of the seed's quiz, and none depends on how many follow it. */
typedef struct {
    CrdTopicSet topics;
    uint32_t seed;
    int n_sheets;
    int n_questions;
    bool with_key;
} CrdClassSet;

/* It solves the questions for the key, so it belongs on a thread; `job` may be NULL. */
CrdHandout *crd_class_set_handout(const CrdClassSet *set, CrdJob *job, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdQuiz, crd_quiz_free)
