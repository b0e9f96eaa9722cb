/* The body of wide-seats.c, which includes it once for each size of numbers. A LANE holds a sum of
 * units by card, a SUM a whole range's, a DOT a sum of products of lanes, and a PRODUCT that of two
 * sums. All are whole numbers, so what cannot happen counts exactly 0. A TOTAL, of deals, is only
 * added to.
 *
 * Think of a range as a table M of weights by two cards, with row sums r and total t. The pairs of
 * hands from two ranges that share no card weigh t₁t₂ − Σ r₁(c)r₂(c) + Σ w₁w₂: the middle term
 * takes a pair away for each card that it shares, and the last gives one back to a hand paired with
 * itself. A third seat's hand (a, b) first leaves both tables, so that r(c) becomes r(c) − M(a,c) −
 * M(b,c).
 *
 * `n_lanes` is the length of a row. With 0 there are only two seats, and no rows. */

typedef struct {
    LANE units[CRD_MOST_WIDE_SEATS];
    CrdStrength strength;
    uint16_t place; /* in the lineup */
    uint8_t a;      /* the lanes of its cards */
    uint8_t b;
} NAMED(Hand);

/* Some of each seat's hands. What two seats have in common is kept under the third. */
typedef struct {
    _Alignas(CRD_VECTOR_BYTES) LANE by_card[CRD_MOST_WIDE_SEATS][MOST_LANES];
    DOT common_by_card[CRD_MOST_WIDE_SEATS][MOST_LANES];
    DOT common[CRD_MOST_WIDE_SEATS];
    SUM total[CRD_MOST_WIDE_SEATS];
    _Alignas(CRD_VECTOR_BYTES) LANE rows[CRD_MOST_WIDE_SEATS * MOST_LANES * MOST_LANES];
} NAMED(Tables);

typedef struct {
    /* A seat that does not contend has all its hands in both from the start. */
    NAMED(Tables) weaker;
    NAMED(Tables) no_stronger;
    NAMED(Hand) hands[CRD_N_COMBOS];
} NAMED(Room);

/* By whether the first seat's hand ties, and then the second's. */
typedef struct {
    PRODUCT ways[2][2];
} NAMED(Pairs);

CRD_SPECIALISED LANE *NAMED(row)(NAMED(Tables) * tables, int seat, int lane, int n_lanes)
{
    return &tables->rows[(ptrdiff_t)(lane * CRD_MOST_WIDE_SEATS + seat) * n_lanes];
}

CRD_SPECIALISED void NAMED(add_to_rows)(NAMED(Tables) * tables, NAMED(Hand) hand, unsigned seats,
                                        int n_lanes)
{
    CRD_FOR_EACH_VECTOR (seat, CRD_MOST_WIDE_SEATS) {
        if (n_lanes && seats >> seat & 1) {
            NAMED(row)(tables, seat, hand.a, n_lanes)[hand.b] = hand.units[seat];
            NAMED(row)(tables, seat, hand.b, n_lanes)[hand.a] = hand.units[seat];
        }
    }
}

/* `seats` get the hand now, and `earlier` have it already. */
CRD_SPECIALISED void NAMED(add)(NAMED(Tables) * tables, NAMED(Hand) hand, unsigned seats,
                                unsigned earlier, int n_lanes)
{
    NAMED(add_to_rows)(tables, hand, seats, n_lanes);
    const int n_seats = n_lanes ? 3 : 2;
    CRD_FOR_EACH_VECTOR (seat, n_seats) {
        if (seats >> seat & 1) {
            tables->total[seat] += hand.units[seat];
            LANE *by_card = tables->by_card[seat];
            by_card[hand.a] = (LANE)(by_card[hand.a] + hand.units[seat]);
            by_card[hand.b] = (LANE)(by_card[hand.b] + hand.units[seat]);
        }
        const unsigned others = (CRD_N_WIDE_SETS - 1) ^ 1U << seat;
        if (n_lanes && seats & others && !(others & ~(seats | earlier))) {
            const DOT common = (DOT)hand.units[(seat + 1) % 3] * hand.units[(seat + 2) % 3];
            tables->common[seat] += common;
            tables->common_by_card[seat][hand.a] += common;
            tables->common_by_card[seat][hand.b] += common;
        }
    }
}

