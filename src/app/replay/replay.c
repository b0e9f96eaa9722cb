#include "app/replay/replay.h"

/* A hand that has been looked at. A range that fits a player in one hand does not in the next. */
typedef struct {
    guint index;
    CrdPlayedHand hand;
    CrdHandNotes notes;
} Visit;

struct CrdReplay {
    CrdModel *model;
    CrdHandHistory *history;
    GPtrArray *visits;
    Visit *visit;
    CrdHandMoment moment;
    bool is_at_moment;
    bool is_stepping;
    bool has_work;
    CrdScenario followed;
};

static void visit_free(void *data)
{
    g_autofree Visit *visit = data;
    crd_hand_notes_clear(&visit->notes);
}

static Visit *visit_of(CrdReplay *replay, guint index)
{
    for (guint i = 0; i < replay->visits->len; i++) {
        Visit *visit = replay->visits->pdata[i];
        if (visit->index == index)
            return visit;
    }
    Visit *visit = g_new0(Visit, 1);
    visit->index = index;
    crd_hand_history_get(replay->history, index, &visit->hand, NULL);
    g_ptr_array_add(replay->visits, visit);
    return visit;
}

CrdReplay *crd_replay_new(CrdModel *model, CrdHandHistory *history, guint index)
{
    CrdReplay *replay = g_new0(CrdReplay, 1);
    replay->model = model;
    replay->history = crd_hand_history_ref(history);
    replay->visits = g_ptr_array_new_with_free_func(visit_free);
    replay->visit = visit_of(replay, index);
    replay->followed = crd_model_draft(model);
    return replay;
}

void crd_replay_free(CrdReplay *replay)
{
    crd_hand_history_unref(replay->history);
    g_ptr_array_unref(replay->visits);
    crd_scenario_clear(&replay->followed);
    g_free(replay);
}

CrdHandHistory *crd_replay_history(const CrdReplay *replay)
{
    return replay->history;
}

guint crd_replay_index(const CrdReplay *replay)
{
    return replay->visit->index;
}

const CrdPlayedHand *crd_replay_hand(const CrdReplay *replay)
{
    return &replay->visit->hand;
}

CrdHandMoment crd_replay_moment(const CrdReplay *replay)
{
    return replay->moment;
}

bool crd_replay_is_at_moment(const CrdReplay *replay)
{
    return replay->is_at_moment;
}

bool crd_replay_has_work(const CrdReplay *replay)
{
    return replay->has_work;
}

void crd_replay_count_as_work(CrdReplay *replay)
{
    replay->has_work = true;
}

/* The names and the cards that they have in common. */
static int likeness(const CrdPlayedHand *hand, const CrdScenario *scenario)
{
    int alike = 0;
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        const CrdPlayer *seated = &scenario->players[seat];
        const int player = crd_hand_find_player(hand, seated->name);
        if (player != CRD_NOBODY)
            alike += 1 + crd_count_bits(seated->cards & hand->players[player].cards);
    }
    for (int slot = 0; slot < hand->last_round; slot++)
        alike += crd_cards_have(scenario->board.cards, hand->board[slot]);
    return alike;
}

static void find_visit(CrdReplay *replay, const CrdScenario *scenario)
{
    for (guint i = 0; i < replay->visits->len; i++) {
        Visit *visit = replay->visits->pdata[i];
        if (likeness(&visit->hand, scenario) > likeness(&replay->visit->hand, scenario))
            replay->visit = visit;
    }
}

/* A seat that the user has renamed is known by its place. */
static int player_at(const CrdReplay *replay, const CrdScenario *scenario, int seat)
{
    const CrdPlayedHand *hand = &replay->visit->hand;
    const char *name = scenario->players[seat].name;
    const int named = crd_hand_find_player(hand, name);
    const CrdHandTable table = crd_hand_table(hand, replay->moment.round);
    const bool is_renamed = named == CRD_NOBODY && *name && table.length == scenario->n_seats;
    return is_renamed ? table.players[seat] : named;
}

