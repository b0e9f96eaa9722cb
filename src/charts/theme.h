/* The colours of charts and cards. */
#pragma once

#include "report/chart.h"

/* Lines over a fill, which tell greys apart. A stroke has dashes in their place. */
typedef enum {
    CRD_HATCH_NONE,
    CRD_HATCH_RISING = 1,
    CRD_HATCH_FALLING = 2,
    CRD_HATCH_UPRIGHT = 4,
    CRD_HATCH_LEVEL = 8,
} CrdHatch;

typedef struct {
    double red;
    double green;
    double blue;
    unsigned hatch; /* of CrdHatch */
} CrdColor;

typedef struct {
    CrdColor background;
    CrdColor panel; /* an empty cell */
    CrdColor text;
    CrdColor dim_text;
    CrdColor base; /* all boards, or the fresh deck */
    CrdColor on_tone;
    CrdColor blocked;
    CrdColor card;
    CrdColor card_edge;
    CrdColor tones[CRD_N_TONES];
    CrdColor suits[CRD_N_SUITS];
    double tint; /* how much of a tone a pale fill takes */
} CrdTheme;

CrdTheme crd_theme(bool dark, bool high_contrast);
/* For black ink on white paper. */
CrdTheme crd_grey_theme(void);
/* Black and red in every theme made from now on, on any thread, in place of a colour for each suit.
 */
void crd_theme_use_two_colours(bool two);

/* `from` at 0 and `to` at 1. A mix with more than a trace of `to` takes on its hatch. */
CrdColor crd_color_mix(CrdColor from, CrdColor to, double amount);

/* An empty cell, tinted by `strength` towards the tone of more or of less, as `shade` is signed. */
CrdColor crd_theme_shade(const CrdTheme *theme, double shade, double strength);

/* A card in as much of the tone as leaves the text on it legible. */
CrdColor crd_theme_wash(const CrdTheme *theme, CrdTone tone);

/* A text colour with a contrast of at least 4.5 on the fill. */
CrdColor crd_theme_text_on(const CrdTheme *theme, CrdColor fill);
