/* The manual, as build-aux/help-sections.py compiled it in, and the widgets that show a section. */
#pragma once

#include <gtk/gtk.h>
#include <json-glib/json-glib.h>
#include <stdbool.h>

typedef struct {
    const char *id; /* what links name it by: "notation" or "notation#ranges" */
    const char *title;
    int depth;        /* 0 for the start of a page */
    const char *text; /* without markup, for searching */
    JsonArray *blocks;
} CrdHelpSection;

typedef struct {
    CrdHelpSection *sections;
    guint n_sections;
    JsonNode *source; /* owns what the sections point at */
} CrdHelpText;

CrdHelpText crd_help_text_load(void);
void crd_help_text_clear(CrdHelpText *help);

/* What a search asks for: the words of `query`, none of them empty. */
GStrv crd_help_words_of(const char *query);
/* Whether the section's title, or its title and text together, have every word. */
bool crd_help_title_has(const CrdHelpSection *section, GStrv words);
bool crd_help_section_has(const CrdHelpSection *section, GStrv words);

/* Marks `words` wherever they stand. A link activates "help.go" with a section's id. */
GtkWidget *crd_help_section_view_new(const CrdHelpSection *section, GStrv words);
