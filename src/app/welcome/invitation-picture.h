/* The picture over a question of the first screen: its cards, or a small chart of its answer. */
#pragma once

#include "app/welcome/invitations.h"

#include <gtk/gtk.h>

GtkWidget *crd_invitation_picture_new(const CrdInvitation *invitation);
