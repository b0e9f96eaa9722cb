/* A worksheet that the user has asked for, which is made on a thread. */
#pragma once

#include "charts/worksheet.h"
#include "teach/exercises/quiz.h"

#include <gtk/gtk.h>

typedef struct {
    CrdLesson *lesson; /* NULL for the class set */
    CrdClassSet set;   /* of a lesson, only `with_key` counts: it fills the answers in */
    CrdPaper paper;
} CrdWorksheetChoices;

typedef struct CrdWorksheetOrder CrdWorksheetOrder;

/* `handout` is NULL if there is an error. */
typedef void (*CrdWorksheetMade)(void *data, CrdHandout *handout, const GError *error);

/* Writes the PDF too, unless `path` is NULL. `made` is not called once the order is stopped or the
 * window has closed. The caller may keep the result until then. */
CrdWorksheetOrder *crd_worksheet_order(GtkWindow *window, const CrdWorksheetChoices *choices,
                                       const char *path, CrdWorksheetMade made, void *data);
void crd_worksheet_order_stop(CrdWorksheetOrder *order);
double crd_worksheet_order_progress(const CrdWorksheetOrder *order);

/* The paper of the user's locale. */
CrdPaper crd_usual_paper(void);

/* It lays the pages out for whatever paper the print dialog ends with. */
GtkPrintOperation *crd_worksheet_print_operation_new(CrdHandout *handout, CrdPaper paper);
