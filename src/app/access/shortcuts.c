#include "shortcuts.h"

#include "dialog.h"

#include <glib/gi18n.h>

/* An entry without keys starts a group. Spaces part alternatives, and "..." gives a run. */
static const struct {
    const char *title;
    const char *keys;
} entries[] = {
    {N_("The Scenario"), NULL},
    {N_("Undo"), "<Control>z"},
    {N_("Redo"), "<Control><Shift>z <Control>y"},
    {N_("Go to the filter"), "<Control>f"},
    {N_("Paste a range"), "<Control>v"},
    {N_("Open a range file"), "<Control><Shift>o"},
    {N_("Show the range library"), "<Control>l"},
    {N_("Start or stop comparing"), "<Control>k"},
    {N_("Swap with the pinned scenario"), "<Control><Shift>k"},

    {N_("Files"), NULL},
    {N_("New window"), "<Control>n"},
    {N_("Open a scenario"), "<Control>o"},
    {N_("Save"), "<Control>s"},
    {N_("Save under another name"), "<Control><Shift>s"},
    {N_("Give the scenario a title"), "F2"},
    {N_("Close the window"), "<Control>w"},

    {N_("Cards and Marks"), NULL},
    {N_("Go to the next part, or the one before"), "Tab <Shift>Tab"},
    {N_("Move among cards or marks"), "Left Right Up Down"},
    {N_("Press the card or mark"), "space Return"},
    {N_("Mark the card dead"), "Delete"},
    {N_("Paint this hand and the better ones"), "<Shift>space"},
    {N_("Paint single combos"), "<Control>space"},
    {N_("Open the mark’s menu"), "Menu <Shift>F10"},

    {N_("Pages and Charts"), NULL},
    {N_("Go to a page"), "<Alt>1...5"},
    {N_("Show the chart as a table"), "<Control>t"},
    {N_("Show or hide the cards column"), "F9"},
    {N_("Stop a count, leave a large chart, or drop the selection"), "Escape"},
    {N_("Export"), "<Control>e"},
    {N_("Copy the page as a picture"), "<Control><Shift>c"},
    {N_("Print"), "<Control>p"},

    {N_("Presenting"), NULL},
    {N_("Start or stop presenting"), "F5"},
    {N_("Reveal, or go on"), "Right Page_Down"},
    {N_("Go back"), "Left Page_Up"},
    {N_("Reveal one figure"), "Down"},
    {N_("Hide or show all figures"), "h period"},

    {N_("In the Range Library"), NULL},
    {N_("Save the range"), "<Control>s"},
    {N_("Go up a folder"), "<Alt>Up"},

    {N_("The Program"), NULL},
    {N_("Open the main menu"), "F10"},
    {N_("Preferences"), "<Control>comma"},
    {N_("Help"), "F1"},
    {N_("Keyboard shortcuts"), "<Control>question"},
    {N_("Quit"), "<Control>q"},
};

/* "Shift+Ctrl+Z, Ctrl+Y" */
static char *keys_in_words(const char *keys)
{
    g_auto(GStrv) alternatives = g_strsplit(keys, " ", 0);
    GString *words = g_string_new(NULL);
    for (size_t i = 0; alternatives[i]; i++) {
        g_auto(GStrv) ends = g_strsplit(alternatives[i], "...", 2);
        guint key = 0;
        GdkModifierType modifiers = 0;
        gtk_accelerator_parse(ends[0], &key, &modifiers);
        g_autofree char *label = gtk_accelerator_get_label(key, modifiers);
        g_string_append_printf(words, "%s%s%s%s", i ? ", " : "", label, ends[1] ? "…" : "",
                               ends[1] ? ends[1] : "");
    }
    return g_string_free(words, FALSE);
}

static GtkWidget *row_new(const char *title, const char *keys)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);
    GtkWidget *caps = gtk_shortcut_label_new(keys);
    gtk_widget_set_valign(caps, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), caps);
    g_autofree char *words = keys_in_words(keys);
    g_autofree char *name = g_strconcat(title, "\n", words, NULL);
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return row;
}

void crd_shortcuts_show(CrdWindow *window)
{
    GtkWidget *page = adw_preferences_page_new();
    gtk_widget_set_vexpand(page, TRUE);
    gtk_widget_add_css_class(page, "key-list");
    AdwPreferencesGroup *group = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++) {
        if (entries[i].keys) {
            adw_preferences_group_add(group, row_new(_(entries[i].title), entries[i].keys));
            continue;
        }
        g_autofree char *title = g_markup_escape_text(_(entries[i].title), -1);
        group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
        adw_preferences_page_add(ADW_PREFERENCES_PAGE(page), group);
    }
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(content), adw_header_bar_new());
    gtk_box_append(GTK_BOX(content), page);
    GtkWindow *dialog =
        g_object_new(ADW_TYPE_WINDOW, "title", _("Keyboard Shortcuts"), "modal", TRUE,
                     "default-width", 640, "default-height", 580, "content", content, NULL);
    crd_dialog_attach(dialog, window);
    gtk_window_present(dialog);
}
