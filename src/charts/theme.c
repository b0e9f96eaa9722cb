#include "theme.h"

#include <math.h>
#include <stdatomic.h>

#define RGB(hex)                                                                                   \
    {                                                                                              \
        ((hex) >> 16) / 255.0, ((hex) >> 8 & 255) / 255.0, ((hex)&255) / 255.0                     \
    }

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
    .tones = {RGB(0x1c6fd8), RGB(0xb05f17), RGB(0x1c6fd8), RGB(0x0f8274), RGB(0xc78a00),
              RGB(0x7d4bb5), RGB(0x62666f), RGB(0x22242a)},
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
    .tones = {RGB(0x62a0ea), RGB(0xe8a05a), RGB(0x62a0ea), RGB(0x45c2b0), RGB(0xf0c040),
              RGB(0xb48ce8), RGB(0xa9adb6), RGB(0xf1f2f4)},
    .suits = {RGB(0xf1f2f4), RGB(0xff8a80), RGB(0x8ab8f5), RGB(0x6fd99a)},
    .tint = 0.2,
};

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
    return (CrdColor){from.red + (to.red - from.red) * amount,
                      from.green + (to.green - from.green) * amount,
                      from.blue + (to.blue - from.blue) * amount};
}

static double luminance(CrdColor color)
{
    return 0.2126 * pow(color.red, 2.2) + 0.7152 * pow(color.green, 2.2) +
           0.0722 * pow(color.blue, 2.2);
}

static double contrast(CrdColor a, CrdColor b)
{
    return fabs(log((luminance(a) + 0.05) / (luminance(b) + 0.05)));
}

CrdColor crd_theme_text_on(const CrdTheme *theme, CrdColor fill)
{
    return contrast(theme->text, fill) >= contrast(theme->on_tone, fill) ? theme->text
                                                                         : theme->on_tone;
}
