/* The window of named ranges. Each main window has at most one, which goes when it does. */
#pragma once

#include "app/widgets/part.h"
#include "platform/text-file.h"

/* Actions. The second starts by asking for a name for the range of the player in view. */
void crd_library_present(GSimpleAction *action, GVariant *parameter, void *part);
void crd_library_present_saving(GSimpleAction *action, GVariant *parameter, void *part);

/* Takes an Equilab .ini over and imports it, then shows the library with what came of it. */
void crd_library_import(CrdPart *part, CrdTextFile *taken);
