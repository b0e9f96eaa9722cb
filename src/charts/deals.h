/* A deal beside a headline, in the window and in a picture. */
#pragma once

#include "charts/canvas.h"

enum { CRD_EXAMPLE_HEIGHT = 48 };

/* At that height. */
double crd_example_width(const CrdCanvas *canvas, const CrdChart *example);
/* At which its cards can still be read. */
double crd_example_least_width(const CrdCanvas *canvas, const CrdChart *example);
/* In less than its full width it does without its title, and then shrinks. */
void crd_example_draw(const CrdCanvas *canvas, const CrdChart *example, CrdRect box);
