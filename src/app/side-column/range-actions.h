/* The "win." actions that open, paste and copy the range of the player in view. */
#pragma once

#include "app/widgets/part.h"
#include "platform/text-file.h"

/* Also makes the window take a dropped file or text. */
void crd_add_range_actions(CrdPart *part);

/* Takes the file over, and makes it the range of the player in view, asking which if it has
 * several, or imports it if it is a library. */
void crd_use_range_file(CrdPart *part, CrdTextFile *taken);

/* Opens a pasted or dropped text if it is a hand history, and returns whether it is. */
bool crd_offer_hand_history(CrdPart *part, const char *text);