/* Of the seat's hands that have neither card of this one. `own` is its weight in the table. */
CRD_SPECIALISED SUM NAMED(total_around)(const NAMED(Tables) * tables, int seat,
                                        const NAMED(Hand) * hand, LANE own)
{
    return tables->total[seat] - tables->by_card[seat][hand->a] - tables->by_card[seat][hand->b] +
           own;
}

CRD_SPECIALISED DOT NAMED(common_around)(const NAMED(Tables) * tables, int seat,
                                         const NAMED(Hand) * hand, DOT own)
{
    return tables->common[seat] - tables->common_by_card[seat][hand->a] -
           tables->common_by_card[seat][hand->b] + own;
}

/* The ways to seat the others around a hand of this seat. The seats of `have_hand` have that same
 * hand in `weaker`. Those of `contend` may tie with it, and all have it in `no_stronger`. */
CRD_SPECIALISED NAMED(Pairs)
    NAMED(pairs_around)(NAMED(Room) * room, int seat, const NAMED(Hand) * hand, Pairings pairings,
                        unsigned have_hand, int n_lanes)
{
    const int x = seat == 0 ? 1 : 0;
    const int y = seat == 2 ? 1 : 2;
    NAMED(Tables) *weaker = &room->weaker;
    NAMED(Tables) *upto = &room->no_stronger;
    const LANE own_x = (LANE)(have_hand >> x & 1 ? hand->units[x] : 0);
    const LANE own_y = (LANE)(have_hand >> y & 1 ? hand->units[y] : 0);
    const PRODUCT weaker_x = NAMED(total_around)(weaker, x, hand, own_x);
    const PRODUCT tying_x = pairings == BOTH_MAY_TIE
                                ? NAMED(total_around)(upto, x, hand, hand->units[x]) - weaker_x
                                : 0;
    if (!n_lanes)
        return (NAMED(Pairs)){{{weaker_x, 0}, {tying_x, 0}}};
    const PRODUCT weaker_y = NAMED(total_around)(weaker, y, hand, own_y);
    const PRODUCT tying_y = pairings != NEITHER_TIES
                                ? NAMED(total_around)(upto, y, hand, hand->units[y]) - weaker_y
                                : 0;

    const int16_t a = hand->a;
    const int16_t b = hand->b;
#define AROUND(tables, of)                                                                         \
    (LANE)((tables)->by_card[of][lane] - NAMED(row)(tables, of, a, n_lanes)[lane] -                \
           NAMED(row)(tables, of, b, n_lanes)[lane])
    DOT clash_ww = 0;
    DOT clash_wt = 0;
    DOT clash_tw = 0;
    DOT clash_tt = 0;
    for (int lane = 0; lane < n_lanes; lane++) {
        const LANE kept = (LANE)(-((lane_numbers[lane] != a) & (lane_numbers[lane] != b)));
        const LANE x_weaker = AROUND(weaker, x) & kept;
        const LANE y_weaker = AROUND(weaker, y);
        const LANE x_tying =
            (LANE)(pairings == BOTH_MAY_TIE ? (AROUND(upto, x) & kept) - x_weaker : 0);
        const LANE y_tying = (LANE)(pairings != NEITHER_TIES ? AROUND(upto, y) - y_weaker : 0);
        clash_ww += (DOT)x_weaker * y_weaker;
        clash_wt += (DOT)x_weaker * y_tying;
        clash_tw += (DOT)x_tying * y_weaker;
        clash_tt += (DOT)x_tying * y_tying;
    }
#undef AROUND

    const DOT common = NAMED(common_around)(weaker, seat, hand, (DOT)own_x * own_y);
    NAMED(Pairs)
    pairs = {{{weaker_x * weaker_y - clash_ww + common, weaker_x * tying_y - clash_wt},
              {tying_x * weaker_y - clash_tw, tying_x * tying_y - clash_tt}}};
    if (pairings != NEITHER_TIES) {
        /* A hand of this strength ties for each seat that contends. */
        const DOT tying =
            NAMED(common_around)(upto, seat, hand, (DOT)hand->units[x] * hand->units[y]) - common;
        const bool x_ties = !(have_hand >> x & 1);
        const bool y_ties = !(have_hand >> y & 1);
        pairs.ways[0][1] += !x_ties && y_ties ? tying : 0;
        pairs.ways[1][0] += x_ties && !y_ties ? tying : 0;
        pairs.ways[1][1] += x_ties && y_ties ? tying : 0;
    }
    return pairs;
}

