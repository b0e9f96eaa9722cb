#include "gestures.h"

#include "app/compat/compat.h"
#include "words/card-words.h"

void press_widget(Fixture *fixture, GtkWidget *widget)
{
    g_assert_true(gtk_widget_is_sensitive(widget));
    if (GTK_IS_MENU_BUTTON(widget)) {
        gtk_menu_button_popup(GTK_MENU_BUTTON(widget));
    } else if (CRD_IS_MARK_WIDGET(widget) || GTK_IS_LIST_BOX_ROW(widget)) {
        gtk_widget_grab_focus(widget);
        gtk_widget_activate(widget);
    } else {
        /* Held, as GTK holds the target of an event. */
        g_autoptr(GtkWidget) button = g_object_ref(widget);
        gtk_widget_grab_focus(button);
        g_signal_emit_by_name(button, "clicked");
    }
    settle(fixture);
}

void press(Fixture *fixture, const char *name)
{
    press_widget(fixture, find_named(fixture, name));
}

void press_mark(Fixture *fixture, const char *chart, const char *key)
{
    press_widget(fixture, find_mark(fixture, chart, key));
}

void choose(Fixture *fixture, const char *menu, const char *item)
{
    press(fixture, menu);
    press(fixture, item);
}

GObject *controller_of(GtkWidget *widget, GType type)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (G_TYPE_CHECK_INSTANCE_TYPE(controller, type))
            return g_steal_pointer(&controller);
    }
    g_error("%s has no %s", G_OBJECT_TYPE_NAME(widget), g_type_name(type));
}

static GtkGestureSingle *secondary_click_of(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_GESTURE_CLICK(controller) &&
            gtk_gesture_single_get_button(GTK_GESTURE_SINGLE(controller)) == GDK_BUTTON_SECONDARY)
            return GTK_GESTURE_SINGLE(controller);
    }
    return NULL;
}

void press_secondary(Fixture *fixture, const char *name)
{
    GtkWidget *widget = find_named(fixture, name);
    GtkWidget *owner = widget;
    while (owner && !secondary_click_of(owner))
        owner = gtk_widget_get_parent(owner);
    graphene_rect_t bounds;
    graphene_point_t center;
    g_assert_true(owner && gtk_widget_compute_bounds(widget, owner, &bounds));
    graphene_rect_get_center(&bounds, &center);
    g_signal_emit_by_name(secondary_click_of(owner), "pressed", 1, (double)center.x,
                          (double)center.y);
    settle(fixture);
}

static GtkEditable *focus_end_of(Fixture *fixture, const char *entry)
{
    GtkEditable *editable = GTK_EDITABLE(find_named(fixture, entry));
    gtk_widget_grab_focus(GTK_WIDGET(editable));
    gtk_editable_set_position(editable, -1);
    return gtk_editable_get_delegate(editable);
}

void type_into(Fixture *fixture, const char *entry, const char *text)
{
    GtkEditable *editable = focus_end_of(fixture, entry);
    for (; *text; text = g_utf8_next_char(text)) {
        g_autofree char *character = g_utf8_substring(text, 0, 1);
        g_signal_emit_by_name(editable, "insert-at-cursor", character);
    }
    settle(fixture);
}

void erase(Fixture *fixture, const char *entry, int n_characters)
{
    GtkEditable *editable = focus_end_of(fixture, entry);
    for (int i = 0; i < n_characters; i++)
        g_signal_emit_by_name(editable, "backspace");
    settle(fixture);
}

void type_cards(Fixture *fixture, const char *role, const char *text)
{
    g_autofree char *entry = g_strconcat(role, ": cards", NULL);
    press(fixture, "cards_button");
    type_into(fixture, entry, text);
    crd_compat_popdown(
        gtk_menu_button_get_popover(GTK_MENU_BUTTON(find_named(fixture, "cards_button"))));
    settle(fixture);
}

void pick_cards(Fixture *fixture, const char *cards)
{
    for (; *cards; cards += 2) {
        g_autofree char *text = g_strndup(cards, 2);
        g_autofree char *name = crd_card_in_words(crd_lowest_bit(cards_from(text)));
        press(fixture, name);
    }
}

static bool trigger_has(GtkShortcutTrigger *trigger, GtkShortcutTrigger *key)
{
    if (!GTK_IS_ALTERNATIVE_TRIGGER(trigger))
        return gtk_shortcut_trigger_equal(trigger, key);
    GtkAlternativeTrigger *either = GTK_ALTERNATIVE_TRIGGER(trigger);
    return trigger_has(gtk_alternative_trigger_get_first(either), key) ||
           trigger_has(gtk_alternative_trigger_get_second(either), key);
}

static bool run_shortcuts(GListModel *shortcuts, GtkWidget *widget, GtkShortcutTrigger *key)
{
    for (guint i = 0; i < g_list_model_get_n_items(shortcuts); i++) {
        g_autoptr(GObject) item = g_list_model_get_item(shortcuts, i);
        GtkShortcut *shortcut = GTK_SHORTCUT(item);
        if (trigger_has(gtk_shortcut_get_trigger(shortcut), key) &&
            gtk_shortcut_action_activate(gtk_shortcut_get_action(shortcut),
                                         GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                         gtk_shortcut_get_arguments(shortcut)))
            return true;
    }
    return false;
}

static bool handles_key(GtkWidget *widget, GtkShortcutTrigger *key)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_SHORTCUT_CONTROLLER(controller) &&
            run_shortcuts(G_LIST_MODEL(controller), widget, key))
            return true;
    }
    return false;
}

GtkWidget *focus_of(Fixture *fixture)
{
    return gtk_window_get_focus(GTK_WINDOW(fixture->window));
}

void press_key(Fixture *fixture, const char *accelerator)
{
    g_autoptr(GtkShortcutTrigger) key = gtk_shortcut_trigger_parse_string(accelerator);
    GtkWidget *widget = focus_of(fixture) ? focus_of(fixture) : fixture->window;
    while (widget && !handles_key(widget, key))
        widget = gtk_widget_get_parent(widget);
    if (!widget)
        g_error("Nothing handles the key %s", accelerator);
    settle(fixture);
}
