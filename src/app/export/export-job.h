/* One export from the window: what it shows, and the places it can go. */
#pragma once

#include "app/model/model.h"
#include "charts/export.h"

#include <adwaita.h>

/* Immutable, so a thread can draw it. It keeps the figures that were current when it was made. */
typedef struct {
    CrdReport *report;
    const CrdChart *chart; /* NULL for the page */
    CrdExportOptions options;
    char *title; /* the one that the options point to */
} CrdExportJob;

/* `chart` is empty for the page. Fails if the figures are out of date or the chart is not shown. */
CrdExportJob *crd_export_job_new(CrdModel *model, const char *chart,
                                 const CrdExportOptions *options, GError **error);
CrdExportJob *crd_export_job_ref(CrdExportJob *job);
void crd_export_job_unref(CrdExportJob *job);

/* From its title, or else such as "pairing.png". */
char *crd_export_job_file_name(const CrdExportJob *job);

/* These tell the window how it went. */
void crd_export_job_save_asking(CrdExportJob *job, GtkWindow *window);
void crd_export_job_copy(CrdExportJob *job, GtkWindow *window);
/* In the format that the path names, if it names one. `data` is the job. */
void crd_export_job_save(GtkWindow *window, const char *path, void *data);

/* Light or dark, as the window is. */
CrdGround crd_ground_of_window(void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdExportJob, crd_export_job_unref)
