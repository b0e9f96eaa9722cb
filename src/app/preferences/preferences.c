#include "app/preferences/preferences.h"

#include "app/compat/compat.h"
#include "app/widgets/dialog.h"
#include "app/widgets/widget.h"
#include "charts/theme.h"
#include "config.h"
#include "platform/startup.h"
#include "words/numbers.h"

/* In the order of the schema's values and of the lists in preferences.ui. */
static const AdwColorScheme schemes[] = {ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                         ADW_COLOR_SCHEME_FORCE_DARK};
static const char *const row_keys[] = {"style", "deck", "first-figure"};

static GSettingsSchema *schema_in(const char *program_folder, const char *folder)
{
    g_autofree char *path = g_canonicalize_filename(folder, program_folder);
    g_autoptr(GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory(path, NULL, FALSE, NULL);
    return source ? g_settings_schema_source_lookup(source, CRD_APP_ID, FALSE) : NULL;
}

/* The program's own copy comes first: beside it in the build folder, or under its prefix. */
static GSettingsSchema *find_schema(void)
{
    static const char *const folders[] = {".", CRD_SCHEMA_DIR_FROM_BIN, CRD_SCHEMA_DIR};
    g_autofree char *program_folder = crd_program_folder();
    GSettingsSchema *schema = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(folders) && !schema; i++)
        schema = schema_in(program_folder, folders[i]);
    GSettingsSchemaSource *system = schema ? NULL : g_settings_schema_source_get_default();
    return system ? g_settings_schema_source_lookup(system, CRD_APP_ID, TRUE) : schema;
}

static void apply_deck(GSettings *settings)
{
    crd_theme_use_two_colours(g_settings_get_enum(settings, "deck") != 0);
}

static void apply_first_figure(GSettings *settings)
{
    crd_format_odds_first(g_settings_get_enum(settings, "first-figure") != 0);
}

GSettings *crd_preferences_load(void)
{
    static GSettings *settings;
    static bool loaded;
    if (loaded)
        return settings;
    loaded = true;
    g_autoptr(GSettingsSchema) schema = find_schema();
    if (!schema)
        return NULL;
    settings = g_settings_new_full(schema, NULL, NULL);
    /* These run before the handlers of any widget, which can only connect later. */
    g_signal_connect(settings, "changed::deck", G_CALLBACK(apply_deck), NULL);
    g_signal_connect(settings, "changed::first-figure", G_CALLBACK(apply_first_figure), NULL);
    apply_deck(settings);
    apply_first_figure(settings);
    return settings;
}

static void apply_style(GSettings *settings)
{
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       schemes[g_settings_get_enum(settings, "style")]);
}

static void restore_size(GtkApplication *application, GtkWindow *window, GSettings *settings)
{
    if (!GTK_IS_APPLICATION_WINDOW(window))
        return;
    gtk_window_set_default_size(window, g_settings_get_int(settings, "window-width"),
                                g_settings_get_int(settings, "window-height"));
    if (g_settings_get_boolean(settings, "window-maximized"))
        gtk_window_maximize(window);
}

static void keep_length(GSettings *settings, const char *key, int length)
{
    enum { SHORTEST = 320, LONGEST = 16384 };
    if (length != g_settings_get_int(settings, key))
        g_settings_set_int(settings, key, CLAMP(length, SHORTEST, LONGEST));
}

static void keep_size(GtkApplication *application, GtkWindow *window, GSettings *settings)
{
    if (!GTK_IS_APPLICATION_WINDOW(window))
        return;
    int width = 0;
    int height = 0;
    gtk_window_get_default_size(window, &width, &height);
    keep_length(settings, "window-width", width);
    keep_length(settings, "window-height", height);
    if (gtk_window_is_maximized(window) != g_settings_get_boolean(settings, "window-maximized"))
        g_settings_set_boolean(settings, "window-maximized", gtk_window_is_maximized(window));
}

void crd_preferences_start(GtkApplication *application)
{
    GSettings *settings = crd_preferences_load();
    if (!settings)
        return;
    g_signal_connect(settings, "changed::style", G_CALLBACK(apply_style), NULL);
    apply_style(settings);
    g_signal_connect(application, "window-added", G_CALLBACK(restore_size), settings);
    g_signal_connect(application, "window-removed", G_CALLBACK(keep_size), settings);
}

/* A row's id is its key. */
static const char *key_of(AdwComboRow *row)
{
    return gtk_buildable_get_buildable_id(GTK_BUILDABLE(row));
}

static void show_setting(AdwComboRow *row)
{
    adw_combo_row_set_selected(row, g_settings_get_enum(crd_preferences_load(), key_of(row)));
}

static void store_setting(AdwComboRow *row)
{
    GSettings *settings = crd_preferences_load();
    const int chosen = (int)adw_combo_row_get_selected(row);
    if (chosen >= 0 && chosen != g_settings_get_enum(settings, key_of(row)))
        g_settings_set_enum(settings, key_of(row), chosen);
}

void crd_preferences_present(GtkWindow *parent)
{
    GSettings *settings = crd_preferences_load();
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(CRD_RESOURCES "preferences.ui");
    for (size_t i = 0; i < G_N_ELEMENTS(row_keys); i++) {
        AdwComboRow *row = ADW_COMBO_ROW(gtk_builder_get_object(builder, row_keys[i]));
        g_settings_bind_writable(settings, row_keys[i], row, "sensitive", FALSE);
        show_setting(row);
        g_signal_connect_object(settings, "changed", G_CALLBACK(show_setting), row,
                                G_CONNECT_SWAPPED);
        g_signal_connect(row, "notify::selected", G_CALLBACK(store_setting), NULL);
    }
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    crd_compat_attach_window(window, parent);
    crd_toplevel_set_up(window);
    gtk_window_present(window);
}
