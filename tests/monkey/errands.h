/* Gestures that go to one part of the program, which random clicks would seldom reach, and then act
 * in it. Like the others, each returns false if it cannot be made now. */
#pragma once

#include "gestures.h"

bool draw_plainly(Step *step);
bool view_equity(Step *step);
bool set_pot(Step *step);
bool replay_hand(Step *step);
bool write_lesson(Step *step);
bool do_exercise(Step *step);
