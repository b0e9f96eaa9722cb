#include "count/events/event-seating.h"

#include "count/events/class-pairs.h"
#include "count/events/hand-facts.h"

enum { N_STREETS = CRD_RIVER - CRD_FLOP + 1, N_WEIGHT_DIGITS = 7 };
_Static_assert(CRD_MOST_SMALL_UNITS < 1 << N_WEIGHT_DIGITS && CRD_MOST_FACTS + 2 * N_STREETS <= 64,
               "they fit");

/* Against the best of the narrow seats. */
typedef enum { LOSES, TIES, BEATS } Standing;

typedef struct {
    CrdCardSet taken;
    double weight;
    CrdFactSet facts;
    CrdStrength best[N_STREETS];
    CrdSeatSet winners[N_STREETS];
} Partial;

typedef CrdWords HandSet[CRD_MOST_VECTORS];

typedef struct {
    CrdCardSet board;
    CrdStrength strength;
} Rated;

struct CrdEventSeater {
    const CrdEventPlan *plan;
    const CrdFacts *facts;
    const CrdLineup *lineup;
    CrdCellSums *sums;
    const CrdJob *job;
    int n_vectors;
    CrdHandFacts *by_street[CRD_RIVER + 1];
    CrdCrowd *crowd;
    HandSet held[CRD_MOST_FACTS]; /* for the facts that name no street */
    HandSet with_card[CRD_N_CARDS];
    HandSet of_wide[2];
    int n_digits; /* of a lone wide seat's small units */
    HandSet with_digit[N_WEIGHT_DIGITS];
    Rated rated[N_STREETS][CRD_N_COMBOS];

    const CrdDealtBoard *board;
    CrdBoardSlice slice;
    CrdDeal deal;
    const CrdWords *sets[CRD_MOST_FACTS];
    CrdPartition classes[2];
    CrdClassPairs pairs;
    CrdVisitDeal visit; /* NULL unless it searches */
    void *data;
    bool has_ended;
};

static void list_hand(CrdEventSeater *seater, int place)
{
    const CrdSeatingPlan *seating = &seater->plan->seating;
    const CrdLineupHand *hand = &seater->lineup->hands[place];
    for (CrdFactSet rest = crd_facts_of_combo(seater->facts, hand->combo); rest; rest &= rest - 1)
        crd_bits_put(seater->held[crd_lowest_bit(rest)], place, true);
    crd_bits_put(seater->with_card[hand->hand.first], place, true);
    crd_bits_put(seater->with_card[hand->hand.second], place, true);
    for (int i = 0; i < seating->n_wide; i++)
        crd_bits_put(seater->of_wide[i], place, hand->seats & seating->wide[i]->bit);
    if (seating->n_wide != 1 || seating->wide[0]->kind != CRD_UNITS_SMALL)
        return;
    for (unsigned rest = (unsigned)seating->wide[0]->units[place]; rest; rest &= rest - 1) {
        crd_bits_put(seater->with_digit[crd_lowest_bit(rest)], place, true);
        seater->n_digits = MAX(seater->n_digits, crd_lowest_bit(rest) + 1);
    }
}

CrdEventSeater *crd_event_seater_new(const CrdEventPlan *plan, CrdCellSums *sums, const CrdJob *job)
{
    CrdEventSeater *seater = g_new0(CrdEventSeater, 1);
    const CrdFacts *facts = seater->facts = plan->facts;
    seater->plan = plan;
    seater->lineup = plan->lineup;
    seater->sums = sums;
    seater->job = job;
    seater->n_vectors = crd_vectors_for(plan->lineup);
    for (int street = CRD_FLOP; street <= CRD_RIVER; street++) {
        if (facts->of_hands[street] || (facts->showdowns >> street & 1 && plan->seating.n_wide > 0))
            seater->by_street[street] = crd_hand_facts_new(facts, plan->lineup, street);
    }
    seater->crowd = plan->crowd ? crd_event_plan_crowd_new(plan) : NULL;
    for (int fact = 0; fact < facts->n_facts; fact++)
        seater->sets[fact] = seater->held[fact];
    for (int place = 0; place < plan->lineup->n_hands; place++)
        list_hand(seater, place);
    seater->pairs = (CrdClassPairs){plan->lineup, plan->seating.wide, seater->classes,
                                    .room = g_array_new(FALSE, FALSE, sizeof(double))};
    return seater;
}

