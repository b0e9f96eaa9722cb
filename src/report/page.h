/* What each page provides. The window and the command line have no code for any one page. */
#pragma once

#include "count/job.h"
#include "count/memo.h"
#include "notation/scenario-flags.h"
#include "question/view.h"
#include "report/chart.h"

#include <json-glib/json-glib.h>

/* How a page keeps its options. Each function looks at that page's part of the view alone. */
typedef struct {
    void (*reset)(CrdView *view);
    bool (*equal)(const CrdView *a, const CrdView *b);
    const char *const *members; /* those that it has in the JSON of a view */
    void (*write)(const CrdView *view, JsonObject *object);
    bool (*read)(JsonObject *object, CrdView *view, GError **error);
    /* Takes back what runs on by itself, as a sample grows. May be NULL. */
    void (*rewind)(CrdView *view);
    /* Takes from `then` the options that undo with the scenario. May be NULL. */
    void (*restore)(CrdView *view, const CrdView *then);
    /* Takes from `then` the options that only arrange what has been counted. May be NULL. */
    void (*rearrange)(CrdView *view, const CrdView *then);
} CrdOptionsInfo;

/* A flag that only one page's command has. */
typedef struct {
    const char *name;
    const char *description; /* to translate */
    const char *argument;
    bool (*read)(const char *text, const CrdScenario *scenario, CrdView *view, GError **error);
} CrdOwnFlag;

enum { CRD_MOST_OWN_FLAGS = 4 };

/* A command line that has been read. */
typedef struct {
    const CrdScenario *scenario;
    const CrdView *view;
    const char *const *own_values; /* one for each of the page's flags; NULL if it is not given */
    bool names_chart;              /* by --chart or --by */
    bool names_pinned;
} CrdCommand;

typedef struct {
    const char *name;  /* its command, and its value of --page */
    const char *title; /* to translate */
    /* For the list of commands, to translate; a %s stands for the dimensions. NULL for a page that
     * has no command. */
    const char *summary;
    bool has_player;
    bool is_showdown; /* every live seat takes part, and a new table is seen from yours */
    bool has_working;
    bool ignores_filter;
    bool answers_pointing;
    bool takes_events; /* its command has an event, --given, and a --by that --chart keeps */
    bool street_follows_board; /* with no --street, the known board's street and not the river */
    const CrdOptionsInfo *options; /* may be NULL */
    /* The first screen's filter and selection. Only the default page needs them. */
    const char *example_filter;
    CrdMarkId example_mark;

    /* Sets the report's counts, unless the job is stopped. Both may be NULL. */
    void (*count)(CrdReport *report, CrdMemo *memo, CrdJob *job);
    void (*free_counts)(void *counts);
    void (*compose)(CrdReport *report);
    /* Adds the working and the list of cards behind the selected mark, or else behind the headline.
     * May be NULL. */
    void (*explain)(CrdReport *report, const CrdSubject *selected);
    /* A chart that the view may leave out, in which to look up a mark; NULL for any other name. May
     * be NULL. */
    CrdChart *(*spare_chart)(const CrdReport *report, const char *id);
    /* Takes away the rows that neither side of a comparison needs. May be NULL. */
    void (*fold)(CrdReport *report);
    /* `by` has passed show_by. */
    CrdTable *(*tabulate)(const CrdReport *report, const char *by);

    /* What a press on a mark does to the view, if not to select it. May be NULL; false leaves the
     * mark to be selected. */
    bool (*press)(CrdView *view, const CrdScenario *scenario, const CrdMarkId *mark,
                  const CrdSubject *subject);
    /* Takes back what presses have selected. May be NULL. */
    void (*deselect)(CrdView *view);

    CrdOwnFlag flags[CRD_MOST_OWN_FLAGS]; /* read in this order, before the common ones */
    /* Checks the keys of --by, and turns the view to the charts that show them. */
    bool (*show_by)(CrdView *view, const CrdScenario *scenario, const char *by, GError **error);
    /* Refuses flags that would do nothing, or ask for what cannot be. May be NULL. */
    bool (*check_command)(const CrdCommand *command, GError **error);
} CrdPageInfo;

/* Each is defined in its own folder of src/pages. */
#define CRD_DECLARE_PAGE(name, NAME) extern const CrdPageInfo crd_##name##_page;
CRD_FOR_EACH_PAGE(CRD_DECLARE_PAGE)

const CrdPageInfo *crd_page_info(CrdPage page);
bool crd_read_page(const char *text, CrdPage *page, GError **error);

CrdView crd_view_default(CrdPage page);
bool crd_view_equal(const CrdView *a, const CrdView *b);
/* With every page's options rewound. */
CrdView crd_view_rewound(CrdView view);
/* With every page's options restored. */
CrdView crd_view_restored(CrdView view, const CrdQuestion *then);

/* Whether the page counts a plain draw, and so looks at no seat, street or filter. */
static inline bool crd_page_draws(CrdPage page, const CrdScenario *scenario)
{
    return scenario->draw > 0 && crd_page_info(page)->takes_events;
}

/* What the page is to see of a scenario, which it borrows. Pages share their workings and words, so
 * one that does not count a plain draw must not be told of it. */
static inline CrdScenario crd_page_scenario(CrdPage page, CrdScenario scenario)
{
    if (scenario.draw && !crd_page_draws(page, &scenario)) {
        scenario.draw = 0;
        scenario.event = scenario.given = NULL;
    }
    return scenario;
}

/* The street to count when none is named. */
CrdStreet crd_page_usual_street(CrdPage page, CrdCardSet board);

/* The scenario that the flags ask for, with the page's own default street. */
bool crd_page_read_scenario(CrdPage page, CrdScenarioFlags *flags, CrdScenario *scenario,
                            GError **error);
