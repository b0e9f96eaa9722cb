#include "app/widgets/toast.h"

#include "app/widgets/widget.h"
#include "platform/fault.h"

#include <glib/gi18n.h>

enum { LINE_CHARACTERS = 60, SHOWN_SECONDS = 5 };

struct _CrdToastOverlay {
    GtkWidget parent_instance;
    GtkWidget *toast; /* NULL until the first message */
    GtkLabel *label;
    GtkButton *offer;
    guint timer;
};

G_DEFINE_FINAL_TYPE(CrdToastOverlay, crd_toast_overlay, GTK_TYPE_WIDGET)

void crd_toast_withdraw(CrdToastOverlay *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->toast)
        gtk_widget_set_visible(self->toast, FALSE);
}

/* It stays while it is pointed at, or one of its buttons has the focus. */
static gboolean on_timer(void *data)
{
    CrdToastOverlay *self = data;
    if (!(gtk_widget_get_state_flags(self->toast) &
          (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUS_WITHIN)))
        crd_toast_withdraw(self);
    return G_SOURCE_CONTINUE;
}

static GtkWidget *add_button(CrdToastOverlay *self, GtkWidget *button)
{
    g_object_set(button, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(crd_toast_withdraw), self);
    gtk_box_append(GTK_BOX(self->toast), button);
    return button;
}

static void build_toast(CrdToastOverlay *self)
{
    /* The name gives it the look of libadwaita's. */
    self->toast = g_object_new(GTK_TYPE_BOX, "css-name", "toast", "accessible-role",
                               GTK_ACCESSIBLE_ROLE_ALERT, "halign", GTK_ALIGN_CENTER, "valign",
                               GTK_ALIGN_END, NULL);
    self->label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                               "max-width-chars", LINE_CHARACTERS, "natural-wrap-mode",
                               GTK_NATURAL_WRAP_NONE, "hexpand", TRUE, "xalign", 0.0, NULL);
    gtk_box_append(GTK_BOX(self->toast), GTK_WIDGET(self->label));
    self->offer = GTK_BUTTON(add_button(self, gtk_button_new()));
    GtkWidget *close = add_button(self, gtk_button_new_from_icon_name("window-close-symbolic"));
    gtk_widget_set_css_classes(close, (const char *[]){"circular", "flat", NULL});
    crd_widget_set_name(close, _("Close"));
    gtk_widget_set_parent(self->toast, GTK_WIDGET(self));
}

/* A fault's excerpt is indented, and the marks under it line up only in a fixed pitch. */
static PangoAttrList *excerpt_style(const char *text)
{
    PangoAttrList *style = pango_attr_list_new();
    const char *excerpt = strstr(text, "\n  ");
    if (excerpt) {
        PangoAttribute *family = pango_attr_family_new("monospace");
        family->start_index = excerpt - text;
        pango_attr_list_insert(style, family);
    }
    return style;
}

static CrdToastOverlay *overlay_for(GtkWidget *widget)
{
    return crd_widget_find(GTK_WIDGET(gtk_widget_get_root(widget)), CRD_TYPE_TOAST_OVERLAY);
}

static void show(CrdToastOverlay *self, const char *message)
{
    if (!self->toast)
        build_toast(self);
    g_autofree char *text = crd_printable(message);
    g_autoptr(PangoAttrList) style = excerpt_style(text);
    gtk_label_set_text(self->label, text);
    gtk_label_set_attributes(self->label, style);
    crd_widget_set_name(self->toast, text);
    gtk_widget_set_visible(GTK_WIDGET(self->offer), FALSE);
    gtk_widget_set_visible(self->toast, TRUE);
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add_seconds(SHOWN_SECONDS, on_timer, self);
}

void crd_tell(void *widget, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    show(overlay_for(widget), message);
}

void crd_tell_error(void *widget, const GError *error)
{
    if (error)
        crd_tell(widget, "%s", error->message);
}

void crd_tell_notices(void *widget, const GPtrArray *notices)
{
    g_autofree char *joined = notices->len ? g_strjoinv("\n", (char **)notices->pdata) : NULL;
    if (joined)
        crd_tell(widget, "%s", joined);
}

void crd_toast_offer(void *widget, const char *label, const char *action)
{
    CrdToastOverlay *self = overlay_for(widget);
    gtk_button_set_label(self->offer, label);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->offer), action);
    gtk_widget_set_visible(GTK_WIDGET(self->offer), TRUE);
}

static void crd_toast_overlay_dispose(GObject *object)
{
    g_clear_handle_id(&CRD_TOAST_OVERLAY(object)->timer, g_source_remove);
    crd_widget_dispose(object);
}

static void crd_toast_overlay_class_init(CrdToastOverlayClass *class)
{
    G_OBJECT_CLASS(class)->dispose = crd_toast_overlay_dispose;
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(class), GTK_TYPE_BIN_LAYOUT);
}

static void crd_toast_overlay_init(CrdToastOverlay *self)
{
}
