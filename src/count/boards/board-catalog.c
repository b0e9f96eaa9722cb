#include "count/boards/board-catalog.h"

#include <pthread.h>
#include <string.h>

/* Suitings are in one class when no dimension can tell them apart: they have the same suit pattern
 * and the same slots in a suit of three or more. The river has 28 classes. */
enum { MOST_CLASSES = 32, BUCKET_BITS = 14 };
enum { N_BUCKETS = 1 << BUCKET_BITS };

static const uint64_t golden_ratio = 0x9e3779b97f4a7c15; /* for hashing */

typedef uint32_t ClassSet;

/* A suiting that stands for its class, with all that can be known before the ranks are. */
typedef struct {
    ClassSet class;
    CrdCardSet twos[CRD_BOARD_CARDS]; /* by slot: shifted by a rank, each is the slot's card */
    CrdBoard board;                   /* its ranks are those of the latest group */
    CrdTextureCode code;              /* of the suit pattern */
} Example;

/* What groups share when the same neighbouring slots have equal ranks. */
typedef struct {
    int n_classes;
    Example examples[MOST_CLASSES];
} Shape;

/* A group's texture in each class. Groups that agree in these have the same pieces. */
typedef struct {
    const Shape *shape;
    guint hash;
    uint8_t n_pieces;
    int first_piece;
    CrdTextureCode codes[MOST_CLASSES];
} Labels;

typedef struct {
    CrdBoardCatalog catalog;
    CrdDeck deck;
    bool has_textures;
    int n_classes;
    CrdSuitings classes[MOST_CLASSES];
    Shape shapes[CRD_N_GROUP_SHAPES];
    GHashTable *unions; /* from a ClassSet to its suitings */
    GHashTable *labels; /* a set of Labels, while the catalog is made */
    GArray *groups;
    GArray *pieces;
    GArray *textures;
    GArray *codes;                       /* of the textures */
    uint16_t texture_buckets[N_BUCKETS]; /* one more than an index; 0 is free */
} Store;

static unsigned class_key(CrdSuiting suiting, int n_slots, const int in_suit[static CRD_N_SUITS])
{
    unsigned squares = 0;
    unsigned flush_slots = 0;
    for (int slot = 0; slot < n_slots; slot++) {
        const int count = in_suit[crd_suiting_suit(suiting, slot)];
        squares += count;
        flush_slots |= (unsigned)(count >= 3) << slot;
    }
    return squares << CRD_BOARD_CARDS | flush_slots;
}

static void sort_suitings(Store *store)
{
    CrdBoardCatalog *catalog = &store->catalog;
    const int n_slots = catalog->street;
    unsigned keys[MOST_CLASSES] = {0};

    for (int suiting = 0; suiting < 1 << (2 * n_slots); suiting++) {
        int in_suit[CRD_N_SUITS] = {0};
        for (int slot = 0; slot < n_slots; slot++)
            in_suit[crd_suiting_suit(suiting, slot)]++;
        const unsigned key = class_key(suiting, n_slots, in_suit);
        int class = 0;
        while (class < store->n_classes && keys[class] != key)
            class ++;
        keys[class] = key;
        store->n_classes = MAX(store->n_classes, class + 1);
        crd_suitings_add(&store->classes[class], suiting);

        for (int suit = 0; suit < CRD_N_SUITS; suit++)
            crd_suitings_add(&catalog->with_suit_count[suit][in_suit[suit]], suiting);

        unsigned rising = 0;
        for (int slot = 0; slot < n_slots; slot++) {
            crd_suitings_add(&catalog->with_suit[slot][crd_suiting_suit(suiting, slot)], suiting);
            if (slot > 0 && crd_suiting_suit(suiting, slot) > crd_suiting_suit(suiting, slot - 1))
                rising |= 1U << (slot - 1);
        }
        for (unsigned shape = 0; shape < CRD_N_GROUP_SHAPES; shape++) {
            if ((shape & rising) == shape)
                crd_suitings_add(&catalog->of_shape[shape], suiting);
        }
    }
}

static Example make_example(const Store *store, int class, CrdSuiting suiting)
{
    Example example = {.class = 1U << class};
    CrdCardSet cards = 0;
    for (int slot = 0; slot < (int)store->catalog.street; slot++) {
        example.twos[slot] = crd_card_bit(crd_card(CRD_TWO, crd_suiting_suit(suiting, slot)));
        cards |= example.twos[slot] << (CRD_ACE - slot);
    }
    example.board = crd_board_of(cards, store->deck);
    example.code = crd_texture_code(&example.board, CRD_BASIS_SUIT_PATTERN);
    return example;
}

