#include "app/widgets/explaining.h"

#include "app/widgets/widget.h"
#include "words/glossary.h"

/* The point is in the ancestor's coordinates. */
static const CrdGloss *term_under(GtkLabel *label, GtkWidget *ancestor, graphene_point_t point)
{
    graphene_point_t inside;
    if (!gtk_widget_compute_point(ancestor, GTK_WIDGET(label), &point, &inside))
        return NULL;
    int left = 0;
    int top = 0;
    int offset = 0;
    gtk_label_get_layout_offsets(label, &left, &top);
    PangoLayout *layout = gtk_label_get_layout(label);
    if (!pango_layout_xy_to_index(layout, ((int)inside.x - left) * PANGO_SCALE,
                                  ((int)inside.y - top) * PANGO_SCALE, &offset, NULL))
        return NULL;
    return crd_gloss_at(pango_layout_get_text(layout), offset);
}

static gboolean on_query(GtkWidget *ancestor, int x, int y, gboolean by_keyboard,
                         GtkTooltip *tooltip)
{
    GtkWidget *picked = gtk_widget_pick(ancestor, x, y, GTK_PICK_INSENSITIVE);
    if (by_keyboard || !GTK_IS_LABEL(picked))
        return FALSE;
    g_autofree char *explanation = crd_gloss_explanation(
        term_under(GTK_LABEL(picked), ancestor, GRAPHENE_POINT_INIT((float)x, (float)y)));
    gtk_tooltip_set_text(tooltip, explanation);
    return explanation != NULL;
}

void crd_explain_labels_in(GtkWidget *ancestor)
{
    gtk_widget_set_has_tooltip(ancestor, TRUE);
    g_signal_connect(ancestor, "query-tooltip", G_CALLBACK(on_query), NULL);
}

static void hold_tooltip(GtkWidget *button)
{
    gtk_widget_set_has_tooltip(button, FALSE);
}

static void release_tooltip(GtkWidget *button)
{
    gtk_widget_set_has_tooltip(button, TRUE);
}

void crd_button_explain_as(GtkWidget *button, const char *key)
{
    g_autofree char *explanation = crd_gloss_explanation(crd_gloss_for_key(key));
    if (!explanation)
        return;
    gtk_widget_set_tooltip_text(button, explanation);
    crd_widget_set_description(button, explanation);

    /* After a click it would cover what the click has brought up, so it waits for the next visit.
     */
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect(button, "clicked", G_CALLBACK(hold_tooltip), NULL);
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(release_tooltip), button);
    gtk_widget_add_controller(button, motion);
}

void crd_widget_describe_terms(void *widget, const char *lead, const char *text)
{
    g_autofree char *terms = crd_explain_terms_in(text);
    g_autofree char *description = g_strjoin("\n", lead ? lead : "", terms, NULL);
    crd_widget_set_description(widget, g_strstrip(description));
}