/* The deals in which one of these hands, all of one strength, is the best of the wide seats. Each
 * set of winners is counted by its first seat. */
CRD_SPECIALISED void NAMED(count_best)(CrdWideCount *count, NAMED(Room) * room, int start, int end,
                                       unsigned idle, int n_lanes)
{
    const bool ties_narrow = room->hands[start].strength == count->around.best;
    TOTAL by_winners[CRD_N_WIDE_SETS] = {0};
    for (const NAMED(Hand) *hand = &room->hands[start]; hand < &room->hands[end]; hand++) {
        if (hand->units[0] && !(idle & 1)) {
            const NAMED(Pairs) pairs =
                NAMED(pairs_around)(room, 0, hand, BOTH_MAY_TIE, idle, n_lanes);
            TOTAL deals[4];
            CRD_FOR_EACH_VECTOR (others, 4) {
                deals[others] = (TOTAL)hand->units[0] * (TOTAL)pairs.ways[others & 1][others >> 1];
                by_winners[others << 1 | 1] += deals[others];
            }
            if (count->by_hand) {
                const CrdF64x4 *shares =
                    &crd_pot_shares[ties_narrow ? count->around.n_winners + 1 : 1];
                CrdF64x4 won =
                    (double)deals[0] * shares[0] + (double)(deals[1] + deals[2]) * shares[1];
                if (n_lanes)
                    won += (double)deals[3] * shares[2];
                /* The deals are left to the end, when the lost ones can be counted with them. */
                count->by_hand[hand->place] +=
                    won * (count->around.weight * (CrdF64x4){1, 1, 1, 0});
            }
        }
        if (hand->units[1] && !(idle & 2)) {
            const NAMED(Pairs) pairs =
                NAMED(pairs_around)(room, 1, hand, SECOND_MAY_TIE, idle, n_lanes);
            by_winners[2] += (TOTAL)hand->units[1] * (TOTAL)pairs.ways[0][0];
            by_winners[2 | 4] += (TOTAL)hand->units[1] * (TOTAL)pairs.ways[0][1];
        }
        if (n_lanes && hand->units[2] && !(idle & 4))
            by_winners[4] +=
                (TOTAL)hand->units[2] *
                (TOTAL)NAMED(pairs_around)(room, 2, hand, NEITHER_TIES, idle, n_lanes).ways[0][0];
    }
    double *sums = ties_narrow ? count->seatings.tying : count->seatings.beating;
    for (int set = 1; set < CRD_N_WIDE_SETS; set++)
        sums[set] += (double)by_winners[set];
}

/* Sums the first seat's hands up to `end` with all that `weaker` has, which must include them. */
CRD_SPECIALISED double NAMED(count_all)(NAMED(Room) * room, int end, int n_weaker, unsigned idle,
                                        CrdF64x4 *by_hand, double weight, int n_lanes)
{
    double total = 0;
    for (int i = 0; i < end; i++) {
        const NAMED(Hand) *hand = &room->hands[i];
        if (!hand->units[0])
            continue;
        const unsigned have_hand = i < n_weaker ? CRD_N_WIDE_SETS - 1 : idle;
        const double deals =
            (double)hand->units[0] *
            (double)NAMED(pairs_around)(room, 0, hand, NEITHER_TIES, have_hand, n_lanes).ways[0][0];
        total += deals;
        if (by_hand)
            by_hand[hand->place][CRD_LANE_DEALS] += deals * weight;
    }
    return total;
}

