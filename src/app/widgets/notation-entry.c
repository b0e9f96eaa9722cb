#include "notation-entry.h"

#include "widget.h"

#include <glib/gi18n.h>

#define LINK_KEY "crd-link"

typedef struct {
    CrdEntryLink link;
    GtkWidget *owner;
    bool busy; /* the text is being read, or set */
} Linked;

static void underline(PangoAttrList *attributes, const char *text, CrdSpan span)
{
    /* A fault at the very end has nothing under it, so the last character stands in. */
    if (span.start == span.end && span.start > 0)
        span.start = g_utf8_prev_char(text + span.start) - text;
    PangoAttribute *parts[] = {pango_attr_underline_new(PANGO_UNDERLINE_ERROR),
                               pango_attr_weight_new(PANGO_WEIGHT_BOLD)};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        parts[i]->start_index = span.start;
        parts[i]->end_index = span.end;
        pango_attr_list_insert(attributes, parts[i]);
    }
}

char *crd_entry_show_fault(GtkEntry *entry, const GError *error)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(entry));
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    char *message = NULL;
    CrdSpan span;
    if (error && crd_error_get_span(error, &span) && span.end <= strlen(text)) {
        underline(attributes, text, span);
        message = g_strdup_printf(_("Character %ld: %s"),
                                  g_utf8_strlen(text, (gssize)span.start) + 1, error->message);
    } else if (error) {
        message = g_strdup(error->message);
    }

    if (error || gtk_widget_has_css_class(GTK_WIDGET(entry), "error")) {
        gtk_entry_set_attributes(entry, attributes);
        crd_widget_set_css_class(GTK_WIDGET(entry), "error", error != NULL);
        gtk_accessible_update_state(
            GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_STATE_INVALID,
            error ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
        gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       message ? message : "", -1);
    }
    return message;
}

static void on_typed(GtkEntry *entry, Linked *linked)
{
    if (linked->busy)
        return;
    linked->busy = true;
    linked->link.read(linked->owner);
    linked->busy = false;
}

static void on_model_changed(GtkEntry *entry)
{
    const Linked *linked = g_object_get_data(G_OBJECT(entry), LINK_KEY);
    if (!linked->busy)
        linked->link.follow(linked->owner);
}

void crd_entry_link(GtkEntry *entry, CrdModel *model, CrdEntryLink link, GtkWidget *owner)
{
    Linked *linked = g_new(Linked, 1);
    *linked = (Linked){.link = link, .owner = owner};
    g_object_set_data_full(G_OBJECT(entry), LINK_KEY, linked, g_free);
    g_signal_connect(entry, "changed", G_CALLBACK(on_typed), linked);
    g_signal_connect_object(model, "changed", G_CALLBACK(on_model_changed), entry,
                            G_CONNECT_SWAPPED);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(focus, "leave", G_CALLBACK(crd_model_end_step), model,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(entry, "activate", G_CALLBACK(crd_model_end_step), model,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(entry), focus);
    gtk_editable_set_enable_undo(GTK_EDITABLE(entry), FALSE);
}

void crd_entry_set_quietly(GtkEntry *entry, const char *text)
{
    Linked *linked = g_object_get_data(G_OBJECT(entry), LINK_KEY);
    const bool was_busy = linked->busy;
    linked->busy = true;
    gtk_editable_set_text(GTK_EDITABLE(entry), text);
    if (gtk_widget_get_focus_child(GTK_WIDGET(entry)))
        gtk_editable_set_position(GTK_EDITABLE(entry), -1);
    linked->busy = was_busy;
}
