/* The flags of a page's command, read into a scenario, a view and an export. */
#pragma once

#include "charts/export-options.h"
#include "notation/scenario-flags.h"
#include "question/view.h"
#include "report/page.h"

/* Those that the pages have in common. They are read in this order, after the page's own. */
typedef enum {
    CRD_FLAG_BY,
    CRD_FLAG_CHART,
    CRD_FLAG_COMPARE,
    CRD_FLAG_SELECT,
    CRD_FLAG_FORMAT,
    CRD_FLAG_OUTPUT,
    CRD_FLAG_SIZE,
    CRD_FLAG_SCALE,
    CRD_FLAG_SHEET,
    CRD_FLAG_THEME,
    CRD_FLAG_TITLE,
    CRD_N_FLAGS
} CrdPageFlag;

typedef struct {
    CrdScenarioFlags scenario_flags;
    GStrv uses[CRD_N_FLAGS];
    const char *values[CRD_N_FLAGS];
    GStrv own_uses[CRD_MOST_OWN_FLAGS];
    const char *own_values[CRD_MOST_OWN_FLAGS];
    gboolean working;
    gboolean with_grid;
    CrdScenario scenario;
    CrdScenario *pinned;
    char *saved_title;
    CrdView view;
    CrdExportOptions export;
} CrdPageRequest;

/* `arguments` starts with the command's name. Clear the request even if this fails. */
bool crd_page_request_read(CrdPageRequest *request, CrdPage page, GStrv *arguments, GError **error);
void crd_page_request_clear(CrdPageRequest *request);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CrdPageRequest, crd_page_request_clear)
