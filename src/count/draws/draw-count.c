#include "count/draws/draw-count.h"

#include "core/binomial.h"
#include "count/draws/draw-tally.h"
#include "count/events/facts.h"

#include <string.h>

/* Of tallies that are made, which bounds both time and memory: about half a second. */
enum { MOST_BYTES = 48 << 20 };

/* A tally after some of the piles. There are fewer than 2⁵³ draws of any size. */
typedef struct {
    uint64_t ways;    /* to reach it */
    uint64_t endings; /* from it, in the chosen cell */
    guint first_step;
    size_t size;
    uint8_t tally[];
} State;

/* Taking some cards of the next pile. */
typedef struct {
    State *to; /* NULL after a state's last step */
    int n_cards;
    uint64_t ways;
} Step;

struct CrdDrawPaths {
    CrdTallying *tallying;
    GPtrArray *states; /* pile by pile */
    GArray *steps;
    guint first_complete;
};

static guint hash_state(const void *data)
{
    const State *state = data;
    guint hash = 0;
    for (size_t i = 0; i < state->size; i++)
        hash = hash * 67 + state->tally[i];
    return hash;
}

static gboolean states_are_equal(const void *a, const void *b)
{
    return memcmp(((const State *)a)->tally, ((const State *)b)->tally, ((const State *)a)->size) ==
           0;
}

static State *state_new(size_t size)
{
    State *state = g_malloc0(sizeof *state + size);
    state->size = size;
    return state;
}

static void add_steps(CrdDrawPaths *paths, State *from, const CrdPile *pile, int draw,
                      GHashTable *reached)
{
    const int to_come = draw - crd_tally_n_cards(from->tally);
    const int size = crd_count_bits(pile->cards);
    g_autofree State *trial = state_new(from->size);
    from->first_step = paths->steps->len;
    for (int n = MAX(0, to_come - crd_count_bits(pile->later)); n <= MIN(to_come, size); n++) {
        memcpy(trial->tally, from->tally, from->size);
        crd_tally_take(paths->tallying, trial->tally, pile, n);
        Step step = {g_hash_table_lookup(reached, trial), n, crd_binomial(size, n)};
        if (!step.to) {
            step.to = g_memdup2(trial, sizeof *trial + trial->size);
            g_hash_table_add(reached, step.to);
            g_ptr_array_add(paths->states, step.to);
        }
        step.to->ways += from->ways * step.ways;
        g_array_append_val(paths->steps, step);
    }
    g_array_append_val(paths->steps, (Step){0});
}

CrdDrawPaths *crd_draw_paths_new(const CrdEventQuestion *question, CrdJob *job)
{
    g_autoptr(CrdDrawPaths) paths = g_new(CrdDrawPaths, 1);
    *paths = (CrdDrawPaths){crd_tallying_new(question), g_ptr_array_new_with_free_func(g_free),
                            g_array_new(FALSE, FALSE, sizeof(Step)), 0};
    State *start = state_new(crd_tally_size(paths->tallying));
    start->ways = 1;
    g_ptr_array_add(paths->states, start);
    const GArray *piles = crd_tallying_piles(paths->tallying);
    for (guint pile = 0; pile < piles->len; pile++) {
        g_autoptr(GHashTable) reached = g_hash_table_new(hash_state, states_are_equal);
        for (const guint end = paths->states->len; paths->first_complete < end;) {
            if (crd_job_stopped(job) ||
                paths->steps->len * (sizeof(Step) + start->size) > MOST_BYTES)
                return NULL;
            add_steps(paths, paths->states->pdata[paths->first_complete++],
                      &g_array_index(piles, CrdPile, pile), question->scenario->draw, reached);
        }
    }
    return g_steal_pointer(&paths);
}

void crd_draw_paths_free(CrdDrawPaths *paths)
{
    crd_tallying_free(paths->tallying);
    g_ptr_array_unref(paths->states);
    g_array_unref(paths->steps);
    g_free(paths);
}

void crd_draw_paths_count(const CrdDrawPaths *paths, CrdEventCounts *counts)
{
    for (guint i = paths->first_complete; i < paths->states->len; i++) {
        const State *state = paths->states->pdata[i];
        const CrdEventCell cell = crd_tally_cell(paths->tallying, state->tally);
        counts->cells[(cell.keys[0] * counts->n_values[1] + cell.keys[1]) * CRD_CELLS_IN_ROW +
                      cell.given * CRD_CELL_GIVEN + cell.event * CRD_CELL_EVENT] += state->ways;
    }
}

static const Step *steps_of(const CrdDrawPaths *paths, const State *state)
{
    return &g_array_index(paths->steps, Step, state->first_step);
}

uint64_t crd_draw_paths_choose(CrdDrawPaths *paths, CrdEventCell cell)
{
    uint64_t endings = 0;
    for (guint i = paths->states->len; i-- > 0;) {
        State *state = paths->states->pdata[i];
        endings = 0;
        if (i >= paths->first_complete)
            endings = crd_event_cell_is_in(crd_tally_cell(paths->tallying, state->tally), cell);
        for (const Step *step = steps_of(paths, state); i < paths->first_complete && step->to;
             step++)
            endings += step->ways * step->to->endings;
        state->endings = endings;
    }
    return endings;
}

/* The choices of `n_cards` are numbered from the one of the highest cards. */
static CrdCardSet nth_choice(CrdCardSet cards, int n_cards, uint64_t number)
{
    CrdCard list[CRD_N_CARDS];
    const int length = crd_cards_list(cards, list);
    CrdCardSet chosen = 0;
    for (int i = 0; n_cards > 0; i++) {
        const uint64_t with_it = crd_binomial(length - i - 1, n_cards - 1);
        if (number < with_it) {
            chosen |= crd_card_bit(list[i]);
            n_cards--;
        } else {
            number -= with_it;
        }
    }
    return chosen;
}

CrdCardSet crd_draw_paths_find(const CrdDrawPaths *paths, uint64_t number)
{
    const GArray *piles = crd_tallying_piles(paths->tallying);
    const State *state = paths->states->pdata[0];
    g_assert(number < state->endings);
    CrdCardSet drawn = 0;
    for (guint pile = 0; pile < piles->len; pile++) {
        const Step *step = steps_of(paths, state);
        for (; number >= step->ways * step->to->endings; step++)
            number -= step->ways * step->to->endings;
        state = step->to;
        drawn |= nth_choice(g_array_index(piles, CrdPile, pile).cards, step->n_cards,
                            number / state->endings);
        number %= state->endings;
    }
    return drawn;
}
