/* What a page adds to the window besides its charts. Each that adds anything defines
 * crd_NAME_controls in src/pages/NAME/controls. */
#pragma once

#include "app/widgets/part.h"

typedef struct {
    CrdModel *model;
    GtkWidget *over_filter; /* a box */
    GtkWidget *filter_row;  /* takes further children after the filter's own */
    GtkWidget *ranges_row;  /* and this after the switch that accounts for the ranges */
    GtkWidget *over_charts;
    GtkWidget *beside_charts; /* takes one panel */
} CrdControlPlaces;

/* Any member may be NULL. */
typedef struct {
    /* Once for each window. A control shows itself only while its page is on show. */
    void (*add)(const CrdControlPlaces *places);
    const char *filter_prompt; /* to translate */
    bool ignores_cards;        /* so the left column is hidden */
    bool counts_whole_deals;   /* always, so there is no switch for it */
    /* In controls of its own. The street and the filter then show only when they bear on it. */
    bool shows_question;
    /* For a page about no one seat: its own option to account for the ranges. */
    bool *(*ranges_option)(CrdView *view);
    /* Whether what is on show leaves the ranges out even so, and says that itself. */
    bool (*overrules_ranges)(const CrdScenario *scenario, const CrdView *view);
    /* Adds to the menu of one of the page's marks. Returns whether the mark has a working. */
    bool (*add_mark_items)(GMenu *menu, const CrdMarkId *mark, const CrdSubject *subject);
    /* Adds to the menu of a mark of any page. */
    void (*add_items_everywhere)(GMenu *menu, const CrdMarkId *mark, const CrdSubject *subject);
    /* What stands beside the title of one of its charts; NULL for nothing. */
    GtkWidget *(*chart_control_new)(const char *chart);
    /* Renumbers the seats that it keeps in the draft, which has lost one, and in the view. */
    bool (*follow_removal)(CrdSeat removed, CrdScenario *draft, CrdView *view, GError **error);
    /* For a press that edits the scenario. Returns whether the mark is of that kind. */
    bool (*press)(CrdModel *model, const CrdMarkId *mark, GError **error);
} CrdPageControls;

#define CRD_DECLARE_CONTROLS(name, NAME) extern const CrdPageControls crd_##name##_controls;
CRD_FOR_EACH_PAGE_WITH_CONTROLS(CRD_DECLARE_CONTROLS)

const CrdPageControls *crd_page_controls(CrdPage page);

/* Makes a part of the type, appends it to the parent and gives it the model. */
void *crd_controls_append(GtkWidget *parent, GType type, CrdModel *model);
