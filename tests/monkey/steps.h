/* Picks and tries the monkey's gestures, and keeps a tally of what they achieved. */
#pragma once

#include "desk.h"

typedef struct Monkey Monkey;

/* `first` stays open throughout, so that whatever a window hoards has time to show. */
Monkey *monkey_new(CrdWindow *first, guint32 seed);
void monkey_free(Monkey *monkey);

/* The choices depend only on the seed, the step's number and what is on screen. */
void monkey_step(Monkey *monkey, int number);
/* From now on it only edits, points and turns pages. */
void monkey_keep_to_laps(Monkey *monkey);
/* The newest of the main windows. */
CrdWindow *monkey_window(const Monkey *monkey);
/* Closes every popover and dialog, leaves the first screen, and takes the pointer away. */
void monkey_stand_back(const Monkey *monkey);
void monkey_close_other_windows(const Monkey *monkey);

/* Fails unless the pointer and the keyboard have each changed something since the last call. */
void monkey_check_alive(Monkey *monkey);
/* Prints the tally, and fails if a kind of step never took effect. */
void monkey_check_tally(const Monkey *monkey);
