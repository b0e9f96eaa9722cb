#include "app/header/header-bar.h"

#include "app/chart/chart-menus.h"
#include "app/classroom/exercise-bar.h"
#include "app/files/recent-files.h"
#include "app/header/title.h"
#include "app/widgets/explaining.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/squeezer.h"
#include "app/widgets/widget.h"
#include "teach/lesson.h"

#include <glib/gi18n.h>

struct _CrdHeaderBar {
    CrdPart part;
    AdwWindowTitle *file_heading;
    GtkBox *page_switcher;
    GtkMenuButton *page_button; /* in its place, where the header is too narrow for it */
    GtkMenuButton *deck_button;
    GtkMenuButton *learn_button;
    GtkMenuButton *export_button;
    GtkMenuButton *main_button;
};

G_DEFINE_FINAL_TYPE(CrdHeaderBar, crd_header_bar, CRD_TYPE_PART)

static GMenuModel *pages_menu_new(const char *subject)
{
    GMenu *menu = g_menu_new();
    for (int page = 0; page < CRD_N_PAGES; page++) {
        g_autofree char *action = g_strconcat("win.page::", crd_page_info(page)->name, NULL);
        g_menu_append(menu, _(crd_page_info(page)->title), action);
    }
    return G_MENU_MODEL(menu);
}

static GMenuModel *lessons_menu_new(const char *subject)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GArray) lessons = crd_builtin_lessons();
    for (guint i = 0; i < lessons->len; i++) {
        const CrdLessonEntry *lesson = &g_array_index(lessons, CrdLessonEntry, i);
        g_autofree char *label = g_strdup_printf("%u. %s", i + 1, lesson->title);
        g_autofree char *action = g_strconcat("win.lesson::", lesson->name, NULL);
        g_menu_append(menu, label, action);
    }
    return G_MENU_MODEL(menu);
}

static GMenuModel *learn_menu_new(const char *subject)
{
    GMenu *menu = g_menu_new();
    g_menu_append_submenu(menu, _("Lessons"), crd_menu_shared(lessons_menu_new, ""));
    g_menu_append_submenu(menu, _("Exercises"), crd_menu_shared(crd_exercises_menu_new, ""));
    g_autoptr(GMenu) files = g_menu_new();
    g_menu_append(files, _("Open a Lesson File…"), "win.open-lesson");
    g_menu_append(files, _("Open the Lesson’s Scenario in a New Window"), "win.lesson-scenario");
    g_menu_append(files, _("Worksheet…"), "win.worksheet(false)");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(files));
    g_autoptr(GMenu) writing = g_menu_new();
    g_menu_append(writing, _("Add This View as a Step"), "win.add-step");
    g_menu_append(writing, _("Edit This Lesson"), "win.edit-lesson");
    g_menu_append(writing, _("Edit a Lesson File…"), "win.edit-lesson-file");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(writing));
    g_autoptr(GMenu) stage = g_menu_new();
    g_menu_append(stage, _("Hide the Figures"), "win.conceal");
    g_menu_append(stage, _("Present"), "win.present");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(stage));
    return G_MENU_MODEL(menu);
}

/* The recent files are listed afresh at each opening. */
static void on_main_menu(GtkMenuButton *button, void *data)
{
    crd_recent_files_fill(G_MENU(crd_menu_shared(crd_menu_from_ui, "recent_menu")));
    if (!gtk_menu_button_get_menu_model(button))
        gtk_menu_button_set_menu_model(button, crd_menu_shared(crd_menu_from_ui, "main_menu"));
}

static void set_label(GtkMenuButton *button, const char *label)
{
    if (g_strcmp0(label, gtk_menu_button_get_label(button)) != 0)
        gtk_menu_button_set_label(button, label);
}

static void on_changed(CrdHeaderBar *self)
{
    const bool full_deck = crd_model_get_scenario(self->part.model)->deck == CRD_DECK_FULL;
    set_label(self->deck_button, full_deck ? _("52 cards") : _("36 cards"));
    set_label(self->page_button,
              _(crd_page_info(crd_model_get_view(self->part.model)->question.page)->title));
}

static void show_words_or_icon(GtkMenuButton *button, const char *words, const char *icon)
{
    if (icon)
        gtk_menu_button_set_icon_name(button, icon);
    else
        gtk_menu_button_set_label(button, words);
    crd_widget_set_name(button, words);
}

/* In a narrow window two menus give up their words, which leaves room for the tabs. */
static void on_layout(CrdHeaderBar *self, int width)
{
    enum { NARROW = 980 };
    const bool narrow = width < NARROW;
    if (narrow == gtk_widget_has_css_class(GTK_WIDGET(self), "narrow"))
        return;
    crd_widget_set_css_class(GTK_WIDGET(self), "narrow", narrow);
    show_words_or_icon(self->learn_button, _("Learn"), narrow ? "emoji-objects-symbolic" : NULL);
    show_words_or_icon(self->export_button, _("Export"), narrow ? "document-save-symbolic" : NULL);
}

static void watch_width(GtkWidget *self)
{
    g_signal_connect_object(gtk_native_get_surface(gtk_widget_get_native(self)), "layout",
                            G_CALLBACK(on_layout), self, G_CONNECT_SWAPPED);
}

static void crd_header_bar_start(CrdPart *part)
{
    crd_add_title(part, CRD_HEADER_BAR(part)->file_heading);
    crd_part_follow(part, "changed", G_CALLBACK(on_changed));
}

static void crd_header_bar_class_init(CrdHeaderBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.start = crd_header_bar_start;
    g_type_ensure(CRD_TYPE_SQUEEZER);
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "header-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdHeaderBar, file_heading);
    gtk_widget_class_bind_template_child(widget_class, CrdHeaderBar, page_switcher);
    gtk_widget_class_bind_template_child(widget_class, CrdHeaderBar, page_button);
    gtk_widget_class_bind_template_child(widget_class, CrdHeaderBar, deck_button);
    gtk_widget_class_bind_template_child(widget_class, CrdHeaderBar, learn_button);
    gtk_widget_class_bind_template_child(widget_class, CrdHeaderBar, export_button);
    gtk_widget_class_bind_template_child(widget_class, CrdHeaderBar, main_button);
}

static void crd_header_bar_init(CrdHeaderBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int page = 0; page < CRD_N_PAGES; page++) {
        GtkWidget *button = gtk_toggle_button_new_with_label(_(crd_page_info(page)->title));
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", crd_page_info(page)->name);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.page");
        g_autofree char *key = g_strconcat("page:", crd_page_info(page)->name, NULL);
        crd_button_explain_as(button, key);
        gtk_box_append(self->page_switcher, button);
    }
    g_signal_connect(self, "realize", G_CALLBACK(watch_width), NULL);
    crd_menu_button_offer(self->deck_button, crd_menu_from_ui, "deck_menu");
    crd_menu_button_offer(self->page_button, pages_menu_new, "");
    crd_menu_button_offer(self->learn_button, learn_menu_new, "");
    crd_menu_button_offer(self->export_button, crd_export_menu_new, "");
    gtk_menu_button_set_create_popup_func(self->main_button, on_main_menu, NULL, NULL);
}