static void choose_examples(Store *store, int number)
{
    Shape *shape = &store->shapes[number];
    for (int class = 0; class < store->n_classes; class ++) {
        CrdSuitings members = store->classes[class];
        crd_suitings_intersect(&members, &store->catalog.of_shape[number]);
        const int suiting = crd_suitings_next(&members, 0);
        if (suiting < CRD_N_SUITINGS)
            shape->examples[shape->n_classes++] = make_example(store, class, suiting);
    }
}

/* The board lasts until the example is given other ranks. */
static const CrdBoard *give_ranks(Example *example, const CrdBoardGroup *group)
{
    CrdCardSet cards = 0;
#pragma GCC unroll 5
    for (int slot = 0; slot < CRD_BOARD_CARDS; slot++)
        cards |= example->twos[slot] << group->ranks[slot];
    example->board.cards = cards;
    example->board.ranks = group->rank_set;
    return &example->board;
}

/* Open addressing, because this runs for every piece before the first chart. */
static int number_texture(Store *store, CrdTextureCode code)
{
    for (uint64_t hash = code * golden_ratio >> (64 - BUCKET_BITS);; hash++) {
        uint16_t *bucket = &store->texture_buckets[hash % N_BUCKETS];
        if (!*bucket) {
            g_assert(store->codes->len < N_BUCKETS - 1);
            const CrdTexture texture = crd_texture_from_code(code);
            g_array_append_val(store->textures, texture);
            g_array_append_val(store->codes, code);
            *bucket = (uint16_t)store->codes->len;
        }
        if (g_array_index(store->codes, CrdTextureCode, *bucket - 1) == code)
            return *bucket - 1;
    }
}

static const CrdSuitings *unite_classes(Store *store, ClassSet classes)
{
    CrdSuitings *suitings = g_hash_table_lookup(store->unions, GUINT_TO_POINTER(classes));
    if (!suitings) {
        suitings = g_new0(CrdSuitings, 1);
        for (ClassSet rest = classes; rest; rest &= rest - 1)
            crd_suitings_unite(suitings, &store->classes[crd_lowest_bit(rest)]);
        g_hash_table_insert(store->unions, GUINT_TO_POINTER(classes), suitings);
    }
    return suitings;
}

static guint hash_labels(const void *labels)
{
    return ((const Labels *)labels)->hash;
}

static gboolean labels_are_equal(const void *a, const void *b)
{
    const Labels *left = a;
    const Labels *right = b;
    return left->shape == right->shape &&
           memcmp(left->codes, right->codes, left->shape->n_classes * sizeof *left->codes) == 0;
}

static void add_pieces(Store *store, Labels *labels)
{
    CrdTextureCode codes[MOST_CLASSES] = {0};
    ClassSet classes[MOST_CLASSES] = {0};
    int n_pieces = 0;
    for (int i = 0; i < labels->shape->n_classes; i++) {
        int piece = 0;
        while (piece < n_pieces && codes[piece] != labels->codes[i])
            piece++;
        n_pieces = MAX(n_pieces, piece + 1);
        codes[piece] = labels->codes[i];
        classes[piece] |= labels->shape->examples[i].class;
    }

    labels->n_pieces = (uint8_t)n_pieces;
    labels->first_piece = (int)store->pieces->len;
    g_array_set_size(store->pieces, store->pieces->len + n_pieces);
    for (int i = 0; i < n_pieces; i++)
        g_array_index(store->pieces, CrdBoardPiece, labels->first_piece + i) =
            (CrdBoardPiece){unite_classes(store, classes[i]), number_texture(store, codes[i])};
}

static void give_pieces(Store *store, Shape *shape, CrdBoardGroup *group)
{
    const CrdTextureCode of_ranks =
        crd_texture_code(give_ranks(&shape->examples[0], group), CRD_BASIS_RANKS);
    Labels labels = {.shape = shape};
    uint64_t hash = 0;
    for (int i = 0; i < shape->n_classes; i++) {
        Example *example = &shape->examples[i];
        labels.codes[i] = of_ranks | example->code |
                          crd_texture_code(give_ranks(example, group), CRD_BASIS_BOARD);
        hash = (hash + labels.codes[i]) * golden_ratio;
    }
    labels.hash = (guint)(hash >> 32);

    const Labels *known = g_hash_table_lookup(store->labels, &labels);
    if (!known) {
        add_pieces(store, &labels);
        g_hash_table_add(store->labels, g_memdup2(&labels, sizeof labels));
        known = &labels;
    }
    group->n_pieces = known->n_pieces;
    group->first_piece = known->first_piece;
}

