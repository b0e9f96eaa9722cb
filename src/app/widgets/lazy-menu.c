#include "app/widgets/lazy-menu.h"

#include "app/widgets/explaining.h"
#include "app/widgets/widget.h"

typedef struct {
    CrdMenuMaker make;
    char *subject;
    GMenuModel *menu; /* NULL until it is needed */
} Recipe;

GMenuModel *crd_menu_from_ui(const char *id)
{
    static GtkBuilder *builder;
    if (!builder)
        builder = gtk_builder_new_from_resource(CRD_RESOURCES "menus.ui");
    return G_MENU_MODEL(g_object_ref(gtk_builder_get_object(builder, id)));
}

static Recipe *recipe_for(CrdMenuMaker make, const char *subject)
{
    static GSList *recipes;
    for (const GSList *link = recipes; link; link = link->next) {
        Recipe *recipe = link->data;
        if (recipe->make == make && g_str_equal(recipe->subject, subject))
            return recipe;
    }
    const Recipe recipe = {make, g_strdup(subject), NULL};
    recipes = g_slist_prepend(recipes, g_memdup2(&recipe, sizeof recipe));
    return recipes->data;
}

static GMenuModel *menu_of(Recipe *recipe)
{
    if (!recipe->menu)
        recipe->menu = recipe->make(recipe->subject);
    return recipe->menu;
}

GMenuModel *crd_menu_shared(CrdMenuMaker make, const char *subject)
{
    return menu_of(recipe_for(make, subject));
}

static void set_menu(GtkMenuButton *button, void *recipe)
{
    if (gtk_menu_button_get_menu_model(button))
        return;
    gtk_menu_button_set_menu_model(button, menu_of(recipe));
    crd_explain_labels_in(GTK_WIDGET(gtk_menu_button_get_popover(button)));
}

void crd_menu_button_offer(GtkMenuButton *button, CrdMenuMaker make, const char *subject)
{
    gtk_menu_button_set_create_popup_func(button, set_menu, recipe_for(make, subject), NULL);
}
