#include "app/side-column/seat-label.h"

#include <math.h>

/* As shares of the text's size. */
static const double dot_radius = 0.3;
static const double dot_room = 0.9;

double crd_seat_label_width(const CrdCanvas *canvas, const CrdSeatLabel *label)
{
    return ceil(dot_room * label->size +
                crd_canvas_text_width(canvas, label->name, label->size, label->bold));
}

static char *name_within(const CrdCanvas *canvas, const CrdSeatLabel *label, double width)
{
    char *name = g_strdup(label->name);
    for (long kept = g_utf8_strlen(name, -1) - 1;
         kept > 0 && crd_canvas_text_width(canvas, name, label->size, label->bold) > width;
         kept--) {
        g_autofree char *start = g_utf8_substring(label->name, 0, kept);
        g_free(name);
        name = g_strconcat(start, "…", NULL);
    }
    return name;
}

void crd_draw_seat_label(const CrdCanvas *canvas, const CrdSeatLabel *label, CrdRect box)
{
    const CrdTheme *theme = &canvas->theme;
    const CrdColor ink = label->folded ? theme->dim_text : theme->text;
    const double radius = dot_radius * label->size;
    const double middle = box.y + box.height / 2;
    (label->folded ? crd_canvas_ring : crd_canvas_dot)(canvas, box.x + radius + 0.5, middle, radius,
                                                       theme->tones[crd_seat_tone(label->seat)]);
    crd_rect_cut_left(&box, dot_room * label->size);
    g_autofree char *name = name_within(canvas, label, box.width + 0.5);
    const double width = crd_canvas_text(
        canvas, name, box, (CrdTextStyle){label->size, label->bold, ink, CRD_ALIGN_START});
    if (label->folded)
        crd_canvas_line(canvas, (CrdRect){box.x - 1, floor(middle) + 0.5, width + 2, 0}, 1, ink);
}
