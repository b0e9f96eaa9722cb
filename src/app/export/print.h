/* Printing: the picture of an export, as vectors on one sheet. */
#pragma once

#include "app/export/export-job.h"

/* Of the job's options it uses the title, and the shape for the sheet's orientation. */
GtkPrintOperation *crd_print_operation_new(CrdExportJob *job);

/* Both ask with the desktop's print dialog. */
void crd_print_ask(GtkPrintOperation *operation, GtkWindow *window);
void crd_print(CrdExportJob *job, GtkWindow *window);
