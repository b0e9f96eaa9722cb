/* What each chip offers. */
#pragma once

#include "pages/ask/controls/chips.h"
#include "pages/ask/controls/event-edit.h"

typedef struct {
    char *heading; /* of its column, or empty; NULL for a command, which stands under the columns */
    char *label;
    char *name; /* the label with what its heading adds */
    bool chosen;
    CrdEditKind edit;
    /* What replaces the chip's own: */
    CrdTest *test;
    CrdKey key;
    CrdStreet street; /* of the keys */
} CrdChipChoice;

/* Arrays of CrdChipChoice, in which those of a column are neighbours. A chip that opens a picker
 * has only commands. */
GArray *crd_event_choices(const CrdChip *chip, const CrdFilter *event, const CrdScenario *scenario);
GArray *crd_key_choices(const CrdChip *chip, const CrdKeyList *keys, const CrdScenario *scenario);
/* For a further key: those of the board and of the first two seats. */
GArray *crd_new_key_choices(const CrdKeyList *keys, const CrdScenario *scenario);
