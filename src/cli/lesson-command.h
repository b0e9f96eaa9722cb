/* `lesson`: lists the built-in lessons, or prints one lesson with its figures. */
#pragma once

#include <glib.h>
#include <stdbool.h>

bool crd_run_lesson_command(GStrv *arguments, GError **error);