void crd_event_seater_free(CrdEventSeater *seater)
{
    for (int street = CRD_FLOP; street <= CRD_RIVER; street++)
        g_clear_pointer(&seater->by_street[street], crd_hand_facts_free);
    g_clear_pointer(&seater->crowd, crd_crowd_free);
    g_array_unref(seater->pairs.room);
    g_free(seater);
}

static inline void credit(CrdEventSeater *seater, CrdFactSet facts, double deals)
{
    const CrdDealtBoard *board = seater->board;
    for (int i = 0; deals > 0 && i < board->length; i++)
        crd_cell_sums_add(seater->sums, crd_cell_sums_find(seater->sums, facts | board->facts[i]),
                          deals * board->ways[i]);
}

static inline CrdFactSet standing_fact(int street, Standing standing)
{
    return (CrdFactSet)standing << (CRD_MOST_FACTS + 2 * (street - CRD_FLOP));
}

/* The facts of a deal, from those of two wide seats' hands, with their standings. 0 stands for no
 * seat. */
static inline CrdFactSet with_wide(const CrdEventSeater *seater, const Partial *deal,
                                   CrdFactSet first, CrdFactSet second, CrdComparison comparison)
{
    const CrdLineupSeat *const *wide = seater->plan->seating.wide;
    CrdFactSet facts = deal->facts | first | second;
    for (unsigned rest = seater->facts->showdowns; rest; rest &= rest - 1) {
        const int street = crd_lowest_bit(rest);
        const Standing a = (Standing)(first / standing_fact(street, TIES) & 3);
        const Standing b = (Standing)(second / standing_fact(street, TIES) & 3);
        const bool both_beat = a == BEATS && b == BEATS;
        CrdSeatSet winners = MAX(a, b) == BEATS ? 0 : deal->winners[street - CRD_FLOP];
        if (a != LOSES && a >= b && !(both_beat && comparison == CRD_SECOND_IS_STRONGER))
            winners |= wide[0]->bit;
        if (b != LOSES && b >= a && !(both_beat && comparison == CRD_SECOND_IS_WEAKER))
            winners |= wide[1]->bit;
        facts |= seater->facts->by_winners[street][winners];
    }
    return facts;
}

static inline void classify(CrdEventSeater *seater, const Partial *deal, int index)
{
    const CrdLineupSeat *seat = seater->plan->seating.wide[index];
    CrdPartition *classes = &seater->classes[index];
    CrdWords *open = crd_partition_start(classes, seater->n_vectors);
    for (int i = 0; i < seater->n_vectors; i++) {
        CrdU64x4 hands = seater->of_wide[index][i];
        for (CrdCardSet rest = deal->taken; rest;)
            hands &= ~seater->with_card[crd_cards_pop(&rest)][i];
        open[i] = hands;
    }
    for (CrdFactSet rest = seater->facts->of_seat[crd_lowest_bit(seat->bit)]; rest;
         rest &= rest - 1)
        crd_partition_split(classes, seater->sets[crd_lowest_bit(rest)], rest & -rest);
    for (unsigned rest = seat->contends ? seater->facts->showdowns : 0; rest; rest &= rest - 1) {
        const int street = crd_lowest_bit(rest);
        const CrdStrength best = deal->best[street - CRD_FLOP];
        const CrdWords *stronger =
            best ? crd_hand_facts_against(seater->by_street[street], best) : seater->of_wide[index];
        crd_partition_split(classes, stronger, standing_fact(street, BEATS));
        if (best)
            crd_partition_split(classes, stronger + seater->n_vectors, standing_fact(street, TIES));
    }
}

