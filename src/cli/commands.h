/* The commands. The `arguments` of each start with its name. */
#pragma once

#include "question/view.h"

/* Reports a page of the window. */
bool crd_run_page_command(CrdPage page, GStrv *arguments, GError **error);
bool crd_run_count_command(GStrv *arguments, GError **error);
/* Reads a range in any notation, and writes it in one. */
bool crd_run_range_command(GStrv *arguments, GError **error);
/* Saves the flags as a scenario file. */
bool crd_run_scenario_command(GStrv *arguments, GError **error);
/* Lists the built-in lessons, or prints one lesson with its figures. */
bool crd_run_lesson_command(GStrv *arguments, GError **error);
/* Lists the topics, or makes a class set of questions on some. */
bool crd_run_exercises_command(GStrv *arguments, GError **error);
