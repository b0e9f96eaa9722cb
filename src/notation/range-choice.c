/* Picking one range from a text that holds several. */
#include "notation/range-reading.h"

#include <glib/gi18n.h>
#include <string.h>

enum { MOST_LISTED = 40 };

typedef enum { MATCH_NONE, MATCH_HALF, MATCH_LOOSE_TAIL, MATCH_TAIL, MATCH_WHOLE } Match;

/* Letter case, the spelling of accents and the kind of space do not count. */
static char *loose_key(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *folded = g_utf8_casefold(valid, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_ALL);
}

static bool has_tail(const char *path, const char *tail)
{
    const size_t rest = strlen(path) - strlen(tail);
    return g_str_has_suffix(path, tail) && (rest == 0 || path[rest - 1] == '/');
}

/* “Range0 (OOP)” also answers to either half, and “UTG/hands” to its first. */
static Match match(const char *path, const char *name, const char *key)
{
    if (has_tail(path, name))
        return g_str_equal(path, name) ? MATCH_WHOLE : MATCH_TAIL;
    g_autofree char *path_key = loose_key(path);
    if (has_tail(path_key, key))
        return MATCH_LOOSE_TAIL;
    char *remark = g_str_has_suffix(path_key, ")") ? g_strrstr(path_key, " (") : NULL;
    char *cut = remark ? remark : strrchr(path_key, '/');
    if (!cut)
        return MATCH_NONE;
    path_key[strlen(path_key) - 1] = '\0';
    *cut = '\0';
    return has_tail(path_key, key) || (remark && g_str_equal(remark + 2, key)) ? MATCH_HALF
                                                                               : MATCH_NONE;
}

static char *list_names(const GPtrArray *names)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < MIN(names->len, MOST_LISTED); i++) {
        g_auto(GStrv) parts = g_strsplit(names->pdata[i], "/", -1);
        for (GStrv part = parts; *part; part++) {
            g_autofree char *visible = crd_text_excerpt_all(*part);
            g_string_append_printf(list, "%s%s", part == parts ? "\n  " : "/", visible);
        }
    }
    if (names->len > MOST_LISTED)
        g_string_append_printf(
            list, ngettext("\n  and %u more", "\n  and %u more", names->len - MOST_LISTED),
            names->len - MOST_LISTED);
    return g_string_free(list, FALSE);
}

static bool find_chosen(const CrdRangeReading *reading, const GPtrArray *names, guint *index)
{
    *index = reading->choice.number - 1;
    if (*index < names->len)
        return true;

    const char *name = reading->choice.name;
    g_autofree char *key = name ? loose_key(name) : NULL;
    g_autoptr(GPtrArray) best = g_ptr_array_new();
    Match best_match = MATCH_NONE;
    for (guint i = 0; i < names->len; i++) {
        const Match found = name ? match(names->pdata[i], name, key) : MATCH_NONE;
        if (found > best_match)
            g_ptr_array_set_size(best, 0);
        best_match = MAX(best_match, found);
        if (found == best_match) {
            g_ptr_array_add(best, names->pdata[i]);
            *index = i;
        }
    }
    if (best->len == 1 && (!name || best_match != MATCH_NONE))
        return true;

    g_autofree char *list = list_names(best);
    if (!name)
        return crd_fail(reading->error,
                        _("This holds several ranges. Pick one, as in @FILE#Name:%s"), list);
    g_autofree char *excerpt = crd_text_excerpt_all(name);
    if (best_match == MATCH_NONE)
        return crd_fail(reading->error, _("There is no range “%s”, only:%s"), excerpt, list);
    return crd_fail(reading->error, _("“%s” names several ranges:%s"), excerpt, list);
}

bool crd_reading_choose(CrdRangeReading *reading, GPtrArray *names, guint *index)
{
    reading->choice.names = names;
    if (!find_chosen(reading, names, index))
        return false;
    reading->choice.title = names->pdata[*index];
    return true;
}
