#include "notation/scenario-json.h"

#include "notation/card-text.h"
#include "notation/chips-text.h"
#include "notation/event-text.h"
#include "notation/filter-text.h"
#include "notation/json-reading.h"
#include "notation/range-name.h"
#include "notation/range-reader.h"
#include "notation/rules-json.h"
#include "notation/scenario-names.h"

#include <glib/gi18n.h>

/* What is absent has its default, so a file names only what it needs. */
static void set_text(JsonObject *object, const char *member, const char *text)
{
    if (*text)
        json_object_set_string_member(object, member, text);
}

static void set_betting(JsonObject *object, CrdBetting betting)
{
    if (crd_betting_equal(betting, (CrdBetting){0}))
        return;
    JsonObject *own = crd_json_add_object(object, "betting");
    json_object_set_double_member(own, "raise", betting.raise);
    json_object_set_double_member(own, "others", betting.others);
    json_object_set_int_member(own, "live_seats", betting.n_live);
}

static void set_question(JsonObject *object, const CrdScenario *scenario)
{
    set_text(object, "event", crd_filter_text(scenario->event));
    set_text(object, "given", crd_filter_text(scenario->given));
    if (scenario->draw)
        json_object_set_int_member(object, "draw", scenario->draw);
    if (scenario->pot > 0)
        json_object_set_double_member(object, "pot", scenario->pot);
    if (scenario->bet > 0)
        json_object_set_double_member(object, "bet", scenario->bet);
    set_betting(object, scenario->betting);
}

static JsonArray *seats_to_json(const CrdScenario *scenario)
{
    JsonArray *seats = json_array_new();
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        const CrdPlayer *player = &scenario->players[seat];
        g_autofree char *cards = crd_write_cards(player->cards);
        JsonObject *entry = json_object_new();
        set_text(entry, "name", player->name);
        set_text(entry, "cards", cards);
        set_text(entry, "range", crd_written_range_text(player->range));
        if (player->range && player->range->name)
            set_text(entry, "range_name", player->range->name);
        crd_rules_to_json(player->rules, entry);
        if (player->folded)
            json_object_set_boolean_member(entry, "folded", true);
        json_array_add_object_element(seats, entry);
    }
    return seats;
}

JsonNode *crd_scenario_to_json(const CrdScenario *scenario)
{
    g_autoptr(JsonObject) object = json_object_new();
    json_object_set_string_member(object, "deck", crd_deck_name(scenario->deck));
    static const CrdRole roles[] = {CRD_ROLE_HERO, CRD_ROLE_BOARD, CRD_ROLE_DEAD};
    for (size_t i = 0; i < G_N_ELEMENTS(roles); i++) {
        g_autofree char *cards = crd_write_cards(crd_scenario_cards(scenario, roles[i]));
        json_object_set_string_member(object, crd_role_name(roles[i]), cards);
    }
    json_object_set_string_member(object, "street", crd_street_name(scenario->street));
    json_object_set_string_member(object, "filter", crd_filter_text(scenario->filter));
    json_object_set_string_member(object, "range",
                                  crd_written_range_text(scenario->players[CRD_OPPONENT].range));
    json_object_set_string_member(object, "your_range",
                                  crd_written_range_text(scenario->players[CRD_YOU].range));
    json_object_set_array_member(object, "seats", seats_to_json(scenario));
    g_autofree char *dealt = crd_write_role(scenario, CRD_ROLE_BOARD);
    json_object_set_string_member(object, "board_in_order", dealt);
    set_question(object, scenario);
    return json_node_init_object(json_node_alloc(), object);
}

JsonNode *crd_scenario_to_stored_json(const CrdScenario *scenario)
{
    g_autofree char *board = crd_write_role(scenario, CRD_ROLE_BOARD);
    g_autofree char *dead = crd_write_cards(scenario->dead);

    g_autoptr(JsonObject) object = json_object_new();
    set_text(object, "deck", crd_deck_name(scenario->deck));
    set_text(object, "street", crd_street_name(scenario->street));
    json_object_set_array_member(object, "seats", seats_to_json(scenario));
    set_text(object, "board", board);
    set_text(object, "dead", dead);
    set_text(object, "filter", crd_filter_text(scenario->filter));
    set_question(object, scenario);
    return json_node_init_object(json_node_alloc(), object);
}

/* Reads the member's `text`, if it has one, with the call. A fault names the member. */
#define READ_TEXT(member, call)                                                                    \
    (text = NULL, crd_json_get_string(object, member, &text, error) &&                             \
                      (!text || (call) || crd_json_fail_in(member, text, error)))

