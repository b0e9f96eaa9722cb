#include "count/events/class-pairs.h"

#include <string.h>

/* A table has a row of sums by class for each card, and one for all hands. They are whole numbers
 * below 2⁵³, so nothing is lost by subtracting them. */
enum { ALL_CARDS = CRD_N_CARDS, N_ROWS, NO_CLASS = -1, N_LANES = 4 };

typedef struct {
    const CrdClassPairs *pairs;
    int n_vectors; /* in a row */
    int16_t classes[2][CRD_N_COMBOS];
    CrdDoubles *weaker;
    CrdDoubles *no_stronger;
    CrdDoubles *all;
    CrdDoubles *weights;
} Sweep;

static void list_classes(CrdPartition *partition, int16_t *classes, int n_hands)
{
    memset(classes, NO_CLASS, n_hands * sizeof *classes);
    for (int index = 0; index < partition->length; index++) {
        const uint64_t *words = (const uint64_t *)crd_partition_class(partition, index);
        for (int word = 0; 64 * word < n_hands; word++) {
            for (uint64_t rest = words[word]; rest; rest &= rest - 1)
                classes[64 * word + crd_lowest_bit(rest)] = (int16_t)index;
        }
    }
}

static inline void add_hand(const Sweep *sweep, CrdDoubles *table, int place)
{
    const int class = sweep->classes[1][place];
    if (class == NO_CLASS)
        return;
    const CrdHand hand = sweep->pairs->lineup->hands[place].hand;
    const double units = sweep->pairs->seats[1]->units[place];
    const ptrdiff_t length = (ptrdiff_t)N_LANES * sweep->n_vectors;
    double *sums = (double *)table + class;
    sums[ALL_CARDS * length] += units;
    sums[hand.first * length] += units;
    sums[hand.second * length] += units;
}

/* Takes away the second seat's hands with either card, and so its own same hand twice. */
CRD_SPECIALISED void weigh_hand(const Sweep *sweep, int place, bool compares)
{
    const int class = sweep->classes[0][place];
    if (class == NO_CLASS)
        return;
    const CrdHand hand = sweep->pairs->lineup->hands[place].hand;
    const double units = sweep->pairs->seats[0]->units[place];
    const ptrdiff_t n = sweep->n_vectors;
    const double own_class = sweep->classes[1][place];
    const double own_units = sweep->pairs->seats[1]->units[place];
    CrdDoubles *weights = &sweep->weights[n * class * CRD_N_COMPARISONS];
    CrdF64x4 classes = {0, 1, 2, 3};
    for (ptrdiff_t i = 0; i < n; i++, classes += N_LANES) {
#define AROUND(table)                                                                              \
    ((table)[ALL_CARDS * n + i] - (table)[hand.first * n + i] - (table)[hand.second * n + i])
        const CrdF64x4 own =
            (CrdF64x4)((CrdU64x4)(classes == own_class) & (CrdU64x4)(own_units + (CrdF64x4){0}));
        const CrdF64x4 all = AROUND(sweep->all) + own;
        if (compares) {
            const CrdF64x4 weaker = AROUND(sweep->weaker);
            const CrdF64x4 no_stronger = AROUND(sweep->no_stronger) + own;
            weights[CRD_SECOND_IS_WEAKER * n + i] += units * weaker;
            weights[CRD_SECOND_TIES * n + i] += units * (no_stronger - weaker);
            weights[CRD_SECOND_IS_STRONGER * n + i] += units * (all - no_stronger);
        } else {
            weights[i] += units * all;
        }
#undef AROUND
    }
}

static void climb(const Sweep *sweep, const CrdRankedHands *ranked)
{
    for (int start = 0, end = 0; start < ranked->length; start = end) {
        const CrdStrength strength = ranked->strengths[ranked->hands[start]];
        for (; end < ranked->length && ranked->strengths[ranked->hands[end]] == strength; end++)
            add_hand(sweep, sweep->no_stronger, ranked->hands[end]);
        for (int i = start; i < end; i++)
            weigh_hand(sweep, ranked->hands[i], true);
        for (int i = start; i < end; i++)
            add_hand(sweep, sweep->weaker, ranked->hands[i]);
    }
}

static void weigh_body(CrdClassPairs *pairs)
{
    const int n_hands = pairs->lineup->n_hands;
    Sweep sweep;
    sweep.pairs = pairs;
    pairs->row_length = CRD_ROUND_UP(pairs->classes[1].length, N_LANES);
    sweep.n_vectors = pairs->row_length / N_LANES;
    const ptrdiff_t table_size = (ptrdiff_t)N_ROWS * sweep.n_vectors;
    g_array_set_size(pairs->room,
                     (N_ROWS + pairs->classes[0].length) * CRD_N_COMPARISONS * pairs->row_length);
    memset(pairs->room->data, 0, pairs->room->len * sizeof(double));
    sweep.weaker = (void *)pairs->room->data;
    sweep.no_stronger = sweep.weaker + table_size;
    sweep.all = sweep.no_stronger + table_size;
    sweep.weights = sweep.all + table_size;
    pairs->weights = (const double *)sweep.weights;

    for (int i = 0; i < 2; i++)
        list_classes(&pairs->classes[i], sweep.classes[i], n_hands);
    for (int place = 0; place < n_hands; place++)
        add_hand(&sweep, sweep.all, place);
    if (pairs->ranked)
        climb(&sweep, pairs->ranked);
    for (int place = 0; !pairs->ranked && place < n_hands; place++)
        weigh_hand(&sweep, place, false);
}

CRD_EXPORT_KERNEL(crd_weigh_class_pairs, weigh_body, (CrdClassPairs * pairs), (pairs))
