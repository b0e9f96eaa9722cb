#include "lazy-menu.h"

typedef struct {
    CrdMenuMaker make;
    char *subject;
} Recipe;

static void set_menu(GtkMenuButton *button, void *menu)
{
    if (!gtk_menu_button_get_menu_model(button))
        gtk_menu_button_set_menu_model(button, menu);
}

void crd_menu_button_offer(GtkMenuButton *button, GMenuModel *menu)
{
    gtk_menu_button_set_create_popup_func(button, set_menu, g_object_ref(menu), g_object_unref);
}

static void make_menu(GtkMenuButton *button, void *data)
{
    const Recipe *recipe = data;
    if (!gtk_menu_button_get_menu_model(button)) {
        g_autoptr(GMenuModel) menu = recipe->make(recipe->subject);
        gtk_menu_button_set_menu_model(button, menu);
    }
}

static void recipe_free(void *data)
{
    g_autofree Recipe *recipe = data;
    g_free(recipe->subject);
}

void crd_menu_button_offer_made(GtkMenuButton *button, CrdMenuMaker make, const char *subject)
{
    Recipe *recipe = g_new(Recipe, 1);
    *recipe = (Recipe){make, g_strdup(subject)};
    gtk_menu_button_set_create_popup_func(button, make_menu, recipe, recipe_free);
}
