/* The colours of charts and cards. */
#pragma once

#include "report/chart.h"

typedef struct {
    double red;
    double green;
    double blue;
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
/* Black and red in every theme made from now on, on any thread, in place of a colour for each suit.
 */
void crd_theme_use_two_colours(bool two);

/* `from` at 0 and `to` at 1. */
CrdColor crd_color_mix(CrdColor from, CrdColor to, double amount);

/* An empty cell, tinted by `strength` towards the tone of more or of less, as `shade` is signed. */
CrdColor crd_theme_shade(const CrdTheme *theme, double shade, double strength);

/* A card in as much of the tone as leaves the text on it legible. */
CrdColor crd_theme_wash(const CrdTheme *theme, CrdTone tone);

/* A text colour with a contrast of at least 4.5 on the fill. */
CrdColor crd_theme_text_on(const CrdTheme *theme, CrdColor fill);
