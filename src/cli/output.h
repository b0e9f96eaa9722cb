/* Standard output and standard error, always in UTF-8. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* To the file, atomically, or to standard output when `path` is NULL. */
bool crd_output(const char *path, GBytes *bytes, GError **error);
bool crd_output_text(const char *path, const char *text, GError **error);

void crd_output_message(const char *message);
void crd_output_notice(const char *notice);
/* An array of strings, or NULL. */
void crd_output_notices(const GPtrArray *notices);

/* Parses the flags and leaves the other arguments in `*arguments`, after the command's name. */
bool crd_parse_flags(GOptionContext *context, GStrv *arguments, GError **error);
