#include "notation/scenario-names.h"

#include "notation/text.h"

static const char *const decks[] = {"full", "short", NULL};
static const char *const streets[] = {"flop", "turn", "river", NULL};
static const char *const seats[] = {"you", "opponent", NULL};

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
    unsigned index = *seat;
    const bool known = crd_text_choose(text, seats, &index, error);
    *seat = (CrdSeat)index;
    return known;
}
