#pragma once

#include "core/event.h"
#include "report/page.h"

/* Three pictures of the same four counts, of which the page shows one. */
typedef enum { CRD_DIAGRAM_AREA, CRD_DIAGRAM_VENN, CRD_DIAGRAM_TREE, CRD_N_DIAGRAMS } CrdDiagram;

/* The event and the condition belong to the scenario. */
typedef struct {
    CrdKeyList keys; /* with any, their histogram or table takes the diagram's place */
    CrdDiagram diagram;
} CrdAskOptions;

CRD_DEFINE_OPTIONS(CrdAskOptions, ask, CRD_PAGE_ASK)

extern const CrdOptionsInfo crd_ask_options_info;

/* "area", "venn" and "tree", then NULL. They are the ids of the charts too. */
extern const char *const crd_diagram_names[];
