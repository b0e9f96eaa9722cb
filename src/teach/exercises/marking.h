/* Marks a typed answer, and keeps the score. */
#pragma once

#include "notation/calculator.h"
#include "teach/exercises/exercise.h"
#include "words/numbers.h"

enum {
    CRD_LONGEST_ANSWER = 200, /* characters */
    CRD_CLOSE_GUESS = 5       /* percentage points */
};

typedef struct {
    bool right;
    double miss;    /* of a guess: how far it is above the equity, as a part of 1 */
    CrdFigure hint; /* a sentence about the answer that was given; may be empty */
} CrdMarking;

/* The exercise is solved. It fails, with advice, for an answer that cannot be read or has the wrong
 * form. The advice tells nothing about the figure, unless the digits typed are right. */
bool crd_mark_answer(const CrdExercise *exercise, const char *typed, CrdNumberMarks marks,
                     CrdMarking *marking, GError **error);

typedef struct {
    int asked;
    int right;
    int guesses;
    double missed_by; /* in all */
} CrdScore;

/* `marking` is NULL where the answer was shown instead. */
void crd_score_add(CrdScore *score, const CrdExercise *exercise, const CrdMarking *marking);
/* "3 of 4 right"; empty before the first answer. */
CrdFigure crd_score_in_words(const CrdScore *score);
