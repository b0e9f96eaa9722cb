/* The commands that report a page of the window. */
#pragma once

#include "question/view.h"

/* `arguments` starts with the command's name. */
bool crd_run_page_command(CrdPage page, GStrv *arguments, GError **error);
