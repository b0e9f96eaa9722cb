/* The words of poker, each with its meaning, and how to find them in a text. */
#pragma once

#include "core/dimension.h"

/* A term and its meaning. Both texts are to translate. A meaning has no figure that a lesson could
 * ask for. */
typedef struct {
    const char *forms; /* its name, and after each | another form that it takes */
    const char *meaning;
    /* What else it explains, with spaces between: streets, kinds, rows of Hits and values by their
     * names, "by:" and a dimension, "page:" and a page. May be NULL. */
    const char *keys;
    bool name_is_plain; /* an everyday word too, so it is the term only where it stands alone */
} CrdGloss;

extern const CrdGloss crd_glosses[];
extern const int crd_n_glosses;

/* Each is NULL if there is none. */
const CrdGloss *crd_gloss_for_key(const char *key);
const CrdGloss *crd_gloss_of_dimension(CrdDimension dimension);
/* A value that is only a number or a rank has its dimension's. */
const CrdGloss *crd_gloss_of_value(CrdDimension dimension, int value);
/* The term of a translated text that the byte at `offset` is part of. */
const CrdGloss *crd_gloss_at(const char *text, size_t offset);

/* "Flush: Five cards of one suit." NULL for no term. */
char *crd_gloss_explanation(const CrdGloss *term);
/* A line for each of the first few terms of a translated text; NULL if it has none or is NULL. */
char *crd_explain_terms_in(const char *text);
