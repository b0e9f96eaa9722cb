/* The windows that were open, kept in one file for the next start. */
#pragma once

#include "storage/scenario-file.h"

typedef struct {
    char *id;     /* stays with the window from one run to the next */
    char *path;   /* of its scenario file, or NULL */
    bool unsaved; /* it differs from that file, or is work that has none */
    CrdScenarioFile contents;
    char *stamp;  /* of what that file held when the window last read or wrote it, or NULL */
    char *lesson; /* the text of one that is being written there and is not saved, or NULL */
    /* That lesson's file, and its text when the window last read or wrote it. Or both are NULL. */
    char *lesson_path;
    char *lesson_saved;
} CrdKeptWindow;

/* An array of CrdKeptWindow that clears its entries. */
GArray *crd_kept_windows_new(void);

/* One run's hold on the state. A window belongs to one run at a time, until that run ends. */
typedef struct CrdLastState CrdLastState;

/* NULL stands for the usual path. */
CrdLastState *crd_last_state_new(const char *path);
void crd_last_state_free(CrdLastState *state);

/* Takes over the windows that belong to no run. Those that cannot be read are left out, and the
 * first write tells why. */
GArray *crd_last_state_restore(CrdLastState *state);

/* Replaces the state with `windows` and the unsaved ones of other runs. A damaged file is set
 * aside, which `notice` tells. One that is of a later version or unreadable is left alone. */
bool crd_last_state_write(CrdLastState *state, const GArray *windows, GError **notice,
                          GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdLastState, crd_last_state_free)
