#include "explain/whole-deals-working.h"

#include "core/binomial.h"
#include "explain/boards-question.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

static CrdDerivation *add_route(CrdWorking *working, const CrdDealsQuestion *question,
                                const char *name, CrdSum deals)
{
    CrdDerivation *route =
        crd_working_add_route(working, name, (double)deals, (double)question->total);
    route->counted =
        crd_sum_share(deals, question->total, question->provenance.kind, working->strings);
    route->unchecked = true;
    return route;
}

static void add_deals(CrdWorking *working, CrdTerm *term, const CrdDealsQuestion *question,
                      CrdSum deals, const char *words)
{
    crd_term_add_count(term, crd_sum_count(deals, question->provenance.kind, working->strings),
                       words)
        ->enumerated = true;
}

/* Cards that any of those left may be, whatever was dealt before. */
typedef struct {
    int left;
    int taken;
    int seat; /* −1 for the board */
} Choice;

/* Once the ranges are seated, equally many ways are left for the other seats and the board. */
static void add_all_deals(CrdWorking *working, const CrdDealsQuestion *question, const char *name)
{
    const CrdScenario *scenario = question->scenario;
    Choice choices[CRD_MAX_SEATS + 3];
    int n_choices = 0;
    int left = crd_count_bits(crd_scenario_unseen(scenario));
    CrdSeatSet ranged = 0;
    for (unsigned rest = question->seats; rest; rest &= rest - 1) {
        const int seat = crd_lowest_bit(rest);
        const int taken = CRD_HOLE_CARDS - crd_count_bits(scenario->players[seat].cards);
        if (taken > 0 && scenario->players[seat].range) {
            ranged |= 1U << seat;
            left -= taken;
        } else if (taken > 0) {
            choices[n_choices++] = (Choice){.taken = taken, .seat = seat};
        }
    }
    int dealt = crd_count_bits(scenario->board.cards);
    for (CrdStreetSet rest = question->streets; rest; rest &= rest - 1) {
        const int street = scenario->draw ? scenario->draw : crd_lowest_bit(rest);
        if (street > dealt)
            choices[n_choices++] = (Choice){.taken = street - dealt, .seat = -1};
        dealt = MAX(dealt, street);
    }

    /* Beside another route, a lone enumerated factor would say nothing new. */
    if (name && n_choices == 0)
        return;
    CrdSum seatings = question->total;
    for (int i = 0; i < n_choices; left -= choices[i++].taken) {
        choices[i].left = left;
        seatings /= crd_binomial(left, choices[i].taken);
    }
    CrdTerm *term =
        crd_route_add_term(add_route(working, question, name, question->total), false, NULL);
    if (ranged || n_choices == 0)
        add_deals(working, term, question, seatings,
                  crd_count_bits(ranged) == 1 ? _("live combos of the range")
                                              : _("ways to seat the ranges with no card twice"));
    for (const Choice *choice = choices; choice < choices + n_choices; choice++) {
        if (choice->seat < 0)
            crd_term_add_cards_left(term, choice->left, choice->taken);
        else
            crd_term_add_choices(term, choice->left, choice->taken, 1,
                                 crd_seat_title(scenario, choice->seat).text);
    }
}

static bool has_formula(const CrdDealsQuestion *question)
{
    return !question->scenario->filter && question->total > 0 &&
           question->provenance.kind != CRD_COUNT_ESTIMATE;
}

static void tell_of_draws(CrdDerivation *route, const CrdDealsQuestion *question, CrdSum deals)
{
    crd_term_add_number(crd_route_add_term(route, false, NULL), (double)deals, _("random deals"));
    route->remark = g_strdup_printf(
        _("Deals were drawn as often as their weights say, with seed %u. A margin reaches the "
          "true share 19 times in 20."),
        question->seed);
}

