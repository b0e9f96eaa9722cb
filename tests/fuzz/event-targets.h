/* The targets of the language of events. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

bool fuzz_event(const char *text, size_t size);
bool fuzz_draw(const char *bytes, size_t size);
bool fuzz_keep(const char *text, size_t size);
bool fuzz_keys(const char *text, size_t size);
