#include "charts/theme.h"

#include <math.h>
#include <stdatomic.h>

#define RGB(hex)                                                                                   \
    {                                                                                              \
        ((hex) >> 16) / 255.0, ((hex) >> 8 & 255) / 255.0, ((hex)&255) / 255.0, CRD_HATCH_NONE     \
    }

/* With protanopia, deuteranopia and tritanopia too, every two seats stay apart, and so do every two
 * of the other tones; a test holds them to it. */
static const CrdTheme light = {
    .background = RGB(0xffffff),
    .panel = RGB(0xf2f3f5),
    .text = RGB(0x22242a),
    .dim_text = RGB(0x62666f),
    .base = RGB(0xcfd4dc),
    .on_tone = RGB(0xffffff),
    .blocked = RGB(0xc01c28),
    .card = RGB(0xffffff),
    .card_edge = RGB(0xd0d3d9),
    .tones = {RGB(0x1469dc), RGB(0xc48800),
              RGB(0x75409e), RGB(0x62666f),
              RGB(0x22242a), [CRD_TONE_FIRST_SEAT] = RGB(0x1469dc),
              RGB(0x8a4cae), RGB(0x38966c),
              RGB(0xcd781d), RGB(0x194b4f),
              RGB(0xbf157a), RGB(0x888243),
              RGB(0xa20f08), RGB(0x7782ae),
              RGB(0x5a3325), [CRD_TONE_FIRST_GROUP] = RGB(0xa20f08),
              RGB(0xcd781d), RGB(0x38966c),
              RGB(0x1469dc), RGB(0x8a4cae),
              RGB(0x194b4f), RGB(0xbf157a),
              RGB(0x5a3325)},
    .suits = {RGB(0x22242a), RGB(0xc01c28), RGB(0x1a5fb4), RGB(0x187a43)},
    .tint = 0.15,
};

static const CrdTheme dark_theme = {
    .background = RGB(0x1e1e1e),
    .panel = RGB(0x2b2c2f),
    .text = RGB(0xf1f2f4),
    .dim_text = RGB(0xa9adb6),
    .base = RGB(0x4c5058),
    .on_tone = RGB(0x101114),
    .blocked = RGB(0xff7b72),
    .card = RGB(0x383a3f),
    .card_edge = RGB(0x4c5058),
    .tones = {RGB(0x69a3fa), RGB(0xf7c747),
              RGB(0x996ab6), RGB(0xa9adb6),
              RGB(0xf1f2f4), [CRD_TONE_FIRST_SEAT] = RGB(0x69a3fa),
              RGB(0xb077d0), RGB(0x62e896),
              RGB(0xfeb151), RGB(0x92e7eb),
              RGB(0xf44196), RGB(0x9c8738),
              RGB(0xe87c79), RGB(0xa5a1bd),
              RGB(0xfdd9c4), [CRD_TONE_FIRST_GROUP] = RGB(0xe87c79),
              RGB(0xfeb151), RGB(0x62e896),
              RGB(0x69a3fa), RGB(0xb077d0),
              RGB(0x92e7eb), RGB(0xf44196),
              RGB(0xfdd9c4)},
    .suits = {RGB(0xf1f2f4), RGB(0xff8a80), RGB(0x8ab8f5), RGB(0x6fd99a)},
    .tint = 0.2,
};

#define GREY(level, hatch)                                                                         \
    {                                                                                              \
        level, level, level, hatch                                                                 \
    }

