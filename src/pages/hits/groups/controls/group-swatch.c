#include "pages/hits/groups/controls/group-swatch.h"

#include "charts/range-parts.h"

enum { SIZE = 18 };

struct _CrdGroupSwatch {
    CrdPainted parent_instance;
    int colour;
};

G_DEFINE_FINAL_TYPE(CrdGroupSwatch, crd_group_swatch, CRD_TYPE_PAINTED)

static void crd_group_swatch_draw(GtkWidget *widget, const CrdCanvas *canvas)
{
    crd_draw_group_part(canvas, (CrdRect){0, 0, SIZE, SIZE},
                        crd_group_tone(CRD_GROUP_SWATCH(widget)->colour));
}

static void crd_group_swatch_class_init(CrdGroupSwatchClass *class)
{
    class->parent_class.draw = crd_group_swatch_draw;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void crd_group_swatch_init(CrdGroupSwatch *self)
{
    g_object_set(self, "width-request", SIZE, "height-request", SIZE, "halign", GTK_ALIGN_CENTER,
                 "valign", GTK_ALIGN_CENTER, NULL);
}

GtkWidget *crd_group_swatch_new(int colour)
{
    CrdGroupSwatch *self = g_object_new(CRD_TYPE_GROUP_SWATCH, NULL);
    self->colour = colour;
    return GTK_WIDGET(self);
}

void crd_group_swatch_set_colour(GtkWidget *swatch, int colour)
{
    if (CRD_GROUP_SWATCH(swatch)->colour != colour)
        crd_painted_discard(swatch);
    CRD_GROUP_SWATCH(swatch)->colour = colour;
}
