/* A part of the window. It knows the model, which the window's template binds to its "model"
 * property, and of the window only that it is a GtkWindow with "win." actions. */
#pragma once

#include "app/model/model.h"

#include <adwaita.h>

#define CRD_TYPE_PART (crd_part_get_type())
#define CRD_PART(object) G_TYPE_CHECK_INSTANCE_CAST(object, CRD_TYPE_PART, CrdPart)
GType crd_part_get_type(void);

typedef struct {
    AdwBin parent_instance;
    CrdModel *model; /* the window's, which frees it after its parts */
} CrdPart;

typedef struct {
    AdwBinClass parent_class;
    /* Called once, when the part is in its window and has been given the model. May be NULL. */
    void (*start)(CrdPart *part);
} CrdPartClass;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdPart, g_object_unref)

/* These take any kind of part, as an action's data is. */
CrdModel *crd_part_model(void *part);
GtkWindow *crd_part_window(void *part);

/* Calls `handler` with the part at each such signal of the model; for "changed", also at once. */
void crd_part_follow(void *part, const char *signal, GCallback handler);

/* Gives the window "win." actions whose data is the part. */
void crd_part_add_actions(void *part, const GActionEntry *actions, int n_actions);
void crd_part_enable_action(void *part, const char *name, bool enabled);
void crd_part_set_action_state(void *part, const char *name, GVariant *state);
