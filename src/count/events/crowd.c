#include "count/events/crowd.h"

enum { FEWEST_SEATS = 3, MOST_STATES = 1 << 14, MOST_VARYING_CARDS = 16 };

typedef __int128 Ways;

/* Among some cards, the sets of k of a graph's hands that share no card. */
typedef struct {
    CrdCardSet cards; /* first, as it is the key */
    Ways by_size[CRD_MAX_SEATS];
} Matchings;

/* Some hands, as edges between cards. */
typedef struct {
    CrdCardSet cards;
    CrdCardSet partners[CRD_N_CARDS];
    GHashTable *matchings;
} Graph;

typedef struct {
    CrdCardSet cards; /* first, as it is the key */
    CrdCrowdDeals deals;
} KeptDeals;

struct CrdCrowd {
    int n_seats;
    int n_cards;
    int n_classes;
    CrdFactSet facts[CRD_MOST_CROWD_CLASSES];
    Graph graphs[CRD_MOST_CROWD_CLASSES]; /* the hands that make any of those facts true */
    guint most_states;
    GHashTable *deals;
};

CrdSeatSet crd_crowd_seats(const CrdFacts *facts)
{
    const CrdSeatSet seats = facts->scope.seats & ~facts->singled_out &
                             ~crd_scenario_seats_taking_part(&facts->scenario);
    return crd_count_bits(seats) >= FEWEST_SEATS &&
                   crd_count_bits(facts->of_seat[crd_lowest_bit(seats)]) <= CRD_MOST_CROWD_FACTS
               ? seats
               : 0;
}

static guint hash_cards(const void *cards)
{
    return (guint)(*(const CrdCardSet *)cards * 0x9e3779b97f4a7c15 >> 32);
}

CrdCrowd *crd_crowd_new(const CrdFacts *facts, CrdSeatSet seats, CrdCardSet cards, int n_cards)
{
    CrdCrowd *crowd = g_new0(CrdCrowd, 1);
    crowd->n_seats = crd_count_bits(seats);
    crowd->n_cards = n_cards;
    crowd->n_classes = 1;
    crowd->most_states = G_MAXUINT;
    crowd->deals = g_hash_table_new_full(hash_cards, g_int64_equal, g_free, NULL);
    for (CrdFactSet rest = facts->of_seat[crd_lowest_bit(seats)]; rest;
         rest &= rest - 1, crowd->n_classes *= 2) {
        for (int i = 0; i < crowd->n_classes; i++)
            crowd->facts[crowd->n_classes + i] = crowd->facts[i] | (rest & -rest);
    }
    for (int i = 0; i < crowd->n_classes; i++)
        crowd->graphs[i].matchings = g_hash_table_new_full(hash_cards, g_int64_equal, g_free, NULL);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const CrdCardSet hand = crd_combo_cards(combo);
        const CrdFactSet held = hand & ~cards ? 0 : crd_facts_of_combo(facts, combo);
        for (int i = 0; i < crowd->n_classes; i++) {
            if (held & crowd->facts[i]) {
                crowd->graphs[i].cards |= hand;
                crowd->graphs[i].partners[crd_lowest_bit(hand)] |=
                    crd_card_bit(crd_highest_bit(hand));
                crowd->graphs[i].partners[crd_highest_bit(hand)] |=
                    crd_card_bit(crd_lowest_bit(hand));
            }
        }
    }
    return crowd;
}

void crd_crowd_free(CrdCrowd *crowd)
{
    for (int i = 0; i < crowd->n_classes; i++)
        g_hash_table_unref(crowd->graphs[i].matchings);
    g_hash_table_unref(crowd->deals);
    g_free(crowd);
}

/* The highest card is in no hand, or in one with each of its partners. Going by ranks keeps the
 * sets of cards that are left few. Once there are too many, the answer means nothing. */
static const Matchings *match(const CrdCrowd *crowd, Graph *graph, CrdCardSet cards)
{
    static const Matchings none = {.by_size = {1}};
    if (!cards || g_hash_table_size(graph->matchings) >= crowd->most_states)
        return &none;
    const Matchings *known = g_hash_table_lookup(graph->matchings, &cards);
    if (known)
        return known;
    const CrdCard card =
        crd_lowest_bit(cards & crd_cards_of_rank(crd_highest_bit(crd_cards_ranks(cards))));
    const CrdCardSet others = cards ^ crd_card_bit(card);
    Matchings *matchings = g_memdup2(match(crowd, graph, others), sizeof *matchings);
    matchings->cards = cards;
    for (CrdCardSet rest = graph->partners[card] & others; rest; rest &= rest - 1) {
        const Matchings *with_hand = match(crowd, graph, others ^ (rest & -rest));
        for (int size = 1; size <= crowd->n_seats; size++)
            matchings->by_size[size] += with_hand->by_size[size - 1];
    }
    g_hash_table_add(graph->matchings, matchings);
    return matchings;
}

bool crd_crowd_is_quick(CrdCrowd *crowd, bool cards_vary)
{
    Graph *widest = &crowd->graphs[crowd->n_classes - 1];
    if (cards_vary)
        return crd_count_bits(widest->cards) + crd_highest_bit(crowd->n_classes - 1) <=
               MOST_VARYING_CARDS;
    crowd->most_states = MOST_STATES;
    match(crowd, widest, widest->cards);
    return g_hash_table_size(widest->matchings) < MOST_STATES;
}

/* For each k, choose k seats in order and k hands for them, and deal the others anything. */
static Ways ways_without(const CrdCrowd *crowd, Graph *graph, CrdCardSet cards)
{
    const Matchings *matchings = match(crowd, graph, cards & graph->cards);
    Ways ways = 0;
    Ways choices = 1;
    for (int k = 0; k <= crowd->n_seats; choices *= -(crowd->n_seats - k), k++)
        ways += choices * matchings->by_size[k] *
                (Ways)crd_ways_to_seat(crowd->n_seats - k, crowd->n_cards - CRD_HOLE_CARDS * k);
    return ways;
}

const CrdCrowdDeals *crd_crowd_deal(CrdCrowd *crowd, CrdCardSet taken)
{
    const int all = crowd->n_classes - 1;
    const CrdCardSet cards = crowd->graphs[all].cards & ~taken;
    KeptDeals *kept = g_hash_table_lookup(crowd->deals, &cards);
    if (kept)
        return &kept->deals;

    /* First the deals with at most these facts, and from them those with exactly these. */
    Ways ways[CRD_MOST_CROWD_CLASSES] = {0};
    for (int class = 0; class <= all; class ++)
        ways[class] = ways_without(crowd, &crowd->graphs[all ^ class], cards);
    for (int fact = 1; fact <= all; fact *= 2) {
        for (int class = 0; class <= all; class ++)
            ways[class] -= class & fact ? ways[class ^ fact] : 0;
    }
    kept = g_new0(KeptDeals, 1);
    kept->cards = cards;
    for (int class = 0; class <= all; class ++) {
        kept->deals.facts[kept->deals.length] = crowd->facts[class];
        kept->deals.deals[kept->deals.length] = (CrdSum)ways[class];
        kept->deals.length += ways[class] > 0;
    }
    g_hash_table_add(crowd->deals, kept);
    return &kept->deals;
}
