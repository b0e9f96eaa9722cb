/* The pieces of a hand history's lines. Unlike in notation/lines.h there are no comments, since a
 * player's name may start with any sign. */
#pragma once

#include "core/played-hand.h"
#include "notation/lines.h"

typedef struct {
    CrdSlice rest;
    int next_number;
    int number;    /* of the current line */
    CrdSlice line; /* without the space around it */
} CrdHistoryLines;

CrdHistoryLines crd_history_lines(CrdSlice text, int first_number);
/* Moves to the next line that is not blank. */
bool crd_history_lines_next(CrdHistoryLines *lines);

/* Moves the slice's start past `prefix`, if it starts with just that. */
static inline bool crd_slice_take(CrdSlice *slice, const char *prefix)
{
    const char *at = slice->start;
    for (; *prefix; prefix++, at++) {
        if (at == slice->end || *at != *prefix)
            return false;
    }
    slice->start = at;
    return true;
}

static inline bool crd_slice_starts(CrdSlice slice, const char *prefix)
{
    return crd_slice_take(&slice, prefix);
}

/* NULL if it is not there. */
const char *crd_slice_find(CrdSlice slice, const char *part);
const char *crd_slice_find_last(CrdSlice slice, const char *part);
/* Moves the slice's start past the first `part`, if it has one. */
bool crd_slice_skip_past(CrdSlice *slice, const char *part);

/* Copies as many whole characters as fit, with a space for each control character. */
void crd_slice_copy_printable(CrdSlice slice, char *buffer, size_t size);

/* “$1,250.50”, with any sign of a currency or none, which `currency` is set to. */
bool crd_take_amount(CrdSlice *slice, CrdAmount *amount, CrdSlice *currency);
