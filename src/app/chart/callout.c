#include "app/chart/callout.h"

#include "app/chart/screen.h"
#include "app/widgets/widget.h"

#include <string.h>

enum { GAP = 4, LONGEST_LINE = 400 };

struct _CrdCallout {
    GtkWidget parent_instance;
    GtkWidget *label;
    GtkWidget *anchor; /* weak */
};

G_DEFINE_FINAL_TYPE(CrdCallout, crd_callout, GTK_TYPE_WIDGET)

static GtkWidget *content_of(CrdCallout *self)
{
    return gtk_widget_get_next_sibling(self->label);
}

static void crd_callout_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                int *minimum, int *natural, int *minimum_baseline,
                                int *natural_baseline)
{
    gtk_widget_measure(content_of(CRD_CALLOUT(widget)), orientation, for_size, minimum, natural,
                       NULL, NULL);
}

/* A bar gets its callout at one side, clear of the bars that it is compared with. */
static GtkAllocation place_beside(const graphene_rect_t *mark, GtkRequisition size, int width,
                                  int height)
{
    const int left = (int)mark->origin.x - GAP - size.width;
    const int right = (int)(mark->origin.x + mark->size.width) + GAP;
    const int below = (int)(mark->origin.y + mark->size.height) + GAP;
    const bool is_bar = mark->size.width > 4 * mark->size.height;
    if (is_bar && (right + size.width <= width || left >= 0))
        return (GtkAllocation){right + size.width <= width ? right : left,
                               MIN((int)mark->origin.y, height - size.height), size.width,
                               size.height};

    const int x = MAX(GAP, MIN((left + right) / 2, width - size.width - GAP));
    const int y = below + size.height <= height ? below : (int)mark->origin.y - GAP - size.height;
    return (GtkAllocation){x, y, size.width, size.height};
}

/* A GtkLabel would shape the text eight times to find this, which is a third of a frame. */
static GtkRequisition size_within(GtkWidget *label, int most_width)
{
    GtkRequisition frame;
    gtk_widget_get_preferred_size(label, &frame, NULL);
    g_autoptr(PangoLayout) layout =
        gtk_widget_create_pango_layout(label, gtk_inscription_get_text(GTK_INSCRIPTION(label)));
    const int longest = (int)(LONGEST_LINE * crd_screen_text_zoom(label));
    pango_layout_set_attributes(layout, gtk_inscription_get_attributes(GTK_INSCRIPTION(label)));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, MAX(1, MIN(longest, most_width - frame.width)) * PANGO_SCALE);
    GtkRequisition text;
    pango_layout_get_pixel_size(layout, &text.width, &text.height);
    return (GtkRequisition){frame.width + text.width + 1, frame.height + text.height};
}

static void crd_callout_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    CrdCallout *self = CRD_CALLOUT(widget);
    gtk_widget_allocate(content_of(self), width, height, baseline, NULL);

    graphene_rect_t mark;
    const bool shown = self->anchor && gtk_widget_get_mapped(self->anchor) &&
                       gtk_widget_compute_bounds(self->anchor, widget, &mark);
    gtk_widget_set_child_visible(self->label, shown);
    if (!shown)
        return;

    const GtkRequisition size = size_within(self->label, width - 2 * GAP);
    const GtkAllocation place = place_beside(&mark, size, width, height);
    gtk_widget_size_allocate(self->label, &place, -1);
}

static void crd_callout_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    CrdCallout *self = CRD_CALLOUT(widget);
    gtk_widget_snapshot_child(widget, content_of(self), snapshot);
    gtk_widget_snapshot_child(widget, self->label, snapshot);
}

static void crd_callout_dispose(GObject *object)
{
    CrdCallout *self = CRD_CALLOUT(object);
    g_clear_weak_pointer(&self->anchor);
    /* GtkInscription does not free its attributes. */
    if (self->label)
        gtk_inscription_set_attributes(GTK_INSCRIPTION(g_steal_pointer(&self->label)), NULL);
    crd_widget_dispose(object);
}

static void crd_callout_class_init(CrdCalloutClass *class)
{
    G_OBJECT_CLASS(class)->dispose = crd_callout_dispose;
    GTK_WIDGET_CLASS(class)->measure = crd_callout_measure;
    GTK_WIDGET_CLASS(class)->size_allocate = crd_callout_size_allocate;
    GTK_WIDGET_CLASS(class)->snapshot = crd_callout_snapshot;
}

static void crd_callout_init(CrdCallout *self)
{
    self->label = g_object_new(GTK_TYPE_INSCRIPTION, "css-name", "callout", "can-target", FALSE,
                               "min-chars", 0, "min-lines", 0, "yalign", 0.0, NULL);
    gtk_widget_set_child_visible(self->label, FALSE);
    gtk_widget_set_parent(self->label, GTK_WIDGET(self));
}

void crd_callout_show(GtkWidget *anchor, const char *text, const char *heading,
                      const char *explanation)
{
    CrdCallout *self = (CrdCallout *)gtk_widget_get_ancestor(anchor, CRD_TYPE_CALLOUT);
    if (!self)
        return;
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);
    bold->end_index = strlen(heading);
    pango_attr_list_insert(attributes, bold);
    PangoAttribute *italic = pango_attr_style_new(PANGO_STYLE_ITALIC);
    italic->start_index = strlen(text) + 1;
    pango_attr_list_insert(attributes, italic);
    pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum"));
    g_autofree char *all = g_strjoin("\n", text, explanation, NULL);
    gtk_inscription_set_text(GTK_INSCRIPTION(self->label), all);
    gtk_inscription_set_attributes(GTK_INSCRIPTION(self->label), attributes);
    g_set_weak_pointer(&self->anchor, anchor);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void crd_callout_hide(GtkWidget *owner)
{
    CrdCallout *self = (CrdCallout *)gtk_widget_get_ancestor(owner, CRD_TYPE_CALLOUT);
    if (self && self->anchor && gtk_widget_is_ancestor(self->anchor, owner)) {
        g_clear_weak_pointer(&self->anchor);
        gtk_widget_queue_allocate(GTK_WIDGET(self));
    }
}
