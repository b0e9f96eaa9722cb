/* The board dimensions, defined a second time and as plainly as can be. */
#pragma once

#include "core/dimension.h"

CrdTexture plain_texture(const CrdCard *cards, int length, CrdDeck deck);
