#include "notation/hand-history.h"

#include "notation/history-hand.h"
#include "notation/history-heading.h"

#include <glib/gi18n.h>

typedef struct {
    CrdSlice text;
    int line;
    bool is_readable;
    bool hero_saw_flop;
} Entry;

struct CrdHandHistory {
    char *text;
    GArray *entries;
    guint n_refused;
};

static Entry *entry_at(const CrdHandHistory *history, guint index)
{
    return &g_array_index(history->entries, Entry, index);
}

bool crd_is_hand_history(const char *text)
{
    /* Room for the preamble of an e-mail. */
    enum { LOOKED_AT = 4096 };
    const char *end = NULL;
    g_utf8_validate_len(text, strnlen(text, LOOKED_AT), &end);
    CrdHistoryLines lines = crd_history_lines((CrdSlice){text, end}, 1);
    while (crd_history_lines_next(&lines)) {
        /* A range's title may be “Example hand #1”, but it has no stakes and no date. */
        const bool may_be_title =
            crd_slice_find(lines.line, "#") && !crd_slice_find(lines.line, " - ") &&
            crd_slice_length(crd_hand_heading_id(lines.line)) < strlen("12345");
        if (crd_find_hand_start(lines.line) && !may_be_title)
            return true;
    }
    return false;
}

static bool split(CrdHandHistory *history, GError **error)
{
    const CrdSlice whole = crd_slice_of(history->text);
    if (crd_slice_length(whole) > CRD_LONGEST_HISTORY)
        return crd_fail(error, _("A hand history may be at most 32 MiB long"));
    GArray *entries = history->entries;
    CrdHistoryLines lines = crd_history_lines(whole, 1);
    while (crd_history_lines_next(&lines)) {
        const char *start = crd_find_hand_start(lines.line);
        if (!start)
            continue;
        if (entries->len == CRD_MOST_HANDS)
            return crd_fail(error, _("A hand history may have at most %d hands"), CRD_MOST_HANDS);
        if (entries->len > 0)
            entry_at(history, entries->len - 1)->text.end = start;
        const Entry entry = {{start, whole.end}, .line = lines.number};
        g_array_append_val(entries, entry);
    }
    return entries->len > 0 ||
           crd_fail(error, _("There is no hand here. One starts with “PokerStars Hand #”, or at "
                             "GGPoker with “Poker Hand #”"));
}

static bool try_hands(CrdHandHistory *history, GError **error)
{
    CrdPlayedHand hand;
    for (guint i = 0; i < history->entries->len; i++) {
        Entry *entry = entry_at(history, i);
        entry->is_readable = crd_hand_history_get(history, i, &hand, NULL);
        entry->hero_saw_flop = entry->is_readable && hand.last_round >= CRD_FLOP &&
                               crd_hand_table(&hand, CRD_FLOP).players[0] == hand.hero;
        history->n_refused += !entry->is_readable;
    }
    return history->n_refused < history->entries->len ||
           crd_hand_history_get(history, 0, &hand, error);
}

CrdHandHistory *crd_hand_history_new(CrdTextFile *file, GError **error)
{
    g_autoptr(CrdHandHistory) history = g_atomic_rc_box_new0(CrdHandHistory);
    history->text = g_steal_pointer(&file->text);
    history->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    if (split(history, error) && try_hands(history, error))
        return g_steal_pointer(&history);
    g_autofree char *name = crd_printable_line(file->name);
    g_prefix_error(error, "%s: ", name);
    return NULL;
}

CrdHandHistory *crd_hand_history_read(const char *path, GError **error)
{
    g_autoptr(CrdTextFile) file = crd_text_file_read_up_to(path, CRD_LONGEST_HISTORY, error);
    return file ? crd_hand_history_new(file, error) : NULL;
}

CrdHandHistory *crd_hand_history_ref(CrdHandHistory *history)
{
    return g_atomic_rc_box_acquire(history);
}

static void clear(void *data)
{
    CrdHandHistory *history = data;
    g_free(history->text);
    g_array_unref(history->entries);
}

void crd_hand_history_unref(CrdHandHistory *history)
{
    g_atomic_rc_box_release_full(history, clear);
}

guint crd_hand_history_length(const CrdHandHistory *history)
{
    return history->entries->len;
}

guint crd_hand_history_count_refused(const CrdHandHistory *history)
{
    return history->n_refused;
}

guint crd_hand_history_first_readable(const CrdHandHistory *history)
{
    guint index = 0;
    while (!entry_at(history, index)->is_readable)
        index++;
    return index;
}

bool crd_hand_history_hero_saw_flop(const CrdHandHistory *history, guint index)
{
    return entry_at(history, index)->hero_saw_flop;
}

bool crd_hand_history_get(const CrdHandHistory *history, guint index, CrdPlayedHand *hand,
                          GError **error)
{
    const Entry *entry = entry_at(history, index);
    return crd_read_played_hand(entry->text, entry->line, hand, error);
}

bool crd_hand_history_find(const CrdHandHistory *history, const char *text, guint *index,
                           GError **error)
{
    if (!crd_text_check_encoding(text, error))
        return false;
    guint64 place = 0;
    if (crd_read_whole_number(text, 1, history->entries->len, &place, NULL)) {
        *index = (guint)place - 1;
        return true;
    }
    const char *wanted = text + (*text == '#');
    for (*index = 0; *wanted && *index < history->entries->len; ++*index) {
        CrdSlice id = crd_hand_heading_id(entry_at(history, *index)->text);
        if (crd_slice_take(&id, wanted) && crd_slice_is_empty(id))
            return true;
    }
    g_autofree char *excerpt = crd_text_excerpt_all(text);
    return crd_fail(error,
                    _("There is no hand “%s”. Give its place in the file, from 1 to %u, or the "
                      "site’s number for it"),
                    excerpt, history->entries->len);
}
