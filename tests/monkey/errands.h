/* A lesson or a file arrives some time after the step that asked for it. */
#pragma once

#include <stdbool.h>

/* Runs the main loop until none is under way. Returns whether any was. */
bool errands_await(void);
