/* Figures in a lesson's text: {C(52,5)}, {percent: boards(flushy) / boards()}. */
#pragma once

#include "teach/named-counts.h"

/* In characters, both as written and with its figures. */
enum { CRD_LONGEST_LESSON_TEXT = 2000 };

/* How a figure is written. */
typedef enum {
    CRD_FORM_COUNT,
    CRD_FORM_FRACTION,
    CRD_FORM_PERCENT,
    CRD_FORM_ODDS,
    CRD_FORM_POINTS,
    CRD_N_FORMS
} CrdFigureForm;

typedef struct {
    bool exists;
    CrdFigureForm form;
    mpq_t value; /* a share is a part of 1 in any form */
} CrdLessonFigure;

/* A fault has the place of its placeholder in `text`. */
char *crd_fill_placeholders(const char *text, const CrdCountSetting *setting, GError **error);
/* Finds the faults that need no count. */
bool crd_check_placeholders(const char *text, const CrdScenario *scenario, CrdSeat player,
                            GError **error);

/* The placeholder that a text arrives at, with its braces: its first, unless that sentence goes on
 * to one after an equals sign. Empty if it has none. */
char *crd_main_placeholder(const char *text);
/* The value of that placeholder. `figure->value` is the caller's, and initialised. */
bool crd_count_main_figure(const char *text, const CrdCountSetting *setting,
                           CrdLessonFigure *figure, GError **error);