static inline double weight_of(const CrdEventSeater *seater, const CrdWords *hands)
{
    int units = 0;
    for (int digit = 0; digit < seater->n_digits; digit++)
        units += crd_bits_count_common(hands, seater->with_digit[digit], seater->n_vectors)
                 << digit;
    double weight = units;
    for (int word = 0; seater->n_digits == 0 && word < 4 * seater->n_vectors; word++) {
        for (uint64_t rest = hands[word / 4][word % 4]; rest; rest &= rest - 1)
            weight += seater->plan->seating.wide[0]->units[64 * word + crd_lowest_bit(rest)];
    }
    return weight;
}

static inline void seat_two(CrdEventSeater *seater, const Partial *deal)
{
    const CrdLineupSeat *const *wide = seater->plan->seating.wide;
    const CrdPartition *classes = seater->classes;
    CrdClassPairs *pairs = &seater->pairs;
    pairs->ranked =
        wide[0]->contends && wide[1]->contends
            ? crd_hand_facts_rank(seater->by_street[crd_lowest_bit(seater->facts->showdowns)],
                                  wide[0]->bit | wide[1]->bit)
            : NULL;
    crd_weigh_class_pairs(pairs);
    for (int a = 0; a < classes[0].length; a++) {
        for (int comparison = 0; comparison < (pairs->ranked ? CRD_N_COMPARISONS : 1);
             comparison++) {
            for (int b = 0; b < classes[1].length; b++)
                credit(
                    seater,
                    with_wide(seater, deal, classes[0].facts[a], classes[1].facts[b], comparison),
                    deal->weight * crd_class_pair_weight(pairs, a, comparison, b));
        }
    }
}

static void seat_crowd(CrdEventSeater *seater, const Partial *deal)
{
    const CrdCrowdDeals *crowd = crd_crowd_deal(seater->crowd, deal->taken);
    const CrdDealtBoard *board = seater->board;
    for (int i = 0; i < board->length; i++) {
        for (int class = 0; class < crowd->length; class ++)
            seater->sums->sums[crd_cell_sums_find(seater->sums, deal->facts | board->facts[i] |
                                                                    crowd->facts[class])] +=
                crowd->deals[class] * (deal->weight * board->ways[i]);
    }
}

static void seat_wide_body(CrdEventSeater *seater, const Partial *deal)
{
    const int n_wide = seater->plan->seating.n_wide;
    for (int i = 0; i < n_wide; i++)
        classify(seater, deal, i);
    if (n_wide == 2)
        seat_two(seater, deal);
    for (int i = 0; n_wide == 1 && i < seater->classes->length; i++)
        credit(seater, with_wide(seater, deal, seater->classes->facts[i], 0, 0),
               deal->weight * weight_of(seater, crd_partition_class(seater->classes, i)));
}

CRD_DEFINE_KERNEL(seat_wide, seat_wide_body, (CrdEventSeater * seater, const Partial *deal),
                  (seater, deal))

/* Only around narrow hands that the count has found a deal for. */
static void search_wide(CrdEventSeater *seater, int index, CrdCardSet taken)
{
    const CrdSeatingPlan *seating = &seater->plan->seating;
    if (index == seating->n_wide) {
        if (seater->sums->wanted[crd_cell_of_deal(seater->facts, &seater->deal)])
            seater->has_ended = !seater->visit(&seater->deal, seater->data);
        return;
    }
    const CrdLineupSeat *seat = seating->wide[index];
    for (int i = 0; i < seat->n_hands && !seater->has_ended && !crd_job_stopped(seater->job); i++) {
        const CrdCardSet cards = seater->lineup->hands[seat->hands[i]].cards;
        seater->deal.hands[crd_lowest_bit(seat->bit)] = cards;
        if (!(cards & taken))
            search_wide(seater, index + 1, taken | cards);
    }
}