/* Sets `route` to the one that still needs its terms, or to NULL if the working is complete. */
static CrdWorking *start(const CrdDealsQuestion *question, CrdSum deals, CrdDerivation **route)
{
    CrdWorking *working = crd_working_new(question->subject);
    *route = NULL;
    if (question->provenance.kind == CRD_COUNT_ESTIMATE && question->total > 0) {
        tell_of_draws(add_route(working, question, _("By random deals"), deals), question, deals);
    } else if (has_formula(question) && deals == question->total) {
        add_all_deals(working, question, NULL);
    } else {
        CrdDerivation *first = add_route(working, question, _("These deals"), deals);
        if (deals > 0)
            *route = first;
        else
            first->remark = g_strdup(_("There is no such deal."));
        if (has_formula(question))
            add_all_deals(working, question, _("All the deals"));
    }
    return working;
}

CrdWorking *crd_deals_total_working(const CrdDealsQuestion *question, CrdSum deals)
{
    CrdDerivation *route;
    CrdWorking *working = start(question, deals, &route);
    if (route)
        add_deals(working, crd_route_add_term(route, false, NULL), question, deals, _("deals"));
    return working;
}

/* Takes the combos that are in as many deals as `first` out of `rest`, and makes a term of them. */
static void add_peers(CrdWorking *working, CrdDerivation *route, const CrdDealsQuestion *question,
                      CrdSum rest[static CRD_N_COMBOS], CrdCombo first)
{
    const CrdSum each = rest[first];
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (int combo = CRD_N_COMBOS - 1; combo >= 0; combo--) {
        if (rest[combo] == each) {
            g_ptr_array_add(names, g_strdup(crd_combo_name(combo).text));
            rest[combo] = 0;
        }
    }
    const CrdFigure example = crd_figure(_("such as %s"), crd_combo_name(first).text);
    const CrdFigure words =
        crd_figure(ngettext("combo: %s", "combos: %s", names->len), example.text);
    CrdTerm *term = crd_route_add_term(route, false, example.text);
    crd_term_add_number(term, names->len, words.text)->items = names;
    add_deals(working, term, question, each,
              ngettext("deal for each", "deals for each", crd_plural((double)each)));
}

CrdWorking *crd_deals_by_combo_working(const CrdDealsQuestion *question,
                                       const CrdSum by_combo[static CRD_N_COMBOS])
{
    g_autofree CrdSum *rest = g_memdup2(by_combo, CRD_N_COMBOS * sizeof *by_combo);
    CrdSum deals = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        deals += by_combo[combo];
    CrdDerivation *route;
    CrdWorking *working = start(question, deals, &route);
    CrdSum others = 0;
    for (int combo = CRD_N_COMBOS - 1; route && combo >= 0; combo--) {
        if (rest[combo] > 0 && route->terms->len + 1 < CRD_MOST_TERMS)
            add_peers(working, route, question, rest, combo);
        others += rest[combo];
    }
    if (others > 0)
        add_deals(working, crd_route_add_term(route, false, NULL), question, others,
                  _("deals of the other combos"));
    return working;
}

CrdWorking *crd_deals_by_texture_working(const CrdDealsQuestion *question,
                                         const CrdDealsByTexture *deals, const CrdCell *cell)
{
    CrdSum parts[CRD_N_DIMENSIONS][CRD_MOST_VALUES] = {0};
    CrdValueSet present[CRD_N_DIMENSIONS] = {0};
    CrdSum matching = 0;
    for (int i = 0; i < deals->catalog->n_textures; i++) {
        const CrdTexture *texture = &deals->catalog->textures[i];
        if (!crd_cell_contains(cell, texture) || deals->by_texture[i].matching == 0)
            continue;
        matching += deals->by_texture[i].matching;
        for (int dimension = 0; dimension < CRD_N_DIMENSIONS; dimension++) {
            parts[dimension][texture->values[dimension]] += deals->by_texture[i].matching;
            present[dimension] |= 1U << texture->values[dimension];
        }
    }
    CrdDerivation *route;
    CrdWorking *working = start(question, matching, &route);
    const CrdDimension by = crd_first_dividing_dimension(present);
    for (CrdValueSet rest = route ? present[by] : 0; rest; rest &= rest - 1) {
        g_autofree char *words = crd_one_value_in_words(by, crd_lowest_bit(rest));
        add_deals(working, crd_route_add_term(route, false, words), question,
                  parts[by][crd_lowest_bit(rest)], _("deals"));
    }
    return working;
}
