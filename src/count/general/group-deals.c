#include "count/general/group-deals.h"

#include <string.h>

enum { MOST_CARDS_IN_GROUP = CRD_BOARD_CARDS * CRD_N_SUITS };

static void move_totals(CrdGroupCounter *self)
{
    CrdUnitTally *tally = &self->counter.tally;
    const CrdDealQuestion *question = &self->counter.lineup->question;
    const unsigned contenders = question->showdown ? question->seats : 0;
    for (unsigned winners = 0; winners <= contenders; winners++) {
        if (tally->by_winners[winners] == 0)
            continue;
        const CrdSum deals = tally->by_winners[winners] * tally->scale;
        self->sums->by_winners[winners] += deals;
        crd_seat_sums_add_lanes(
            &self->by_class[self->class],
            &crd_pot_shares[winners & question->in_view ? crd_count_bits(winners) : 0], deals);
        tally->by_winners[winners] = 0;
    }
}

static void move_hands(CrdGroupCounter *self)
{
    CrdUnitTally *tally = &self->counter.tally;
    const CrdLineup *lineup = self->counter.lineup;
    for (int place = 0; place < lineup->n_hands; place++) {
        crd_seat_sums_add_lanes(&self->sums->by_combo[lineup->hands[place].combo],
                                &tally->by_hand[place], tally->scale);
        tally->by_hand[place] = (CrdF64x4){0};
    }
}

/* The tally must be of the present class alone. */
static void move_outcomes(CrdGroupCounter *self)
{
    CrdUnitTally *tally = &self->counter.tally;
    const CrdLineup *lineup = self->counter.lineup;
    CrdOutcomeSums *sums = self->sums->by_outcome;
    const CrdCardSet board = self->walk->classes[self->class].cards;
    const double scale = (double)tally->scale;
    double by_outcome[CRD_MOST_OUTCOMES] = {0};
    for (int place = 0; place < lineup->n_hands; place++) {
        const CrdLineupHand *hand = &lineup->hands[place];
        const double deals = tally->by_hand[place][CRD_LANE_DEALS];
        if (deals == 0)
            continue;
        const int outcome =
            crd_outcome_sums_place(sums, crd_outcome_with_suits(self->by_hole[hand->hole],
                                                                &self->ranks, board, hand->cards));
        by_outcome[outcome] += deals;
        sums->by_combo[outcome][hand->combo] += deals * scale;
        tally->by_hand[place][CRD_LANE_DEALS] = 0;
    }
    for (int outcome = 0; outcome < sums->length; outcome++) {
        if (by_outcome[outcome] != 0)
            sums->deals[outcome] += by_outcome[outcome] * tally->scale;
    }
}

static void spill(CrdBoardCounter *counter)
{
    CrdGroupCounter *self = (CrdGroupCounter *)(void *)counter;
    move_totals(self);
    if (self->sums->by_outcome)
        move_outcomes(self);
    else
        move_hands(self);
}

CrdGroupCounter *crd_group_counter_new(const CrdLineup *lineup, const CrdJob *job)
{
    const CrdDealQuestion *question = &lineup->question;
    CrdGroupCounter *self = g_aligned_alloc0(1, sizeof *self, _Alignof(CrdGroupCounter));
    crd_board_counter_init(&self->counter, lineup, job);
    self->counter.spill = spill;
    self->walk = question->to ? crd_class_walk_new(lineup) : NULL;
    self->sums = crd_deal_sums_new(question);
    if (question->breakdown == CRD_BREAKDOWN_TEXTURE)
        self->textures = crd_board_walk_start(question->scenario, NULL);
    self->rows = question->rows ? crd_row_finder_new(question->rows) : NULL;
    return self;
}

void crd_group_counter_free(CrdGroupCounter *counter)
{
    crd_board_counter_clear(&counter->counter);
    g_clear_pointer(&counter->walk, crd_class_walk_free);
    g_clear_pointer(&counter->sums, crd_deal_sums_free);
    crd_board_walk_clear(&counter->textures);
    g_clear_pointer(&counter->rows, crd_row_finder_free);
    g_aligned_free(counter);
}

/* The boards of a class have the same totals, so each takes its part of them. */
static CrdSum on_one_board(const CrdGroupCounter *self, int class, int lane)
{
    return self->by_class[class].lanes[lane] / self->walk->classes[class].ways;
}

static void add_to_next_cards(CrdGroupCounter *self)
{
    const CrdRunoutWalk *runouts = self->walk->runouts;
    g_autofree int(*ways)[MOST_CARDS_IN_GROUP] = g_malloc0_n(self->walk->n_classes, sizeof *ways);
    for (const CrdRunout *runout = runouts->runouts; runout < runouts->runouts + runouts->n_runouts;
         runout++) {
        int by_slot[CRD_BOARD_CARDS];
        crd_runout_ways_by_slot(runouts, *runout, by_slot);
        for (int slot = 0; slot < CRD_BOARD_CARDS; slot++)
            ways[crd_class_of(self->walk, runout->suiting)]
                [slot * CRD_N_SUITS + crd_suiting_suit(runout->suiting, slot)] += by_slot[slot];
    }
    for (int class = 0; class < self->walk->n_classes; class ++) {
        CrdSeatSums once;
        for (int lane = 0; lane < CRD_N_LANES; lane++)
            once.lanes[lane] = on_one_board(self, class, lane);
        for (int i = 0; i < MOST_CARDS_IN_GROUP; i++) {
            const CrdCard card = crd_card(runouts->group->ranks[i / CRD_N_SUITS], i % CRD_N_SUITS);
            if (ways[class][i] > 0 && !crd_cards_have(runouts->boards.required, card))
                crd_seat_sums_add(&self->sums->by_card[card], &once, ways[class][i]);
        }
    }
}

