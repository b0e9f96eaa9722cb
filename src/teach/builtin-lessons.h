/* The lessons that are compiled in, from data/lessons. */
#pragma once

/* The text of its file, or NULL if no lesson has the name. */
char *crd_builtin_lesson_json(const char *name);
