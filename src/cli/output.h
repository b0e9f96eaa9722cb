/* Standard output and standard error, always in UTF-8. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* To the file, atomically, or to standard output when `path` is NULL. */
bool crd_output(const char *path, GBytes *bytes, GError **error);
bool crd_output_text(const char *path, const char *text, GError **error);

/* Fails if the output's `path` is the file `input`, by any name or link. Either may be NULL. */
bool crd_output_spares(const char *path, const char *input, GError **error);
/* The same for the files behind the values of --range or --folded. */
bool crd_output_spares_ranges(const char *path, GStrv ranges, GError **error);

void crd_output_message(const char *message);
void crd_output_notice(const char *notice);
/* An array of strings, or NULL. */
void crd_output_notices(const GPtrArray *notices);

/* Parses the flags and leaves the other arguments in `*arguments`, after the command's name. */
bool crd_parse_flags(GOptionContext *context, GStrv *arguments, GError **error);
