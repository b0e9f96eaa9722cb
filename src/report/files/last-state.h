/* The windows that were open, kept in one file for the next start. */
#pragma once

#include "scenario-file.h"

typedef struct {
    char *id;     /* stays with the window from one run to the next */
    char *path;   /* of its scenario file, or NULL */
    bool unsaved; /* it differs from that file, or is work that has none */
    CrdScenarioFile contents;
} CrdKeptWindow;

/* An array of CrdKeptWindow that clears its entries. */
GArray *crd_kept_windows_new(void);

char *crd_last_state_default_path(void);

/* Never NULL. A damaged file is set aside, and then the array is empty and `trouble` says why. */
GArray *crd_last_state_read(const char *path, GError **trouble);

/* Replaces the state with `windows`. Unsaved changes that another run left in it stay, unless their
 * window is one of `own_ids`. */
bool crd_last_state_write(const char *path, const GArray *windows, const char *const *own_ids,
                          GError **error);
