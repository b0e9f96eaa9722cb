#include "notation/scenario-names.h"

#include "notation/text.h"

#include <glib/gi18n.h>

static const char *const decks[] = {"full", "short", NULL};
static const char *const streets[] = {"flop", "turn", "river", NULL};
static const char *const seats[CRD_MAX_SEATS] = {"you", "opponent", "3", "4", "5",
                                                 "6",   "7",        "8", "9", "10"};

const char *crd_deck_name(CrdDeck deck)
{
    return decks[deck];
}

const char *crd_street_name(CrdStreet street)
{
    return streets[street - CRD_FLOP];
}

const char *crd_seat_name(CrdSeat seat)
{
    return seats[seat];
}

const char *crd_seat_number(CrdSeat seat)
{
    static const char *const first[CRD_MIN_SEATS] = {"1", "2"};
    return (int)seat < CRD_MIN_SEATS ? first[seat] : seats[seat];
}

const char *crd_role_name(CrdRole role)
{
    if (role < CRD_ROLE_BOARD)
        return "hero";
    return role == CRD_ROLE_BOARD ? "board" : "dead";
}

bool crd_read_deck(const char *text, CrdDeck *deck, GError **error)
{
    return crd_text_choose(text, decks, deck, error);
}

bool crd_read_street(const char *text, CrdStreet *street, GError **error)
{
    unsigned index = *street - CRD_FLOP;
    const bool known = crd_text_choose(text, streets, &index, error);
    *street = CRD_FLOP + index;
    return known;
}

bool crd_read_seat(const char *text, CrdSeat *seat, GError **error)
{
    if (!crd_text_check_encoding(text, error))
        return false;
    g_autofree char *word = g_strstrip(g_strdup(text));
    for (CrdSeat each = 0; (int)each < CRD_MAX_SEATS; each++) {
        if (g_ascii_strcasecmp(word, seats[each]) == 0 ||
            g_str_equal(word, crd_seat_number(each))) {
            *seat = each;
            return true;
        }
    }
    g_autofree char *excerpt = crd_text_excerpt_all(text);
    return crd_fail(error, _("“%s” is not a seat. Give “you”, “opponent” or a number from 1 to %d"),
                    excerpt, CRD_MAX_SEATS);
}

bool crd_check_seat(const CrdScenario *scenario, CrdSeat seat, GError **error)
{
    return (int)seat < scenario->n_seats ||
           crd_fail(error, _("There is no seat %d: the table has %d"), (int)seat + 1,
                    scenario->n_seats);
}

bool crd_read_player_name(const char *text, CrdPlayer *player, GError **error)
{
    if (!crd_text_check_encoding(text, error))
        return false;
    g_autofree char *name = g_strstrip(crd_printable_line(text));
    if (g_utf8_strlen(name, -1) > CRD_LONGEST_PLAYER_NAME)
        return crd_fail(error, _("it is over the limit of %d characters"), CRD_LONGEST_PLAYER_NAME);
    g_strlcpy(player->name, name, sizeof player->name);
    return true;
}
