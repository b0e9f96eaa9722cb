#include "notation/history-heading.h"

#include <glib/gi18n.h>

/* No real heading is longer, and looking no further keeps a long line cheap. */
enum { LONGEST_HEADING = 400, LONGEST_SITE_NAME = 30 };

static const struct {
    const char *start;
    const char *part; /* that the line must have too; may be NULL */
    const char *site;
} other_sites[] = {
    {"***** Hand History", NULL, "partypoker"},
    {"***** 888", "Hand History", "888poker"},
    {"***** Pacific", "Hand History", "888poker"},
    {"***** Cassava", "Hand History", "888poker"},
    {"***** Betfair", "Hand History", "Betfair"},
    {"***** History for hand", NULL, "Ongame"},
    {"Winamax Poker - ", NULL, "Winamax"},
    {"<", "<session sessioncode=", "iPoker"},
    {"GAME #", NULL, "iPoker"},
    {"<description type=", NULL, "Merge"},
    {"<Game ", "tablename=", "Microgaming"},
    {"<", "<HISTORY ID=", "Boss Media"},
    {"Game started at: ", NULL, "Winning Poker Network (WPN)"},
    {"Game Hand #", NULL, "Winning Poker Network (WPN)"},
    {"Hand #", " - Holdem", "Winning Poker Network (WPN)"},
    {"Hand #", " - Omaha", "Winning Poker Network (WPN)"},
    {"Hand#", " -- ", "Cake Poker"},
    {"Game # ", " - Table ", "Entraction"},
    {"Game #", ": Table ", "Unibet"},
    {"Starting Hand #", NULL, "PKR"},
    {"Last Hand #", NULL, "PKR"},
    {"End of Hand #", NULL, "PKR"},
    {"Stage #", NULL, "Absolute Poker"},
};

static CrdSlice cut_short(CrdSlice line)
{
    return (CrdSlice){line.start, line.start + MIN(crd_slice_length(line), LONGEST_HEADING)};
}

static const char *listed_site(CrdSlice line)
{
    for (size_t i = 0; i < G_N_ELEMENTS(other_sites); i++) {
        if (crd_slice_starts(line, other_sites[i].start) &&
            (!other_sites[i].part || crd_slice_find(line, other_sites[i].part)))
            return other_sites[i].site;
    }
    return NULL;
}

CrdSlice crd_hand_heading_id(CrdSlice line)
{
    if (!crd_slice_skip_past(&line, "#"))
        return (CrdSlice){line.start, line.start};
    const char *end = line.start;
    while (end < line.end && g_ascii_isalnum(*end))
        end++;
    return (CrdSlice){line.start, end};
}

/* Many sites start a hand with “SITE Hand #” or “SITE Game #”. Empty for any other line. */
static CrdSlice own_site_name(CrdSlice line)
{
    const CrdSlice none = {line.start, line.start};
    const char *sign = crd_slice_find(line, "#");
    const size_t word = strlen(" Hand ");
    if (!sign || (size_t)(sign - line.start) <= word)
        return none;
    const CrdSlice name = {line.start, sign - word};
    const CrdSlice rest = {name.end, line.end};
    const bool is_heading = (g_ascii_strncasecmp(name.end, " Hand ", word) == 0 ||
                             g_ascii_strncasecmp(name.end, " Game ", word) == 0) &&
                            crd_slice_length(name) <= LONGEST_SITE_NAME &&
                            g_ascii_isalnum(*name.start) && !crd_slice_find(name, ":") &&
                            !crd_slice_find(name, "\"") &&
                            !crd_slice_is_empty(crd_hand_heading_id(rest));
    return is_heading ? name : none;
}

/* Every language keeps the site's name, the stakes in brackets and the date after a dash. */
static bool is_translated_heading(CrdSlice line)
{
    return crd_slice_skip_past(&line, "PokerStars") && crd_slice_skip_past(&line, "(") &&
           crd_slice_skip_past(&line, ") - ") && crd_slice_find(line, ":") &&
           !crd_slice_find(line, "\"");
}

const char *crd_find_hand_start(CrdSlice line)
{
    line = cut_short(line);
    if (!is_translated_heading(line))
        return listed_site(line) || !crd_slice_is_empty(own_site_name(line)) ? line.start : NULL;
    /* Where a file was cut off and written on, a heading follows half a line. */
    const CrdSlice from_name = {crd_slice_find_last(line, "PokerStars "), line.end};
    const bool is_english = from_name.start && !crd_slice_is_empty(own_site_name(from_name));
    return is_english ? from_name.start : line.start;
}

/* By its word for a seat. NULL if that is none of these. */
static const char *language_of(CrdSlice text)
{
    static const struct {
        const char *seat;
        const char *language;
    } languages[] = {
        {"Platz ", N_("German")},    {"Siège ", N_("French")},  {"Place ", N_("French")},
        {"Asiento ", N_("Spanish")}, {"Posto ", N_("Italian")}, {"Lugar ", N_("Portuguese")},
        {"Место ", N_("Russian")},   {"Stoel ", N_("Dutch")},   {"Plaats ", N_("Dutch")},
        {"Miejsce ", N_("Polish")},
    };
    CrdHistoryLines lines = crd_history_lines(text, 1);
    while (crd_history_lines_next(&lines) && !crd_slice_starts(lines.line, "Seat ")) {
        for (size_t i = 0; i < G_N_ELEMENTS(languages); i++) {
            if (crd_slice_starts(lines.line, languages[i].seat))
                return _(languages[i].language);
        }
    }
    return NULL;
}