CRD_SPECIALISED int NAMED(list_hands)(const CrdWideCount *count, NAMED(Hand) * hands,
                                      const uint8_t *lanes, int n_lanes)
{
    const int n_seats = n_lanes ? 3 : 2;
    int length = 0;
    for (int i = 0; i < count->ranked->length; i++) {
        const uint16_t place = count->ranked->hands[i];
        const CrdLineupHand *hand = &count->lineup->hands[place];
        if (hand->cards & count->around.taken)
            continue;
        hands[length] = (NAMED(Hand)){.strength = count->ranked->strengths[place],
                                      .place = place,
                                      .a = lanes[hand->hand.first],
                                      .b = lanes[hand->hand.second]};
        CRD_FOR_EACH_VECTOR (seat, n_seats)
            hands[length].units[seat] = (LANE)count->plan->wide[seat]->units[place];
        length++;
    }
    return length;
}

/* Goes up through the strengths. The hands of one strength join `no_stronger`, are counted as the
 * best, and then join `weaker`. */
CRD_SPECIALISED void NAMED(climb)(CrdWideCount *count, NAMED(Room) * room, int start, int length,
                                  unsigned idle, int n_lanes)
{
    const NAMED(Hand) *hands = room->hands;
    const unsigned contending = (CRD_N_WIDE_SETS - 1) ^ idle;
    for (int end = start; start < length; start = end) {
        for (; end < length && hands[end].strength == hands[start].strength; end++)
            NAMED(add)(&room->no_stronger, hands[end], contending, idle, n_lanes);
        NAMED(count_best)(count, room, start, end, idle, n_lanes);
        for (int i = start; i < end; i++)
            NAMED(add)(&room->weaker, hands[i], contending, idle, n_lanes);
    }
}

CRD_SPECIALISED void NAMED(count)(CrdWideCount *count, NAMED(Room) * room, const uint8_t *lanes,
                                  int n_lanes)
{
    const NAMED(Hand) *hands = room->hands;
    const int length = NAMED(list_hands)(count, room->hands, lanes, n_lanes);
    const unsigned all = n_lanes ? 7 : 3;
    unsigned idle = 0;
    for (int seat = 0; seat < count->plan->n_wide; seat++)
        idle |= (unsigned)!count->plan->wide[seat]->contends << seat;

    const size_t size =
        offsetof(NAMED(Tables), rows) + sizeof(LANE) * CRD_MOST_WIDE_SEATS * n_lanes * n_lanes;
    memset(&room->weaker, 0, size);
    int start = 0;
    for (; start < length && (idle == all || hands[start].strength < count->around.best); start++)
        NAMED(add)(&room->weaker, hands[start], all, 0, n_lanes);
    for (int i = start; idle && i < length; i++)
        NAMED(add)(&room->weaker, hands[i], idle, 0, n_lanes);
    if (start == length) {
        count->seatings.tying[0] = NAMED(count_all)(room, length, length, idle, count->by_hand,
                                                    count->around.weight, n_lanes);
        return;
    }
    if (start > 0)
        count->seatings.tying[0] =
            NAMED(count_all)(room, idle & 1 ? length : start, start, idle, NULL, 0, n_lanes);

    memcpy(&room->no_stronger, &room->weaker, size);
    /* Two calls, so that the usual one is compiled without its tests. */
    if (idle)
        NAMED(climb)(count, room, start, length, idle, n_lanes);
    else
        NAMED(climb)(count, room, start, length, 0, n_lanes);
    if (count->by_hand)
        NAMED(count_all)(room, length, length, idle, count->by_hand, count->around.weight, n_lanes);
}

#undef NAMED
#undef LANE
#undef SUM
#undef DOT
#undef PRODUCT
#undef TOTAL
