/* Reads a range in any notation or file layout, recognised by its content. */
#pragma once

#include "core/scenario.h"
#include "platform/text-file.h"

/* The result keeps `text` if that is one line of terms that each stand for themselves, and
 * otherwise has the plain notation. `notices` may be NULL; it gets allocated strings that say how a
 * doubtful part was read. */
CrdWrittenRange *crd_read_range(const char *text, CrdDeck deck, GPtrArray *notices, GError **error);

/* The names of the ranges in a text that holds several, or NULL. */
GPtrArray *crd_range_names(const char *text);
/* `number` is the range's place among those names, from 1. */
CrdWrittenRange *crd_read_numbered_range(const char *text, guint number, CrdDeck deck,
                                         GPtrArray *notices, GError **error);

/* For the range library, and the migration of version 1 files. In a line of terms, each stands for
 * itself: “8.6%, 22+” is the best hands and the pairs, and not a range with its label. */
CrdWrittenRange *crd_read_stored_range(const char *text, CrdDeck deck, GPtrArray *notices,
                                       GError **error);

/* Sets the player's range; blank text removes it. On failure the scenario is unchanged. */
bool crd_read_player_range(const char *text, CrdSeat seat, CrdScenario *scenario,
                           GPtrArray *notices, GError **error);
/* The same for a scenario's own text, which may have a weight from the library that is too small
 * to type. */
bool crd_read_saved_range(const char *text, CrdSeat seat, CrdScenario *scenario, GError **error);
/* The same for stored text. */
bool crd_restore_player_range(const char *text, CrdSeat seat, CrdScenario *scenario,
                              GPtrArray *notices, GError **error);

/* `entry` picks one range of several, and may be NULL. Errors name the file and the
 * line. */
CrdWrittenRange *crd_range_from_text_file(const CrdTextFile *file, const char *entry, CrdDeck deck,
                                          GPtrArray *notices, GError **error);

/* TEXT, @FILE or @FILE#Folder/Name, as a command line gives it. */
CrdWrittenRange *crd_read_range_argument(const char *argument, CrdDeck deck, GPtrArray *notices,
                                         GError **error);
/* The FILE of an argument that starts with @. */
char *crd_range_argument_path(const char *argument);

/* After a change of deck. A span such as 22+ means more or less on another deck; a hand that is not
 * in it drops out. A range that changes loses its name. */
void crd_reread_ranges(CrdScenario *scenario);
