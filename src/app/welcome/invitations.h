/* The questions of the first screen. Each is a scenario file of data/questions. */
#pragma once

#include "storage/scenario-file.h"

typedef struct {
    const char *name;     /* of its file */
    const char *question; /* to translate, like the subject */
    const char *subject;
    /* Its picture is one of these. Of the cards, ? lies face down and a space parts groups. */
    const char *cards;
    const char *chart;
} CrdInvitation;

extern const CrdInvitation crd_invitations[];
extern const int crd_n_invitations;

/* NULL if there is none of that name. */
const CrdInvitation *crd_invitation_find(const char *name);
/* The caller clears it. */
CrdScenarioFile crd_invitation_contents(const CrdInvitation *invitation);
