/* The scenario's title and its file's name, as the window shows them. */
#pragma once

#include "app/widgets/part.h"

/* Adds "win.set-title", and keeps the window's title and `heading` in step with its file. */
void crd_add_title(CrdPart *part, AdwWindowTitle *heading);
