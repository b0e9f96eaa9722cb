/* The flags of the commands that write a worksheet. */
#pragma once

#include "charts/worksheet.h"

typedef struct {
    GStrv outputs;
    GStrv papers;
    /* As read. */
    const char *path; /* NULL for text on standard output */
    CrdPaper paper;
} CrdWorksheetFlags;

void crd_worksheet_flags_add_to(CrdWorksheetFlags *flags, GOptionContext *context);
bool crd_worksheet_flags_read(CrdWorksheetFlags *flags, GError **error);
void crd_worksheet_flags_clear(CrdWorksheetFlags *flags);

bool crd_output_worksheet(const CrdWorksheetFlags *flags, CrdHandout *handout, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CrdWorksheetFlags, crd_worksheet_flags_clear)