/* Tones that may meet in a chart differ in their hatch, or else plainly in their grey. */
static const CrdTheme grey_theme = {
    .background = RGB(0xffffff),
    .panel = RGB(0xf3f3f3),
    .text = RGB(0x111111),
    .dim_text = RGB(0x555555),
    .base = RGB(0xd2d2d2),
    .on_tone = RGB(0xffffff),
    .blocked = RGB(0x111111),
    .card = RGB(0xffffff),
    .card_edge = RGB(0x999999),
    .tones = {GREY(0.36, 0),
              GREY(0.3, 0),
              GREY(0.42, CRD_HATCH_FALLING),
              GREY(0.6, 0),
              GREY(0, 0),
              [CRD_TONE_FIRST_SEAT] = GREY(0.36, 0),
              GREY(0.42, CRD_HATCH_RISING),
              GREY(0.42, CRD_HATCH_FALLING),
              GREY(0.42, CRD_HATCH_RISING | CRD_HATCH_FALLING),
              GREY(0.42, CRD_HATCH_UPRIGHT),
              GREY(0.42, CRD_HATCH_LEVEL),
              GREY(0.42, CRD_HATCH_UPRIGHT | CRD_HATCH_LEVEL),
              GREY(0.42, CRD_HATCH_RISING | CRD_HATCH_UPRIGHT),
              GREY(0.42, CRD_HATCH_FALLING | CRD_HATCH_LEVEL),
              GREY(0.42, CRD_HATCH_RISING | CRD_HATCH_LEVEL),
              [CRD_TONE_FIRST_GROUP] = GREY(0.1, 0),
              GREY(0.42, CRD_HATCH_RISING),
              GREY(0.6, 0),
              GREY(0.42, CRD_HATCH_FALLING),
              GREY(0.42, CRD_HATCH_UPRIGHT),
              GREY(0.42, CRD_HATCH_LEVEL),
              GREY(0.42, CRD_HATCH_RISING | CRD_HATCH_FALLING),
              GREY(0.42, CRD_HATCH_UPRIGHT | CRD_HATCH_LEVEL)},
    .suits = {RGB(0x111111), RGB(0x666666), RGB(0x666666), RGB(0x111111)},
    .tint = 0.18,
};

CrdTheme crd_grey_theme(void)
{
    return grey_theme;
}

static atomic_bool two_colours;

void crd_theme_use_two_colours(bool two)
{
    atomic_store(&two_colours, two);
}

CrdTheme crd_theme(bool dark, bool high_contrast)
{
    CrdTheme theme = dark ? dark_theme : light;
    if (atomic_load(&two_colours)) {
        theme.suits[CRD_DIAMONDS] = theme.suits[CRD_HEARTS];
        theme.suits[CRD_CLUBS] = theme.suits[CRD_SPADES];
    }
    if (high_contrast) {
        theme.dim_text = theme.text;
        theme.card_edge = theme.text;
        theme.base = crd_color_mix(theme.base, theme.text, 0.3);
        theme.panel = crd_color_mix(theme.panel, theme.text, 0.06);
        for (int tone = 0; tone < CRD_N_TONES; tone++)
            theme.tones[tone] = crd_color_mix(theme.tones[tone], theme.text, 0.25);
    }
    return theme;
}

CrdColor crd_color_mix(CrdColor from, CrdColor to, double amount)
{
    const double least_hatched = 0.06;
    return (CrdColor){from.red + (to.red - from.red) * amount,
                      from.green + (to.green - from.green) * amount,
                      from.blue + (to.blue - from.blue) * amount,
                      from.hatch | (amount > least_hatched ? to.hatch : 0)};
}

CrdColor crd_theme_shade(const CrdTheme *theme, double shade, double strength)
{
    return crd_color_mix(theme->panel, theme->tones[shade > 0 ? CRD_TONE_MORE : CRD_TONE_LESS],
                         strength);
}

static double linear(double channel)
{
    return channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4);
}

/* With the allowance for glare that WCAG adds before it divides two of them. */
static double luminance(CrdColor color)
{
    return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue) +
           0.05;
}

static bool reads_on(CrdColor ink, double ground)
{
    const double least_contrast = 4.5;
    const double ratio = luminance(ink) / ground;
    return ratio >= least_contrast || ratio <= 1 / least_contrast;
}

CrdColor crd_theme_wash(const CrdTheme *theme, CrdTone tone)
{
    CrdColor wash = crd_color_mix(theme->card, theme->tones[tone], 0.46);
    while (!reads_on(theme->text, luminance(wash)))
        wash = crd_color_mix(wash, theme->card, 0.1);
    return wash;
}

CrdColor crd_theme_text_on(const CrdTheme *theme, CrdColor fill)
{
    const double ground = luminance(fill);
    if (reads_on(theme->text, ground))
        return theme->text;
    if (reads_on(theme->on_tone, ground))
        return theme->on_tone;
    /* On a middle tone only pure white or pure black has the contrast. */
    const CrdColor white = RGB(0xffffff);
    return reads_on(white, ground) ? white : (CrdColor){0};
}
