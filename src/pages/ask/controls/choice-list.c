#include "pages/ask/controls/choice-list.h"

#include "app/widgets/widget.h"

#include <glib/gi18n.h>

struct _CrdChoiceList {
    GtkBox parent_instance;
    GArray *choices;
    GPtrArray *buttons; /* one for each */
    GtkWidget *chosen;  /* may be NULL */
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE(CrdChoiceList, crd_choice_list, GTK_TYPE_BOX)

static void on_clicked(CrdChoiceList *self, GtkWidget *button)
{
    guint index = 0;
    g_ptr_array_find(self->buttons, button, &index);
    g_signal_emit(self, chosen_signal, 0, &g_array_index(self->choices, CrdChipChoice, index));
}

/* The keyboard starts from what is chosen. */
static gboolean crd_choice_list_focus(GtkWidget *widget, GtkDirectionType direction)
{
    GtkWidget *chosen = CRD_CHOICE_LIST(widget)->chosen;
    if (chosen && !gtk_widget_get_focus_child(widget))
        return gtk_widget_grab_focus(chosen);
    return GTK_WIDGET_CLASS(crd_choice_list_parent_class)->focus(widget, direction);
}

static void crd_choice_list_finalize(GObject *object)
{
    g_array_unref(CRD_CHOICE_LIST(object)->choices);
    g_ptr_array_unref(CRD_CHOICE_LIST(object)->buttons);
    G_OBJECT_CLASS(crd_choice_list_parent_class)->finalize(object);
}

static void crd_choice_list_class_init(CrdChoiceListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = crd_choice_list_finalize;
    GTK_WIDGET_CLASS(class)->focus = crd_choice_list_focus;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "choices");
    chosen_signal = g_signal_new("chosen", CRD_TYPE_CHOICE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void crd_choice_list_init(CrdChoiceList *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    self->buttons = g_ptr_array_new();
}

static GtkWidget *button_new(CrdChoiceList *self, const CrdChipChoice *choice)
{
    GtkWidget *button = gtk_button_new();
    gtk_button_set_child(GTK_BUTTON(button),
                         g_object_new(GTK_TYPE_LABEL, "label", choice->label, "xalign", 0.0, NULL));
    crd_widget_set_name(button, choice->name);
    gtk_widget_add_css_class(button, "flat");
    crd_widget_set_css_class(button, "chosen", choice->chosen);
    if (choice->chosen) {
        crd_widget_set_description(button, _("Chosen"));
        self->chosen = button;
    }
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
    g_ptr_array_add(self->buttons, button);
    return button;
}

static GtkBox *add_column(GtkBox *columns, const char *heading)
{
    GtkBox *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_widget_set_hexpand(GTK_WIDGET(column), TRUE);
    if (*heading)
        gtk_box_append(column, g_object_new(GTK_TYPE_LABEL, "label", heading, "xalign", 0.0,
                                            "css-classes", (const char *[]){"hint", NULL}, NULL));
    gtk_box_append(columns, GTK_WIDGET(column));
    return column;
}

static GtkWidget *scrolled_new(GtkWidget *content, GtkWidget *anchor)
{
    enum { FRAME = 40, COMMANDS = 40, LEAST_HEIGHT = 160 };
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(anchor));
    graphene_rect_t bounds = {0};
    const int top = gtk_widget_compute_bounds(anchor, window, &bounds)
                        ? (int)(bounds.origin.y + bounds.size.height)
                        : 0;
    const int height = MAX(LEAST_HEIGHT, gtk_widget_get_height(window) - top - FRAME - COMMANDS);
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", content, NULL);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "propagate-natural-width",
                        TRUE, "propagate-natural-height", TRUE, "max-content-height", height,
                        "max-content-width", MAX(1, gtk_widget_get_width(window) - FRAME),
                        "focusable", FALSE, "overlay-scrolling", FALSE, NULL);
}

GtkWidget *crd_choice_list_new(GArray *choices, GtkWidget *picker, GtkWidget *anchor)
{
    CrdChoiceList *self = g_object_new(CRD_TYPE_CHOICE_LIST, NULL);
    self->choices = choices;
    GtkBox *columns = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
    if (picker)
        gtk_box_append(columns, picker);

    GtkBox *column = NULL;
    GtkBox *commands = NULL;
    const char *heading = NULL;
    for (guint i = 0; i < choices->len; i++) {
        const CrdChipChoice *choice = &g_array_index(choices, CrdChipChoice, i);
        if (!choice->heading && !commands) {
            commands = GTK_BOX(gtk_box_new(
                column || picker ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, 0));
            crd_widget_set_css_class(GTK_WIDGET(commands), "commands", column || picker);
            gtk_box_append(GTK_BOX(self), GTK_WIDGET(commands));
        } else if (choice->heading && g_strcmp0(choice->heading, heading) != 0) {
            heading = choice->heading;
            column = add_column(columns, heading);
        }
        gtk_box_append(choice->heading ? column : commands, button_new(self, choice));
    }
    g_autoptr(GtkWidget) content = g_object_ref_sink(GTK_WIDGET(columns));
    if (column || picker)
        gtk_box_prepend(GTK_BOX(self), scrolled_new(content, anchor));
    return GTK_WIDGET(self);
}
