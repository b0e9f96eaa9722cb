#include "app/application.h"

#include "app/access/shortcuts.h"
#include "app/compat/dialogs.h"
#include "app/files/autosave.h"
#include "app/files/opening.h"
#include "app/help/help-window.h"
#include "app/preferences/preferences.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "app/window.h"
#include "charts/export.h"
#include "config.h"
#include "platform/startup.h"

#include <glib/gi18n.h>

static void index_icons(GTask *task, void *icon_theme, void *data, GCancellable *cancellable)
{
    g_task_return_boolean(task, gtk_icon_theme_has_icon(icon_theme, "open-menu-symbolic"));
}

static void choose_font(GtkSettings *settings)
{
    enum { LEAST_POINTS = 10 };
    g_autofree char *name = NULL;
    g_object_get(settings, "gtk-font-name", &name, NULL);
    /* "Sans 10" is what GTK has when no desktop names a font. */
    const char *families =
        g_strcmp0(name, "Sans 10") == 0 ? CRD_FONT_FAMILY : crd_system_font_families();
    if (!families)
        return;
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(name);
    g_autofree char *chosen = g_strdup_printf(
        "%s %d", families, MAX(LEAST_POINTS, pango_font_description_get_size(font) / PANGO_SCALE));
    g_object_set(settings, "gtk-font-name", chosen, NULL);
}

void crd_load_style(void)
{
    /* The first icon has GTK index the theme, which another core can do meanwhile. */
    g_autoptr(GTask) task =
        g_task_new(gtk_icon_theme_get_for_display(gdk_display_get_default()), NULL, NULL, NULL);
    g_task_run_in_thread(task, index_icons);

    g_autoptr(GtkCssProvider) css = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(css, CRD_RESOURCES "cardinality.css");
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(css),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    choose_font(gtk_settings_get_default());
}

static void show_about(GSimpleAction *action, GVariant *parameter, void *application)
{
    GtkWidget *about = g_object_new(
        CRD_TYPE_ABOUT, "application-name", "Cardinality", "application-icon", CRD_APP_ID,
        "version", CRD_VERSION, "comments", _("Exact counts for Texas hold’em"),
        /* TRANSLATORS: who or what made this translation, one name a line. */
        "translator-credits", _("translator-credits"), "license-type", GTK_LICENSE_MIT_X11, NULL);
    crd_compat_set_parent(about, gtk_application_get_active_window(application));
    crd_compat_present(about);
}

static void show_help(GSimpleAction *action, GVariant *parameter, void *application)
{
    crd_help_window_present();
}

static void show_glossary(GSimpleAction *action, GVariant *parameter, void *application)
{
    gtk_widget_activate_action(GTK_WIDGET(crd_help_window_present()), "help.go", "s", "glossary");
}

static void show_preferences(GSimpleAction *action, GVariant *parameter, void *application)
{
    GtkWindow *window = gtk_application_get_active_window(application);
    if (crd_preferences_load())
        crd_preferences_present(window);
    else if (CRD_IS_WINDOW(window))
        crd_tell(window, _("The settings schema is not installed, so there are no preferences"));
}

static void end_windows(GtkApplication *application, void (*end)(GtkWindow *window))
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));
    /* The window in front goes last, so that its size is the one to be remembered. */
    for (const GList *link = g_list_last(windows); link; link = link->prev) {
        if (g_list_find(gtk_application_get_windows(application), link->data))
            end(link->data);
    }
}

/* Unsaved changes return with the last state. Only if that cannot be kept does a window ask. */
static void quit(GSimpleAction *action, GVariant *parameter, void *application)
{
    const bool kept = crd_autosave_flush();
    if (kept)
        crd_autosave_keep_all();
    end_windows(application, kept ? gtk_window_destroy : gtk_window_close);
}

static gboolean on_signal(void *application)
{
    crd_autosave_flush();
    crd_autosave_keep_all();
    end_windows(application, gtk_window_destroy);
    return G_SOURCE_REMOVE;
}

void crd_application_quit_on_signals(GtkApplication *application)
{
    crd_on_quit_signals(on_signal, application);
}

static void on_startup(GtkApplication *application)
{
    static const GActionEntry actions[] = {{.name = "about", .activate = show_about},
                                           {.name = "help", .activate = show_help},
                                           {.name = "glossary", .activate = show_glossary},
                                           {.name = "preferences", .activate = show_preferences},
                                           {.name = "quit", .activate = quit}};
    crd_preferences_start(application);
    crd_load_style();
    gtk_window_set_default_icon_name(CRD_APP_ID);
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                    application);
    crd_shortcuts_install(application);
}

static void on_activate(GtkApplication *application, CrdModel *model)
{
    GtkWindow *window = gtk_application_get_active_window(application);
    if (window)
        gtk_window_present(window);
    else
        crd_open_window(application, model);
}

AdwApplication *crd_application_new(CrdModel *model)
{
    AdwApplication *application = adw_application_new(CRD_APP_ID, G_APPLICATION_NON_UNIQUE);
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    if (model)
        g_signal_connect_object(application, "activate", G_CALLBACK(on_activate), model, 0);
    return application;
}