static bool check_site(CrdSlice line, CrdSlice text, GError **error)
{
    const CrdSlice own = own_site_name(line);
    char name[LONGEST_SITE_NAME + 1];
    crd_slice_copy_printable(own, name, sizeof name);
    const bool is_ours = g_ascii_strncasecmp(name, "PokerStars", strlen("PokerStars")) == 0 ||
                         g_str_equal(name, "Poker") || g_str_equal(name, "GGPoker") ||
                         g_str_equal(name, "GG Poker");
    const char *site = listed_site(line) ? listed_site(line) : name;
    if (!is_ours && *site)
        return crd_fail(error, _("This hand is from %s. Only PokerStars and GGPoker can be read"),
                        site);
    const char *language = language_of(text);
    return (is_ours && !language) ||
           crd_fail(error,
                    _("This hand is in %s. Only English can be read: have the site save its hand "
                      "histories in English"),
                    language ? language : _("another language"));
}

typedef enum { HOLDEM, SHORT_DECK, OTHER_GAME } GameKind;

typedef struct {
    const char *word; /* in lower case */
    GameKind kind;
    const char *name;
} Game;

/* Of those that end in the same place, the first counts. */
static const Game games[] = {
    {" 6+ hold'em", SHORT_DECK, NULL},
    {"short deck hold'em", SHORT_DECK, NULL},
    {"shortdeck", SHORT_DECK, NULL},
    {"short deck", SHORT_DECK, NULL},
    {"split hold'em", OTHER_GAME, "Split Hold’em"},
    {"swap hold'em", OTHER_GAME, "Swap Hold’em"},
    {"hold'em", HOLDEM, NULL},
    {"hold’em", HOLDEM, NULL},
    {"holdem", HOLDEM, NULL},
    {"omaha", OTHER_GAME, "Omaha"},
    {" plo", OTHER_GAME, "Omaha (PLO)"},
    {"courchevel", OTHER_GAME, "Courchevel"},
    {"fusion", OTHER_GAME, "Fusion"},
    {" stud", OTHER_GAME, "Stud"},
    {"razz", OTHER_GAME, "Razz"},
    {"badugi", OTHER_GAME, "Badugi"},
    {"card draw", OTHER_GAME, "5 Card Draw"},
    {"single draw", OTHER_GAME, "Single Draw"},
    {"triple draw", OTHER_GAME, "Triple Draw"},
};

/* The last that is named, since a tournament's name comes first and may say anything. */
static const Game *find_game(CrdSlice lower, const char **end)
{
    const Game *game = NULL;
    *end = lower.start;
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        const char *found = crd_slice_find_last(lower, games[i].word);
        if (found && found + strlen(games[i].word) > *end) {
            game = &games[i];
            *end = found + strlen(game->word);
        }
    }
    return game;
}

static const char *find_mixed_game(CrdSlice line)
{
    static const char *const mixes[] = {"HORSE",       "HOSE",          "8-Game",
                                        "Triple Stud", "Mixed NLH/PLO", "Mixed PLH/PLO"};
    for (size_t i = 0; i < G_N_ELEMENTS(mixes); i++) {
        CrdSlice rest = line;
        if (crd_slice_skip_past(&rest, mixes[i]) && crd_slice_starts(rest, " ("))
            return mixes[i];
    }
    return NULL;
}

/* `rest` follows the game's name: “ No Limit ($0.50/$1.00 USD) - 2020/01/01 12:00:00 ET”. */
static void read_stakes_and_date(CrdSlice rest, CrdPlayedHand *hand)
{
    CrdSlice date = rest;
    if (crd_slice_skip_past(&date, ") - ")) {
        rest.end = date.start;
        CrdSlice seconds = date;
        if (crd_slice_skip_past(&seconds, ":") && crd_slice_find(seconds, ":"))
            date.end = crd_slice_find(seconds, ":");
        /* Older files have a dash before the time. */
        g_autoptr(GString) plain = g_string_new_len(date.start, (gssize)crd_slice_length(date));
        g_string_replace(plain, " - ", " ", 1);
        crd_slice_copy_printable(crd_slice_of(plain->str), hand->date, sizeof hand->date);
        g_strdelimit(hand->date, "/", '-');
    }
    if (crd_slice_skip_past(&rest, "(") && crd_slice_find_last(rest, ")"))
        crd_slice_copy_printable((CrdSlice){rest.start, crd_slice_find_last(rest, ")")},
                                 hand->stakes, sizeof hand->stakes);
}

bool crd_read_hand_heading(CrdSlice text, CrdPlayedHand *hand, GError **error)
{
    CrdHistoryLines lines = crd_history_lines(text, 1);
    crd_history_lines_next(&lines);
    const CrdSlice line = cut_short(lines.line);
    if (!check_site(line, text, error))
        return false;
    if (find_mixed_game(line))
        return crd_fail(error, _("This hand is from %s, a mixed game. Only hold’em can be read"),
                        find_mixed_game(line));

    g_autofree char *lower = g_ascii_strdown(line.start, (gssize)crd_slice_length(line));
    const char *end = NULL;
    const Game *game = find_game(crd_slice_of(lower), &end);
    if (!game || game->kind == OTHER_GAME)
        return crd_fail(error, _("This hand is %s. Only hold’em can be read"),
                        game ? game->name : _("of an unknown game"));
    hand->deck = game->kind == SHORT_DECK ? CRD_DECK_SHORT : CRD_DECK_FULL;
    read_stakes_and_date((CrdSlice){line.start + (end - lower), line.end}, hand);
    return true;
}