static bool read_seat(JsonNode *node, CrdSeat seat, CrdScenario *scenario, bool *folded,
                      GError **error)
{
    static const char *const members[] = {"cards", "name",   "range",  "range_name",
                                          "keep",  "groups", "folded", NULL};
    JsonObject *object = crd_json_object(node, members, error);
    CrdPlayer *player = &scenario->players[seat];
    const char *text = NULL;
    return object && READ_TEXT("name", crd_read_player_name(text, player, error)) &&
           READ_TEXT("cards", crd_read_cards(text, crd_seat_role(seat), scenario, error)) &&
           READ_TEXT("range", crd_read_saved_range(text, seat, scenario, error)) &&
           READ_TEXT("range_name", crd_read_range_name(text, seat, scenario, error)) &&
           crd_rules_from_json(object, seat, scenario, error) &&
           crd_json_get_bool(object, "folded", folded, error);
}

static bool read_seats(JsonObject *object, CrdScenario *scenario, GError **error)
{
    JsonArray *list = NULL;
    if (!crd_json_get_array(object, "seats", &list, error))
        return false;
    const int length = list ? (int)json_array_get_length(list) : 0;
    if (length > CRD_MAX_SEATS)
        return crd_fail(error, _("seats: there are %d, but a table has at most %d"), length,
                        CRD_MAX_SEATS);
    scenario->n_seats = MAX(length, CRD_MIN_SEATS);
    /* Folding waits, so that too few live seats are not blamed on the next seat's cards. */
    bool folded[CRD_MAX_SEATS] = {false};
    for (int seat = 0; seat < length; seat++) {
        if (!read_seat(json_array_get_element(list, seat), seat, scenario, &folded[seat], error)) {
            g_prefix_error(error, _("seat %d: "), seat + 1);
            return false;
        }
    }
    for (int seat = 0; seat < length; seat++)
        scenario->players[seat].folded = folded[seat];
    return crd_scenario_check_roles(scenario, error) || crd_json_fail_in("seats", NULL, error);
}

static bool read_draw(JsonObject *object, CrdScenario *scenario, GError **error)
{
    int64_t size = 0;
    const bool read = crd_json_get_int(object, "draw", (CrdBounds){1, CRD_N_CARDS}, &size, error);
    scenario->draw = (int)size;
    return read;
}

static bool read_chips(JsonObject *object, const char *member, double *chips, GError **error)
{
    return crd_json_get_number(object, member, (CrdNumberBounds){0, CRD_MOST_CHIPS}, chips,
                               error) &&
           (crd_check_chips(*chips, error) || crd_json_fail_in(member, NULL, error));
}

static bool read_betting(JsonObject *object, void *value, GError **error)
{
    CrdBetting *betting = value;
    int64_t n_live = 0;
    const bool read =
        read_chips(object, "raise", &betting->raise, error) &&
        read_chips(object, "others", &betting->others, error) &&
        crd_json_get_int(object, "live_seats", (CrdBounds){0, CRD_MAX_SEATS}, &n_live, error);
    betting->n_live = (int)n_live;
    return read;
}

bool crd_scenario_from_stored_json(JsonNode *node, CrdScenario *scenario, GError **error)
{
    static const char *const members[] = {"deck",   "street",  "seats", "board", "dead",
                                          "filter", "event",   "given", "draw",  "pot",
                                          "bet",    "betting", NULL};
    static const char *const of_betting[] = {"raise", "others", "live_seats", NULL};
    JsonObject *object = crd_json_object(node, members, error);
    g_auto(CrdScenario) read = CRD_SCENARIO_INIT;
    const char *text = NULL;
    /* The deck comes first, since cards and ranges are read on it. */
    if (!object || !READ_TEXT("deck", crd_read_deck(text, &read.deck, error)) ||
        !READ_TEXT("street", crd_read_street(text, &read.street, error)) ||
        !read_seats(object, &read, error) ||
        !READ_TEXT("board", crd_read_cards(text, CRD_ROLE_BOARD, &read, error)) ||
        !READ_TEXT("dead", crd_read_cards(text, CRD_ROLE_DEAD, &read, error)) ||
        !READ_TEXT("filter", crd_read_filter(text, &read, error)) ||
        !read_draw(object, &read, error) || !read_chips(object, "pot", &read.pot, error) ||
        !read_chips(object, "bet", &read.bet, error) ||
        !crd_json_read_part(object, "betting", of_betting, read_betting, &read.betting, error) ||
        !READ_TEXT("event", crd_read_stored_event(text, &read, &read.event, error)) ||
        !READ_TEXT("given", crd_read_stored_event(text, &read, &read.given, error)))
        return false;
    if (!crd_scenario_check(&read, error))
        return crd_json_fail_in(crd_role_name(CRD_ROLE_DEAD), NULL, error);
    crd_scenario_clear(scenario);
    *scenario = crd_scenario_copy(&read);
    return true;
}
