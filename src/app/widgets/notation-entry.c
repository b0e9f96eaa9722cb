#include "app/widgets/notation-entry.h"

#include "app/widgets/widget.h"
#include "platform/keys.h"

#include <glib/gi18n.h>

struct _CrdEntry {
    GtkEntry parent_instance;
    CrdEntryLink link;
    CrdPart *part;
    bool busy;       /* the text is being read, or set */
    char *good_text; /* the last that had no fault */
};

G_DEFINE_FINAL_TYPE(CrdEntry, crd_entry, GTK_TYPE_ENTRY)

static void crd_entry_finalize(GObject *object)
{
    g_free(CRD_ENTRY(object)->good_text);
    G_OBJECT_CLASS(crd_entry_parent_class)->finalize(object);
}

static void crd_entry_class_init(CrdEntryClass *class)
{
    G_OBJECT_CLASS(class)->finalize = crd_entry_finalize;
}

static void crd_entry_init(CrdEntry *self)
{
    self->good_text = g_strdup("");
}

static bool has_fault(CrdEntry *entry)
{
    return gtk_widget_has_css_class(GTK_WIDGET(entry), "error");
}

static void keep_good_text(CrdEntry *entry)
{
    g_free(entry->good_text);
    entry->good_text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(entry)));
}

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

char *crd_entry_show_fault(CrdEntry *entry, const GError *error)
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

    if (error || has_fault(entry)) {
        gtk_entry_set_attributes(GTK_ENTRY(entry), attributes);
        crd_widget_set_css_class(GTK_WIDGET(entry), "error", error != NULL);
        gtk_accessible_update_state(
            GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_STATE_INVALID,
            error ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
        gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       message ? message : "", -1);
    }
    return message;
}

static void on_typed(CrdEntry *entry)
{
    if (entry->busy)
        return;
    entry->busy = true;
    entry->link.read(entry->part);
    entry->busy = false;
    if (!has_fault(entry))
        keep_good_text(entry);
}

/* In `widget` or under it. Returns whether there was any. */
static gboolean drop_faulty_text(GtkWidget *widget, GVariant *arguments, void *data)
{
    if (!gtk_widget_get_mapped(widget))
        return false;
    CrdEntry *entry = CRD_IS_ENTRY(widget) ? CRD_ENTRY(widget) : NULL;
    if (entry && entry->part && has_fault(entry)) {
        g_autofree char *text = g_strdup(entry->good_text);
        crd_entry_set_quietly(entry, text);
        on_typed(entry);
        return !has_fault(entry);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (drop_faulty_text(child, NULL, NULL))
            return true;
    }
    return false;
}

/* Only an entry that is not linked keeps a history of its own. */
static bool move_in_own_history(GtkWindow *window, const char *action)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    return GTK_IS_TEXT(focus) && gtk_editable_get_enable_undo(GTK_EDITABLE(focus)) &&
           gtk_widget_activate_action(focus, action, NULL);
}

bool crd_entries_undo(GtkWindow *window)
{
    return move_in_own_history(window, "text.undo") ||
           drop_faulty_text(GTK_WIDGET(window), NULL, NULL);
}

bool crd_entries_redo(GtkWindow *window)
{
    return move_in_own_history(window, "text.redo");
}

static void on_model_changed(CrdEntry *entry)
{
    if (!entry->busy)
        entry->link.follow(entry->part);
}

void crd_entry_link(CrdEntry *entry, CrdPart *part, CrdEntryLink link)
{
    CrdModel *model = part->model;
    entry->link = link;
    entry->part = part;
    g_signal_connect(entry, "changed", G_CALLBACK(on_typed), NULL);
    g_signal_connect_object(model, "changed", G_CALLBACK(on_model_changed), entry,
                            G_CONNECT_SWAPPED);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(focus, "leave", G_CALLBACK(crd_model_end_step), model,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(entry, "activate", G_CALLBACK(crd_model_end_step), model,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(entry), focus);
    gtk_editable_set_enable_undo(GTK_EDITABLE(entry), FALSE);

    /* The key gets this far when the scenario has nothing to undo. */
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_z, CRD_PRIMARY_MASK),
                         gtk_callback_action_new(drop_faulty_text, NULL, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(entry), keys);
}

void crd_entry_set_quietly(CrdEntry *entry, const char *text)
{
    const bool was_busy = entry->busy;
    entry->busy = true;
    gtk_editable_set_text(GTK_EDITABLE(entry), text);
    if (gtk_widget_get_focus_child(GTK_WIDGET(entry)))
        gtk_editable_set_position(GTK_EDITABLE(entry), -1);
    keep_good_text(entry);
    entry->busy = was_busy;
}
