/* What the command line asks for. Reading it starts the first counts, before GTK starts. */
#pragma once

#include "app/model/model.h"
#include "storage/last-state.h"
#include "teach/lesson.h"

#include <gtk/gtk.h>

/* A lesson, a hand history, a range or a faulty file, which needs a window first. */
typedef struct {
    GFile *file;       /* one of the launch's */
    CrdTextFile *text; /* NULL if it could not be read */
} CrdWaitingFile;

typedef struct {
    bool version;
    bool has_flags;     /* the run then keeps its windows, in place of handing over to another */
    bool welcomes;      /* there is nothing to restore or to open, so the first screen shows */
    GPtrArray *files;   /* of GFile: all that are named */
    GPtrArray *models;  /* one for each window that is ready */
    GArray *waiting;    /* of CrdWaitingFile */
    GPtrArray *notices; /* of strings */
    CrdLesson *lesson;
    CrdHandHistory *history; /* that of --history, from one of whose hands the models were made */
    guint hand;
} CrdLaunch;

/* With no arguments it restores the state. Clear the launch even if it fails. */
bool crd_launch_read(CrdLaunch *launch, GStrv *arguments, CrdLastState *state, GError **error);

/* Opens the windows, and hands the models over to them. */
void crd_launch_show(CrdLaunch *launch, GtkApplication *application);

void crd_launch_clear(CrdLaunch *launch);