static void add_group(Store *store, CrdBoardGroup group)
{
    const CrdStreet street = store->catalog.street;
    unsigned equal_neighbours = 0;
    for (int slot = 0; slot < (int)street; slot++) {
        group.rank_set |= 1U << group.ranks[slot];
        if (slot > 0 && group.ranks[slot] == group.ranks[slot - 1])
            equal_neighbours |= 1U << (slot - 1);
    }
    Shape *shape = &store->shapes[equal_neighbours];
    if (shape->n_classes == 0)
        return; /* five of a kind */

    group.shape = (uint8_t)equal_neighbours;
    group.suitings = &store->catalog.of_shape[equal_neighbours];
    if (store->has_textures)
        give_pieces(store, shape, &group);
    g_array_append_val(store->groups, group);
}

static void add_groups(Store *store, CrdBoardGroup group, int slot)
{
    if (slot >= MIN((int)store->catalog.street, CRD_BOARD_CARDS)) {
        add_group(store, group);
        return;
    }
    const int lowest = crd_deck_lowest_rank(store->deck);
    for (int rank = slot > 0 ? group.ranks[slot - 1] : CRD_ACE; rank >= lowest; rank--) {
        group.ranks[slot] = (uint8_t)rank;
        add_groups(store, group, slot + 1);
    }
}

static Store *store_new(CrdDeck deck, CrdStreet street, bool has_textures)
{
    Store *store = g_new0(Store, 1);
    store->has_textures = has_textures;
    store->deck = deck;
    store->catalog.street = street;
    store->unions = g_hash_table_new(NULL, NULL);
    store->labels = g_hash_table_new_full(hash_labels, labels_are_equal, g_free, NULL);
    store->groups = g_array_new(FALSE, FALSE, sizeof(CrdBoardGroup));
    store->pieces = g_array_new(FALSE, FALSE, sizeof(CrdBoardPiece));
    store->textures = g_array_new(FALSE, FALSE, sizeof(CrdTexture));
    store->codes = g_array_new(FALSE, FALSE, sizeof(CrdTextureCode));

    sort_suitings(store);
    for (int shape = 0; shape < CRD_N_GROUP_SHAPES; shape++)
        choose_examples(store, shape);
    add_groups(store, (CrdBoardGroup){0}, 0);
    g_clear_pointer(&store->labels, g_hash_table_unref);

    store->catalog.n_groups = (int)store->groups->len;
    store->catalog.n_pieces = (int)store->pieces->len;
    store->catalog.n_textures = (int)store->textures->len;
    store->catalog.groups = &g_array_index(store->groups, CrdBoardGroup, 0);
    store->catalog.pieces = (const CrdBoardPiece *)(void *)store->pieces->data;
    store->catalog.textures = (const CrdTexture *)(void *)store->textures->data;
    return store;
}

static const CrdBoardCatalog *catalog_of(CrdDeck deck, CrdStreet street, bool has_textures)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static Store *stores[CRD_N_DECKS][CRD_RIVER + 1][2];

    pthread_mutex_lock(&lock);
    /* One with textures serves as a bare one too. */
    Store **store = &stores[deck][street][has_textures || stores[deck][street][true]];
    if (!*store)
        *store = store_new(deck, street, has_textures);
    pthread_mutex_unlock(&lock);
    return &(*store)->catalog;
}

const CrdBoardCatalog *crd_board_catalog_get(CrdDeck deck, CrdStreet street)
{
    return catalog_of(deck, street, true);
}

const CrdBoardCatalog *crd_board_catalog_get_bare(CrdDeck deck, CrdStreet street)
{
    return catalog_of(deck, street, false);
}

CrdValueSet crd_board_catalog_values(const CrdBoardCatalog *catalog, CrdDimension dimension)
{
    CrdValueSet values = 0;
    for (int i = 0; i < catalog->n_textures; i++)
        values |= 1U << catalog->textures[i].values[dimension];
    return values;
}
