/* Assertions and chores that several layers' tests share. */
#pragma once

#include "platform/fault.h"

void assert_contains(const char *text, const char *part);

/* Bad text, and what its reader must say. */
typedef struct {
    const char *text;
    size_t start; /* of the fault, in bytes */
    const char *culprit;
    const char *cause; /* a part of the message */
} FaultCase;

void assert_fault(const GError *error, const FaultCase *expected);

/* Switches numbers to German marks. */
void use_german_numbers(void);
void use_plain_numbers(void);

/* A path in an empty folder that lasts as long as the test. */
char *scratch_path(const char *name);
char *file_text(const char *path);
