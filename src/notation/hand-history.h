/* A text of many hands. It keeps the text and where each hand lies, and reads a hand again when it
 * is wanted. It is immutable, so it crosses threads freely. */
#pragma once

#include "core/played-hand.h"
#include "platform/text-file.h"

enum { CRD_LONGEST_HISTORY = 32 * 1024 * 1024, CRD_MOST_HANDS = 50000 };

typedef struct CrdHandHistory CrdHandHistory;

/* By its first lines. True also for the sites and games that are refused. */
bool crd_is_hand_history(const char *text);

/* Takes the file's text. It fails unless at least one hand can be read. */
CrdHandHistory *crd_hand_history_new(CrdTextFile *file, GError **error);
CrdHandHistory *crd_hand_history_read(const char *path, GError **error);
CrdHandHistory *crd_hand_history_ref(CrdHandHistory *history);
void crd_hand_history_unref(CrdHandHistory *history);

/* Hands are counted from 0, those that cannot be read included. */
guint crd_hand_history_length(const CrdHandHistory *history);
guint crd_hand_history_count_refused(const CrdHandHistory *history);
guint crd_hand_history_first_readable(const CrdHandHistory *history);
bool crd_hand_history_hero_saw_flop(const CrdHandHistory *history, guint index);
/* An error names its line. */
bool crd_hand_history_get(const CrdHandHistory *history, guint index, CrdPlayedHand *hand,
                          GError **error);
/* `text` is a place in the file, from 1, or else the site's number for a hand. */
bool crd_hand_history_find(const CrdHandHistory *history, const char *text, guint *index,
                           GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdHandHistory, crd_hand_history_unref)
