#include "app/access/shortcuts.h"

#include "app/compat/key-caps.h"
#include "app/widgets/dialog.h"
#include "app/widgets/widget.h"
#include "platform/keys.h"

#include <glib/gi18n.h>

/* An entry without keys starts a group. Spaces part alternatives, and "..." gives a run. N is the
 * number of pages. */
static const struct {
    const char *title;
    const char *keys;
    const char *action; /* NULL where a widget handles the keys itself */
} entries[] = {
    {N_("The Scenario"), NULL, NULL},
    {N_("Undo"), CRD_PRIMARY "z", "win.undo"},
    {N_("Redo"), CRD_PRIMARY "<Shift>z " CRD_PRIMARY "y", "win.redo"},
    {N_("Go to the filter"), CRD_PRIMARY "f", NULL},
    {N_("Type the cards"), CRD_PRIMARY "d", "win.type-cards"},
    {N_("Add a seat"), CRD_PRIMARY "plus", "win.add-seat"},
    {N_("Paste a range or a hand history"), CRD_PRIMARY "v", NULL},
    {N_("Open a range file"), CRD_PRIMARY "<Shift>o", "win.open-range"},
    {N_("Show the range library"), CRD_PRIMARY "l", "win.library"},
    {N_("Start or stop comparing"), CRD_PRIMARY "k", "win.compare"},
    {N_("Swap with the pinned scenario"), CRD_PRIMARY "<Shift>k", "win.compare-swap"},

    {N_("Files"), NULL, NULL},
    {N_("New window"), CRD_PRIMARY "n", "win.new-window"},
    {N_("Open a scenario"), CRD_PRIMARY "o", "win.open"},
    {N_("Save"), CRD_PRIMARY "s", "win.save"},
    {N_("Save under another name"), CRD_PRIMARY "<Shift>s", "win.save-as"},
    {N_("Give the scenario a title"), "F2", "win.set-title"},
    {N_("Close the window"), CRD_PRIMARY "w", "win.close"},

    {N_("In a Hand History"), NULL, NULL},
    {N_("Choose a hand"), CRD_PRIMARY "h", "win.hand-list"},
    {N_("Go to the next street"), "<Alt>Right", "win.hand-step(1)"},
    {N_("Go to the street before"), "<Alt>Left", "win.hand-step(-1)"},

    {N_("Cards and Marks"), NULL, NULL},
    {N_("Go to the next part, or the one before"), "Tab <Shift>Tab", NULL},
    {N_("Move among cards or marks"), "Left Right Up Down", NULL},
    {N_("Press the card or mark"), "space Return", NULL},
    {N_("Mark the card dead"), "Delete", NULL},
    {N_("Paint this hand and the better ones"), "<Shift>space", NULL},
    {N_("Paint single combos"), CRD_PRIMARY "space", NULL},
    {N_("Open the mark’s menu"), "Menu <Shift>F10", NULL},

    {N_("Pages and Charts"), NULL, NULL},
    {N_("Go to a page"), "<Alt>1...N", NULL},
    {N_("Show the chart as a table"), CRD_PRIMARY "t", "win.table('')"},
    {N_("Show or hide the cards column"), "F9", "win.side-column"},
    {N_("Stop a count, leave a large chart, or drop the selection"), "Escape", NULL},
    {N_("Export"), CRD_PRIMARY "e", "win.export-dialog('')"},
    {N_("Copy the page as a picture"), CRD_PRIMARY "<Shift>c", "win.copy(('', 'png'))"},
    {N_("Print"), CRD_PRIMARY "p", "win.print('')"},

    {N_("Presenting"), NULL, NULL},
    {N_("Start or stop presenting"), "F5", "win.present"},
    {N_("Reveal, or go on"), "Right Page_Down", NULL},
    {N_("Go back"), "Left Page_Up", NULL},
    {N_("Reveal one figure"), "Down", NULL},
    {N_("Hide or show all figures"), "h period", NULL},
    {N_("Show more charts"), "m", NULL},

    {N_("Writing a Lesson"), NULL, NULL},
    {N_("Add this view as a step"), CRD_PRIMARY "<Shift>a", "win.add-step"},
    {N_("In the editor: save the lesson"), CRD_PRIMARY "s", NULL},
    {N_("In the editor: print the lesson"), CRD_PRIMARY "p", NULL},
    {N_("In the editor: present the lesson"), "F5", NULL},

    {N_("In the Range Library"), NULL, NULL},
    {N_("Save the range"), CRD_PRIMARY "s", NULL},
    {N_("Go up a folder"), "<Alt>Up", NULL},

    {N_("The Program"), NULL, NULL},
    {N_("Show or leave the first screen"), "<Alt>Home", "win.welcome"},
    {N_("Open the main menu"), "F10", NULL},
    {N_("Preferences"), CRD_PRIMARY "comma", "app.preferences"},
    {N_("Help"), "F1", "app.help"},
    {N_("Keyboard shortcuts"), CRD_PRIMARY "question", "win.shortcuts"},
    {N_("Quit"), CRD_PRIMARY "q", "app.quit"},
};

void crd_shortcuts_install(GtkApplication *application)
{
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++) {
        if (entries[i].action) {
            g_auto(GStrv) keys = g_strsplit(entries[i].keys, " ", 0);
            gtk_application_set_accels_for_action(application, entries[i].action,
                                                  (const char *const *)keys);
        }
    }
    for (int page = 0; page < CRD_N_PAGES; page++) {
        g_autofree char *action = g_strconcat("win.page::", crd_page_info(page)->name, NULL);
        g_autofree char *key = g_strdup_printf("<Alt>%d", page + 1);
        gtk_application_set_accels_for_action(application, action, (const char *[]){key, NULL});
    }
}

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
    GtkWidget *caps = g_object_new(CRD_TYPE_KEY_CAPS, "accelerator", keys, NULL);
    gtk_widget_set_valign(caps, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), caps);
    g_autofree char *words = keys_in_words(keys);
    g_autofree char *name = g_strconcat(title, "\n", words, NULL);
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    crd_widget_set_name(row, name);
    return row;
}

void crd_shortcuts_show(GSimpleAction *action, GVariant *parameter, void *part)
{
    GtkWidget *page = adw_preferences_page_new();
    gtk_widget_set_vexpand(page, TRUE);
    gtk_widget_add_css_class(page, "key-list");
    AdwPreferencesGroup *group = NULL;
    g_autofree char *last_page = g_strdup_printf("...%d", CRD_N_PAGES);
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++) {
        if (entries[i].keys) {
            g_autoptr(GString) keys = g_string_new(entries[i].keys);
            g_string_replace(keys, "...N", last_page, 1);
            adw_preferences_group_add(group, row_new(_(entries[i].title), keys->str));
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
    crd_dialog_attach(dialog, crd_part_window(part));
    gtk_window_present(dialog);
}
