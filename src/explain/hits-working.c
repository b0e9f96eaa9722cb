/* The working for hits: combos × their weight × the boards on which they make the hand. */
#include "explain/boards-question.h"

#include <glib/gi18n.h>
#include <math.h>

enum { ANY_TYPE = -1 };

/* Combos of one weight that count on equally many boards. */
typedef struct {
    int type; /* or ANY_TYPE */
    double weight;
    double boards;
    GPtrArray *names;
} Peers;

static void peers_clear(Peers *peers)
{
    g_clear_pointer(&peers->names, g_ptr_array_unref);
}

static Peers *peers_for(GArray *all, int type, double weight, double boards)
{
    for (guint i = 0; i < all->len; i++) {
        Peers *peers = &g_array_index(all, Peers, i);
        if (peers->type == type && peers->weight == weight && peers->boards == boards)
            return peers;
    }
    const Peers added = {type, weight, boards, g_ptr_array_new_with_free_func(g_free)};
    g_array_append_val(all, added);
    return &g_array_index(all, Peers, all->len - 1);
}

/* Stops once there are too many to show. */
static GArray *sort_combos(const CrdHitsQuestion *question, bool by_type)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(Peers));
    g_array_set_clear_func(all, (GDestroyNotify)peers_clear);
    const double *deals = question->by_combo;
    CrdCombo combos[CRD_N_COMBOS];
    const int length = crd_holding_combos(NULL, question->deck, combos);
    for (int i = 0; i < length && all->len <= CRD_MOST_TERMS; i++) {
        const double weight = question->hands->by_combo[combos[i]].in_range;
        const int type = by_type ? crd_combo_type(combos[i]) : ANY_TYPE;
        if (deals[combos[i]] > 0)
            g_ptr_array_add(peers_for(all, type, weight, round(deals[combos[i]] / weight))->names,
                            g_strdup(crd_combo_name(combos[i]).text));
    }
    return all;
}

static void add_peers(CrdDerivation *route, Peers *peers, bool one_board)
{
    const guint n_combos = peers->names->len;
    /* TRANSLATORS: %s is a starting hand, such as AsKh. */
    g_autofree char *example =
        g_strdup_printf(_("such as %s"), (const char *)peers->names->pdata[0]);
    const CrdName type = crd_type_name(MAX(0, peers->type));
    const char *title = peers->type == ANY_TYPE ? example : type.text;
    /* TRANSLATORS: after their number; %s is a type, AKs, or “such as AsKh”. */
    g_autofree char *words = g_strdup_printf(ngettext("combo: %s", "combos: %s", n_combos), title);
    CrdTerm *term = crd_route_add_term(route, false, title);
    crd_term_add_number(term, n_combos, words)->items = g_steal_pointer(&peers->names);
    if (peers->weight < 1)
        crd_term_add_number(term, peers->weight, _("weight"));
    if (!one_board)
        crd_term_add_enumerated(
            term, peers->boards,
            ngettext("board for each", "boards for each", crd_plural(peers->boards)));
}

/* The types that add most each get a term, and the others share the last. */
static void add_types(CrdDerivation *route, const double *deals)
{
    double by_type[CRD_N_TYPES] = {0};
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        by_type[crd_combo_type(combo)] += deals[combo];
    for (int n_terms = 1; n_terms < CRD_MOST_TERMS; n_terms++) {
        CrdType largest = 0;
        for (int type = 1; type < CRD_N_TYPES; type++)
            largest = by_type[type] > by_type[largest] ? type : largest;
        if (by_type[largest] <= 0)
            return;
        crd_term_add_enumerated(crd_route_add_term(route, false, NULL), by_type[largest],
                                crd_type_name(largest).text);
        by_type[largest] = 0;
    }
    double rest = 0;
    for (int type = 0; type < CRD_N_TYPES; type++)
        rest += by_type[type];
    if (rest > 0)
        crd_term_add_enumerated(crd_route_add_term(route, false, NULL), rest, _("the other types"));
}

CrdWorking *crd_hits_working(const CrdHitsQuestion *question)
{
    CrdWorking *working = crd_working_new(question->subject);
    CrdDerivation *route =
        crd_working_add_route(working, NULL, question->total.matching, question->total.all);
    g_autoptr(GArray) all = sort_combos(question, true);
    if (all->len > CRD_MOST_TERMS) {
        g_array_unref(all);
        all = sort_combos(question, false);
    }
    if (all->len > CRD_MOST_TERMS) {
        add_types(route, question->by_combo);
    } else if (all->len == 0) {
        route->remark = g_strdup(_("No combo of the range makes it here."));
    } else {
        for (guint i = 0; i < all->len; i++)
            add_peers(route, &g_array_index(all, Peers, i), question->one_board);
    }
    return working;
}