static inline void finish(CrdEventSeater *seater, const Partial *deal)
{
    if (seater->visit)
        seater->sums->found = false;
    if (seater->plan->seating.n_wide > 0)
        seat_wide(seater, deal);
    else if (seater->crowd)
        seat_crowd(seater, deal);
    else if (seater->facts->are_too_many)
        crd_cell_sums_add(seater->sums, crd_cell_of_deal(seater->facts, &seater->deal),
                          deal->weight * seater->board->ways[0]);
    else
        credit(seater, with_wide(seater, deal, 0, 0, 0), deal->weight);
    if (seater->visit && seater->sums->found)
        search_wide(seater, 0, deal->taken);
}

static inline void take_hand(CrdEventSeater *seater, const CrdLineupSeat *seat, int place,
                             Partial *deal)
{
    const CrdCardSet cards = seater->lineup->hands[place].cards;
    seater->deal.hands[crd_lowest_bit(seat->bit)] = cards;
    deal->taken |= cards;
    deal->weight *= seat->units[place];
    for (CrdFactSet rest = seater->facts->of_seat[crd_lowest_bit(seat->bit)]; rest;
         rest &= rest - 1)
        deal->facts |= (CrdFactSet)crd_bits_have(seater->sets[crd_lowest_bit(rest)], place)
                       << crd_lowest_bit(rest);
    for (unsigned rest = seat->contends ? seater->facts->showdowns : 0; rest; rest &= rest - 1) {
        const int i = crd_lowest_bit(rest) - CRD_FLOP;
        const CrdCardSet board = seater->deal.boards[CRD_FLOP + i];
        Rated *rated = &seater->rated[i][place];
        if (rated->board != board)
            *rated = (Rated){board, crd_strength(board | cards, seater->lineup->boards.deck)};
        deal->winners[i] = (deal->winners[i] & -(rated->strength <= deal->best[i])) |
                           (seat->bit & -(rated->strength >= deal->best[i]));
        deal->best[i] = MAX(deal->best[i], rated->strength);
    }
}

static void seat_from(CrdEventSeater *seater, int level, const Partial *before)
{
    const CrdSeatingPlan *seating = &seater->plan->seating;
    if (level == seating->n_narrow) {
        finish(seater, before);
        return;
    }
    const CrdLineupSeat *seat = seating->narrow[level];
    const CrdBoardSlice slice =
        level + 1 == seating->n_narrow ? seater->slice : (CrdBoardSlice){0, 1};
    for (int i = slice.index;
         i < seat->n_hands && !seater->has_ended && !crd_job_stopped(seater->job);
         i += slice.n_slices) {
        if (seater->lineup->hands[seat->hands[i]].cards & before->taken)
            continue;
        Partial deal = *before;
        take_hand(seater, seat, seat->hands[i], &deal);
        seat_from(seater, level + 1, &deal);
    }
}

void crd_event_seater_count(CrdEventSeater *seater, const CrdDealtBoard *board, CrdBoardSlice slice)
{
    seater->board = board;
    seater->slice = slice;
    for (int street = CRD_FLOP; street <= CRD_RIVER; street++) {
        seater->deal.boards[street] = board->deal.boards[street];
        if (seater->by_street[street])
            crd_hand_facts_read(seater->by_street[street], board->deal.boards[street],
                                seater->sets);
    }
    seat_from(seater, 0, &(Partial){.taken = board->deal.boards[seater->facts->last], .weight = 1});
}

bool crd_event_seater_search(CrdEventSeater *seater, const CrdDealtBoard *board, CrdVisitDeal visit,
                             void *data)
{
    g_assert(!seater->crowd && seater->sums->wanted && board->length == 1);
    seater->visit = visit;
    seater->data = data;
    crd_event_seater_count(seater, board, (CrdBoardSlice){0, 1});
    seater->visit = NULL;
    return !seater->has_ended && !crd_job_stopped(seater->job);
}
