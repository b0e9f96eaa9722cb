/* What a .cardinality file holds: a scenario, what to show of it, and a title. */
#pragma once

#include "notation/scenario-flags.h"
#include "platform/text-file.h"
#include "question/view.h"
#include "storage/file-kind.h"

#include <json-glib/json-glib.h>

enum { CRD_LONGEST_TITLE = 200 };

typedef struct {
    char *title; /* one line of plain text, or NULL */
    CrdScenario scenario;
    CrdScenario *pinned; /* what it is compared with, or NULL */
    CrdView view;
    bool street_by_page; /* no street was named, so each page takes its usual one */
} CrdScenarioFile;

/* No cards, no title and the page's default view. Clear it when done. */
CrdScenarioFile crd_scenario_file_blank(CrdPage page);
CrdScenarioFile crd_scenario_file_copy(const CrdScenarioFile *file);
void crd_scenario_file_clear(CrdScenarioFile *file);
/* Whether saving one over the other would change nothing. */
bool crd_scenario_file_equal(const CrdScenarioFile *a, const CrdScenarioFile *b);

/* Makes one line of the text; a blank one removes the title. */
bool crd_scenario_file_set_title(CrdScenarioFile *file, const char *text, GError **error);

JsonNode *crd_scenario_file_to_json(const CrdScenarioFile *file);
/* Readers replace `*file`. On failure it is unchanged, and the error names the member. A node
 * of an older version is migrated in place. */
bool crd_scenario_file_from_json(JsonNode *node, CrdScenarioFile *file, GError **error);
bool crd_scenario_file_parse(const char *json, CrdScenarioFile *file, GError **error);
bool crd_scenario_file_from_text(const CrdTextFile *source, CrdScenarioFile *file, GError **error);
bool crd_scenario_file_read(const char *path, CrdScenarioFile *file, GError **error);

/* Writing it again would drop them. */
bool crd_scenario_file_has_comments(const char *json);

/* NULL if it would be too long to read back. */
GBytes *crd_scenario_file_format(const CrdScenarioFile *file, GError **error);
/* A checksum, by which a later run knows whether a file still holds this. */
char *crd_scenario_file_stamp(const CrdScenarioFile *file);
/* Atomic: a failure leaves the old file whole. */
bool crd_scenario_file_write(const char *path, const CrdScenarioFile *file, GError **error);

/* Reads the file that --scenario names, if any, over `*file`, and then lets the other flags replace
 * their parts. A `page` that is not NULL replaces the file's. */
bool crd_scenario_file_apply_flags(CrdScenarioFile *file, CrdScenarioFlags *flags,
                                   const CrdPage *page, GError **error);

/* The scenario of a file, to compare with `present`, whose street it takes if it names none. */
CrdScenario *crd_scenario_file_read_pinned(const char *path, const CrdScenario *present,
                                           GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CrdScenarioFile, crd_scenario_file_clear)
