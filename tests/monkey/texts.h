/* What the monkey types. */
#pragma once

#include <glib.h>

typedef enum {
    TEXT_CARDS,
    TEXT_FILTER,
    TEXT_RANGE,
    TEXT_SUM,
    TEXT_EVENT,
    TEXT_NUMBER,
    TEXT_PROSE,
    TEXT_OTHER
} TextKind;

/* Most often good; otherwise half typed, mistyped or meant for another entry. */
char *random_text(GRand *random, TextKind kind);

#define PICK(random, array) ((array)[g_rand_int_range(random, 0, G_N_ELEMENTS(array))])

static inline gboolean one_in(GRand *random, int n)
{
    return g_rand_int_range(random, 0, n) == 0;
}
