#include "app/welcome/welcome.h"

#include "app/welcome/welcome-page.h"
#include "app/widgets/widget.h"
#include "report/page.h"

struct _CrdWelcome {
    CrdPart part;
    gulong hook; /* on every action, while it is realized: GLib lets no hook remove itself */
};

G_DEFINE_FINAL_TYPE(CrdWelcome, crd_welcome, CRD_TYPE_PART)

static guint activate_signal(void)
{
    return g_signal_lookup("activate", G_TYPE_SIMPLE_ACTION);
}

/* A hook runs before the action, so a key such as Ctrl+D finds the pages on screen. */
static gboolean on_any_action(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                              void *self)
{
    static const char *const staying[] = {"close",        "new-window",  "open",
                                          "open-history", "open-lesson", "point-at",
                                          "shortcuts",    "class-set",   NULL};
    GAction *action = g_value_get_object(&values[0]);
    const char *name = g_action_get_name(action);
    if (gtk_widget_get_mapped(self) &&
        g_action_map_lookup_action(G_ACTION_MAP(crd_part_window(self)), name) == action &&
        !g_strv_contains(staying, name))
        gtk_widget_set_visible(self, FALSE);
    return TRUE;
}

/* As when a file is opened or dropped. */
static void on_file_changed(GtkWidget *self, gboolean dealing)
{
    if (!dealing)
        gtk_widget_set_visible(self, FALSE);
}

/* Its page is built only now, which keeps it out of a launch that skips it. */
static void crd_welcome_show(GtkWidget *widget)
{
    if (!adw_bin_get_child(ADW_BIN(widget)))
        adw_bin_set_child(ADW_BIN(widget), g_object_new(CRD_TYPE_WELCOME_PAGE, NULL));
    GTK_WIDGET_CLASS(crd_welcome_parent_class)->show(widget);
    crd_part_set_action_state(widget, "page", g_variant_new_string(""));
    gtk_widget_grab_focus(crd_widget_find(widget, CRD_TYPE_WELCOME_PAGE));
}

static void crd_welcome_hide(GtkWidget *widget)
{
    /* Or else GTK would hand the focus on to a card or an entry of the pages. */
    if (gtk_widget_get_focus_child(widget))
        gtk_window_set_focus(crd_part_window(widget), NULL);
    GTK_WIDGET_CLASS(crd_welcome_parent_class)->hide(widget);
    if (!crd_part_model(widget))
        return;
    const CrdPage page = crd_model_get_view(crd_part_model(widget))->question.page;
    crd_part_set_action_state(widget, "page", g_variant_new_string(crd_page_info(page)->name));
}

static void crd_welcome_realize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(crd_welcome_parent_class)->realize(widget);
    CRD_WELCOME(widget)->hook =
        g_signal_add_emission_hook(activate_signal(), 0, on_any_action, widget, NULL);
}

static void crd_welcome_unrealize(GtkWidget *widget)
{
    g_signal_remove_emission_hook(activate_signal(), CRD_WELCOME(widget)->hook);
    GTK_WIDGET_CLASS(crd_welcome_parent_class)->unrealize(widget);
}

static void crd_welcome_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(crd_welcome_parent_class)->map(widget);
    g_signal_connect_swapped(crd_model_get_file(crd_part_model(widget)), "changed",
                             G_CALLBACK(on_file_changed), widget);
}

static void crd_welcome_unmap(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_data(crd_model_get_file(crd_part_model(widget)), widget);
    GTK_WIDGET_CLASS(crd_welcome_parent_class)->unmap(widget);
}

static void crd_welcome_start(CrdPart *part)
{
    g_autoptr(GPropertyAction) action = g_property_action_new("welcome", part, "visible");
    g_action_map_add_action(G_ACTION_MAP(crd_part_window(part)), G_ACTION(action));
}

static void crd_welcome_class_init(CrdWelcomeClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.start = crd_welcome_start;
    widget_class->show = crd_welcome_show;
    widget_class->hide = crd_welcome_hide;
    widget_class->realize = crd_welcome_realize;
    widget_class->unrealize = crd_welcome_unrealize;
    widget_class->map = crd_welcome_map;
    widget_class->unmap = crd_welcome_unmap;
}

static void crd_welcome_init(CrdWelcome *self)
{
}
