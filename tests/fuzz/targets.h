/* A fuzz target gives one input to a reader, and aborts if a property of the outcome fails. */
#pragma once

#include "platform/fault.h"

#include <stdint.h>

/* `bytes` has a NUL after its `size`. Returns whether the reader accepted it. */
typedef bool (*FuzzFunction)(const char *bytes, size_t size);

typedef struct {
    const char *name; /* also that of its file in corpus/ */
    FuzzFunction run;
} FuzzTarget;

/* Ends with a NULL name. */
extern const FuzzTarget fuzz_targets[];