static bool has_price_of(const CrdPlayedHand *hand, int round, const CrdScenario *scenario)
{
    const CrdPrice price = crd_hand_price(hand, round, true);
    return price.pot == scenario->pot && price.bet == scenario->bet;
}

static bool is_at_moment(const CrdReplay *replay, const CrdScenario *scenario)
{
    const CrdPlayedHand *hand = &replay->visit->hand;
    const CrdHandTable table = crd_hand_table(hand, replay->moment.round);
    bool is_at = table.length == scenario->n_seats;
    for (int seat = 0; is_at && seat < table.length; seat++)
        is_at = player_at(replay, scenario, seat) == table.players[seat];
    if (has_price_of(hand, replay->moment.round, scenario))
        return is_at;
    /* The user may try another bet, but another street's is merely stale. */
    for (int round = CRD_FLOP; round <= hand->last_round; round++)
        is_at &= !has_price_of(hand, round, scenario);
    return is_at;
}

void crd_replay_follow(CrdReplay *replay)
{
    if (crd_model_is_aside(replay->model))
        return;
    const CrdScenario *scenario = crd_model_get_scenario(replay->model);
    if (!crd_scenario_equal(scenario, &replay->followed)) {
        crd_scenario_clear(&replay->followed);
        replay->followed = crd_scenario_copy(scenario);
        replay->has_work |= !replay->is_stepping;
        find_visit(replay, scenario);
    }
    const CrdPlayedHand *hand = &replay->visit->hand;
    replay->moment.round =
        scenario->board.cards ? MIN((int)scenario->street, hand->last_round) : CRD_PREFLOP;
    const CrdCardSet shown = crd_hand_shown_cards(hand);
    if (shown && likeness(hand, scenario) > 0)
        replay->moment.without_shown_cards =
            (shown & ~crd_scenario_unseen(scenario) & ~scenario->board.cards) == 0;
    replay->is_at_moment = is_at_moment(replay, scenario);
}

/* Returns the player who is in view, or CRD_NOBODY. */
static int take_notes(CrdReplay *replay)
{
    const CrdScenario *scenario = crd_model_get_scenario(replay->model);
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        const int player = player_at(replay, scenario, seat);
        if (player != CRD_NOBODY)
            crd_hand_notes_set(&replay->visit->notes, player, &scenario->players[seat]);
    }
    return player_at(replay, scenario, crd_model_get_view(replay->model)->question.player);
}

static void lay_out(CrdReplay *replay, CrdHandMoment moment, int player_in_view)
{
    const CrdPlayedHand *hand = &replay->visit->hand;
    g_auto(CrdScenario) draft = crd_model_draft(replay->model);
    moment.at_decision = true;
    crd_hand_lay_out(hand, moment, &replay->visit->notes, &draft);
    CrdView view = *crd_model_get_view(replay->model);
    const CrdHandTable table = crd_hand_table(hand, moment.round);
    for (int seat = 0; seat < table.length; seat++) {
        if (table.players[seat] == player_in_view)
            view.question.player = (CrdSeat)seat;
    }
    replay->moment = moment;
    replay->is_stepping = true;
    crd_model_keep_street(replay->model);
    crd_model_edit_with_view(replay->model, &draft, &view);
    replay->is_stepping = false;
}

void crd_replay_step(CrdReplay *replay, CrdHandMoment moment)
{
    lay_out(replay, moment, take_notes(replay));
}

void crd_replay_choose(CrdReplay *replay, guint index)
{
    if (replay->has_work)
        take_notes(replay);
    replay->visit = visit_of(replay, index);
    CrdHandMoment moment = replay->moment;
    moment.round = MIN(CRD_FLOP, replay->visit->hand.last_round);
    /* With more than two seats, the headline is about the one in view. */
    const CrdHandTable table = crd_hand_table(&replay->visit->hand, moment.round);
    lay_out(replay, moment, table.length > CRD_MIN_SEATS ? table.players[CRD_YOU] : CRD_NOBODY);
}
