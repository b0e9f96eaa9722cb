#include "words/glossary.h"

#include <glib/gi18n.h>
#include <string.h>

enum { MOST_EXPLAINED = 3 };

/* Goes through a text from term to term. */
typedef struct {
    const char *text;
    const char *start; /* of the term that was found */
    const char *end;
} Reader;

static bool has_key(const CrdGloss *term, const char *key)
{
    const size_t length = strlen(key);
    for (const char *at = term->keys; at && *at; at += strspn(at, " ")) {
        if (strcspn(at, " ") == length && strncmp(at, key, length) == 0)
            return true;
        at += strcspn(at, " ");
    }
    return false;
}

const CrdGloss *crd_gloss_for_key(const char *key)
{
    for (int i = 0; i < crd_n_glosses; i++) {
        if (has_key(&crd_glosses[i], key))
            return &crd_glosses[i];
    }
    return NULL;
}

const CrdGloss *crd_gloss_of_dimension(CrdDimension dimension)
{
    g_autofree char *key = g_strconcat("by:", crd_dimension_info(dimension)->name, NULL);
    return crd_gloss_for_key(key);
}

const CrdGloss *crd_gloss_of_value(CrdDimension dimension, int value)
{
    const CrdValueInfo *info = &crd_dimension_info(dimension)->values[value];
    return info->label ? crd_gloss_for_key(info->name) : crd_gloss_of_dimension(dimension);
}

/* Translated once, since each word of a text is held against all of them. */
static const char *forms_of(const CrdGloss *term)
{
    static const char **translated;
    if (g_once_init_enter(&translated)) {
        const char **forms = g_new(const char *, crd_n_glosses);
        for (int i = 0; i < crd_n_glosses; i++)
            forms[i] = g_dpgettext2(NULL, "term", crd_glosses[i].forms);
        g_once_init_leave(&translated, forms);
    }
    return translated[term - crd_glosses];
}

static bool is_in_word(const char *at)
{
    return g_unichar_isalnum(g_utf8_get_char(at));
}

/* Where the form ends if the text starts with it as whole words, in either case; or else `text`. */
static const char *past_form(const char *text, const char *form)
{
    const char *at = text;
    for (; *form && *form != '|'; form = g_utf8_next_char(form), at = g_utf8_next_char(at)) {
        if (g_unichar_tolower(g_utf8_get_char(at)) != g_unichar_tolower(g_utf8_get_char(form)))
            return text;
    }
    return is_in_word(at) ? text : at;
}

static const char *next_form(const char *form)
{
    const char *bar = strchr(form, '|');
    return bar ? bar + 1 : NULL;
}

static const char *past_longest(const char *text, const char *forms)
{
    const char *end = text;
    for (const char *form = forms; form; form = next_form(form)) {
        const char *past = past_form(text, form);
        end = MAX(end, past);
    }
    return end;
}

/* Such as AA, AKs or T9o. Two digits alone are more often a number. */
static bool starts_with_hand(const char *text)
{
    if (strspn(text, "23456789TJQKA") != 2)
        return false;
    const char *end = text + 2 + (text[2] == 's' || text[2] == 'o');
    return !is_in_word(end) && strspn(text, "23456789") < (size_t)(end - text);
}

/* The longest wins, so that a flush draw is neither a flush nor a draw. */
static const CrdGloss *read_here(Reader *reader)
{
    /* TRANSLATORS: phrases, with | between them, that look as if they had a poker word but do not.
     */
    reader->end = past_longest(reader->start, C_("term", "set of|sets of|set aside|in turn"));
    const CrdGloss *found = NULL;
    for (int i = 0; i < crd_n_glosses; i++) {
        const char *forms = forms_of(&crd_glosses[i]);
        const bool skips_name = crd_glosses[i].name_is_plain &&
                                (reader->start > reader->text || *past_form(reader->start, forms));
        const char *end = past_longest(reader->start, skips_name ? next_form(forms) : forms);
        if (end > reader->end) {
            reader->end = end;
            found = &crd_glosses[i];
        }
    }
    return found;
}

static const CrdGloss *read_next(Reader *reader)
{
    const CrdGloss *term = NULL;
    while (!term && *reader->end) {
        reader->start = reader->end;
        if (starts_with_hand(reader->start))
            term = crd_gloss_for_key("page:hands");
        else if (g_unichar_isalpha(g_utf8_get_char(reader->start)))
            term = read_here(reader);
        if (reader->end == reader->start && !is_in_word(reader->end))
            reader->end = g_utf8_next_char(reader->end);
        else
            while (is_in_word(reader->end))
                reader->end = g_utf8_next_char(reader->end);
    }
    return term;
}

const CrdGloss *crd_gloss_at(const char *text, size_t offset)
{
    Reader reader = {text, text, text};
    const CrdGloss *term = read_next(&reader);
    while (term && reader.end <= text + offset)
        term = read_next(&reader);
    return reader.start <= text + offset ? term : NULL;
}

char *crd_gloss_explanation(const CrdGloss *term)
{
    if (!term)
        return NULL;
    const char *forms = forms_of(term);
    return g_strdup_printf("%.*s: %s", (int)strcspn(forms, "|"), forms, _(term->meaning));
}

char *crd_explain_terms_in(const char *text)
{
    if (!text)
        return NULL;
    g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(MOST_EXPLAINED, g_free, TRUE);
    Reader reader = {text, text, text};
    for (const CrdGloss *term; lines->len < MOST_EXPLAINED && (term = read_next(&reader));) {
        g_autofree char *line = crd_gloss_explanation(term);
        if (!g_ptr_array_find_with_equal_func(lines, line, g_str_equal, NULL))
            g_ptr_array_add(lines, g_steal_pointer(&line));
    }
    return lines->len > 0 ? g_strjoinv("\n", (char **)lines->pdata) : NULL;
}
