#include "app/widgets/part.h"

enum { PROPERTY_MODEL = 1 };

G_DEFINE_TYPE(CrdPart, crd_part, ADW_TYPE_BIN)

static void crd_part_get_property(GObject *object, guint id, GValue *value, GParamSpec *property)
{
    g_value_set_object(value, CRD_PART(object)->model);
}

static void crd_part_set_property(GObject *object, guint id, const GValue *value,
                                  GParamSpec *property)
{
    CrdPart *self = CRD_PART(object);
    const CrdPartClass *class = G_TYPE_INSTANCE_GET_CLASS(self, CRD_TYPE_PART, CrdPartClass);
    g_return_if_fail(!self->model && crd_part_window(self));
    self->model = g_value_get_object(value);
    if (class->start)
        class->start(self);
}

/* GTK may hold on to a part for longer than its window, and another may hold on to the model. */
static void crd_part_unroot(GtkWidget *widget)
{
    if (CRD_PART(widget)->model)
        g_signal_handlers_disconnect_by_data(CRD_PART(widget)->model, widget);
    GTK_WIDGET_CLASS(crd_part_parent_class)->unroot(widget);
}

static void crd_part_class_init(CrdPartClass *class)
{
    G_OBJECT_CLASS(class)->get_property = crd_part_get_property;
    G_OBJECT_CLASS(class)->set_property = crd_part_set_property;
    GTK_WIDGET_CLASS(class)->unroot = crd_part_unroot;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROPERTY_MODEL,
        g_param_spec_object("model", NULL, NULL, CRD_TYPE_MODEL, G_PARAM_READWRITE));
}

static void crd_part_init(CrdPart *self)
{
}

CrdModel *crd_part_model(void *part)
{
    return CRD_PART(part)->model;
}

GtkWindow *crd_part_window(void *part)
{
    return GTK_WINDOW(gtk_widget_get_root(part));
}

void crd_part_follow(void *part, const char *signal, GCallback handler)
{
    g_signal_connect_swapped(crd_part_model(part), signal, handler, part);
    if (g_str_equal(signal, "changed"))
        ((void (*)(void *))handler)(part);
}

void crd_part_add_actions(void *part, const GActionEntry *actions, int n_actions)
{
    g_action_map_add_action_entries(G_ACTION_MAP(crd_part_window(part)), actions, n_actions, part);
}

static GSimpleAction *action_named(void *part, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(crd_part_window(part)), name));
}

void crd_part_enable_action(void *part, const char *name, bool enabled)
{
    g_simple_action_set_enabled(action_named(part, name), enabled);
}

void crd_part_set_action_state(void *part, const char *name, GVariant *state)
{
    g_simple_action_set_state(action_named(part, name), state);
}