static void add_to_rows(CrdGroupCounter *self, int group)
{
    const CrdRunoutWalk *runouts = self->walk->runouts;
    crd_row_finder_visit(self->rows, group);
    for (int class = 0; class < self->walk->n_classes; class ++) {
        for (int lane = 0; lane < CRD_N_LANES; lane++)
            self->by_class[class].lanes[lane] = on_one_board(self, class, lane);
    }
    for (int i = 0; i < runouts->n_runouts; i++) {
        const CrdSuiting suiting = runouts->runouts[i].suiting;
        const int copies = crd_suit_symmetry_copies(
            &self->rows->rows->symmetry, crd_board_group_cards(runouts->group, CRD_RIVER, suiting));
        int rows[CRD_MOST_DEAL_ORDERS];
        for (int k = copies > 0 ? crd_row_finder_list(self->rows, suiting, rows) : 0; k-- > 0;)
            crd_seat_sums_add(&self->sums->by_row[rows[k]],
                              &self->by_class[crd_class_of(self->walk, suiting)], copies);
    }
}

/* For one order of dealing the group. */
static void add_to_textures(CrdGroupCounter *self)
{
    const CrdBoardWalk *textures = &self->textures;
    CrdSuitings possible = self->walk->runouts->boards.possible;
    crd_suitings_intersect(&possible, &textures->possible);
    for (int i = 0; i < textures->group->n_pieces; i++) {
        const CrdBoardPiece *piece = crd_board_walk_piece(textures, i);
        struct {
            int all;
            int matching;
        } boards[CRD_N_SUITINGS];
        memset(boards, 0, self->walk->n_classes * sizeof *boards);
        for (int word = 0; word < CRD_SUITING_WORDS; word++) {
            for (uint64_t rest = piece->suitings->words[word] & possible.words[word]; rest;
                 rest &= rest - 1) {
                const int bit = crd_lowest_bit(rest);
                const int class = crd_class_of(self->walk, 64 * word + bit);
                boards[class].all++;
                boards[class].matching += (int)(textures->matching.words[word] >> bit & 1);
            }
        }
        CrdDealTally *tally = &self->sums->by_texture[piece->texture];
        for (int class = 0; class < self->walk->n_classes; class ++) {
            if (boards[class].all == 0)
                continue;
            const CrdSum once = on_one_board(self, class, CRD_LANE_DEALS);
            tally->all += once * boards[class].all;
            tally->matching += once * boards[class].matching;
        }
    }
}

static void find_outcomes_by_hole(CrdGroupCounter *self)
{
    const CrdLineup *lineup = self->counter.lineup;
    const CrdStreet street = lineup->question.to;
    self->ranks = crd_board_ranks(crd_board_group_ranks(self->walk->runouts->group, street), street,
                                  lineup->boards.deck);
    for (CrdRank high = crd_deck_lowest_rank(lineup->boards.deck); high <= CRD_ACE; high++) {
        for (CrdRank low = crd_deck_lowest_rank(lineup->boards.deck); low <= high; low++)
            self->by_hole[crd_rank_pair(high, low)] = crd_outcome_of_ranks(&self->ranks, high, low);
    }
}

void crd_group_counter_add(CrdGroupCounter *counter, int place, CrdBoardSlice slice)
{
    const CrdLineup *lineup = counter->counter.lineup;
    const CrdBreakdown breakdown = lineup->question.breakdown;
    if (!counter->walk) {
        crd_board_counter_add(&counter->counter, lineup->boards.board.cards, 1, slice);
        return;
    }
    if (!crd_class_walk_visit(counter->walk, place))
        return;
    crd_board_counter_start_group(&counter->counter, counter->walk->runouts->group);
    if (breakdown == CRD_BREAKDOWN_OUTCOME)
        find_outcomes_by_hole(counter);

    for (int i = 0; i < counter->walk->n_classes && !crd_job_stopped(counter->counter.job); i++) {
        const CrdLikeBoards *boards = &counter->walk->classes[i];
        counter->class = i;
        if (breakdown != CRD_BREAKDOWN_NONE)
            counter->by_class[i] = (CrdSeatSums){0};
        crd_board_counter_add(&counter->counter, boards->cards, boards->ways, slice);
        if (breakdown == CRD_BREAKDOWN_OUTCOME)
            crd_board_counter_spill(&counter->counter);
        else if (breakdown != CRD_BREAKDOWN_NONE)
            move_totals(counter);
    }
    if (breakdown == CRD_BREAKDOWN_NEXT_CARD)
        add_to_next_cards(counter);
    if (breakdown == CRD_BREAKDOWN_BOARD_ROW)
        add_to_rows(counter, g_array_index(counter->walk->groups, int, place));
    if (breakdown != CRD_BREAKDOWN_TEXTURE)
        return;
    crd_board_walk_confine(&counter->textures, g_array_index(counter->walk->groups, int, place), 1);
    while (crd_board_walk_next(&counter->textures))
        add_to_textures(counter);
}
