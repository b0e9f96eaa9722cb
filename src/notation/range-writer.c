#include "notation/range-writer.h"

#include "notation/text.h"
#include "notation/weight-text.h"

#include <glib/gi18n.h>

typedef struct {
    char name[sizeof "AKs-A2s"];
    double weight;
} Term;

typedef struct {
    const CrdRange *range;
    CrdDeck deck;
    CrdDialect dialect;
    GArray *terms;
} Writer;

/* In place of the weight of a type whose combos differ. */
static const double mixed = -1;

bool crd_read_dialect(const char *text, CrdDialect *dialect, GError **error)
{
    static const char *const names[] = {"plain", "pio", "flopzilla", "combos", "texassolver", NULL};
    return crd_text_choose(text, names, dialect, error);
}

static double type_weight(const CrdRange *range, CrdType type)
{
    const CrdTypeCombos list = crd_type_combos(type);
    for (int i = 1; i < list.length; i++) {
        if (range->weights[list.combos[i]] != range->weights[list.combos[0]])
            return mixed;
    }
    return range->weights[list.combos[0]];
}

static void add_term(Writer *writer, double weight, const char *first, const char *mark,
                     const char *last)
{
    Term term = {.weight = weight};
    g_snprintf(term.name, sizeof term.name, "%s%s%s", first, mark, last);
    g_array_append_val(writer->terms, term);
}

static void add_combos(Writer *writer, CrdType type)
{
    const CrdTypeCombos list = crd_type_combos(type);
    for (int i = 0; i < list.length; i++) {
        const double weight = writer->range->weights[list.combos[i]];
        if (weight > 0)
            add_term(writer, weight, crd_combo_name(list.combos[i]).text, "", "");
    }
}

/* A series is the pairs, or the types of one kind with one top card. */
static CrdType type_in_series(CrdKind kind, int high, int low)
{
    return crd_type(kind == CRD_KIND_PAIR ? low : high, low, kind);
}

static void add_series(Writer *writer, CrdKind kind, int high)
{
    const int top = kind == CRD_KIND_PAIR ? high : high - 1;
    const int bottom = (int)crd_deck_lowest_rank(writer->deck);
    for (int low = top; low >= bottom; low--) {
        const CrdType first = type_in_series(kind, high, low);
        const bool from_top = low == top;
        const double weight = type_weight(writer->range, first);
        if (weight == mixed || writer->dialect == CRD_DIALECT_COMBOS) {
            add_combos(writer, first);
            continue;
        }
        while (writer->dialect != CRD_DIALECT_PIO && low > bottom &&
               type_weight(writer->range, type_in_series(kind, high, low - 1)) == weight)
            low--;
        const CrdType last = type_in_series(kind, high, low);
        if (weight == 0)
            continue;
        if (last == first)
            add_term(writer, weight, crd_type_name(first).text, "", "");
        else if (from_top)
            add_term(writer, weight, crd_type_name(last).text, "+", "");
        else
            add_term(writer, weight, crd_type_name(first).text, "-", crd_type_name(last).text);
    }
}

static double common_weight(const CrdRange *range, CrdDeck deck)
{
    const double weight = type_weight(range, 0);
    for (int type = 1; type < CRD_N_TYPES; type++) {
        if (crd_type_in_deck(type, deck) && type_weight(range, type) != weight)
            return mixed;
    }
    return weight;
}

static void add_terms(Writer *writer)
{
    const double common = common_weight(writer->range, writer->deck);
    if (common == 0) {
        add_term(writer, 0, writer->dialect == CRD_DIALECT_COMBOS ? "AsAh" : "AA", "", "");
    } else if (common != mixed && writer->dialect == CRD_DIALECT_PLAIN) {
        add_term(writer, common, "any", "", "");
    } else {
        add_series(writer, CRD_KIND_PAIR, CRD_ACE);
        for (int kind = CRD_KIND_SUITED; kind <= CRD_KIND_OFFSUIT; kind++) {
            for (int high = CRD_ACE; high > CRD_TWO; high--)
                add_series(writer, kind, high);
        }
    }
}

static void append_tag(GString *text, const char *opening, double weight)
{
    g_string_append(text, opening);
    crd_append_weight(text, weight, CRD_AS_PERCENTAGE);
    g_string_append_c(text, ']');
}

/* Neighbours of one weight share their tags. */
static void append_tagged(GString *text, const Term *terms, guint length, guint i)
{
    const double weight = terms[i].weight;
    if (weight < 1 && (i == 0 || terms[i - 1].weight != weight))
        append_tag(text, "[", weight);
    g_string_append(text, terms[i].name);
    if (weight < 1 && (i + 1 == length || terms[i + 1].weight != weight))
        append_tag(text, "[/", weight);
}

static void append_suffixed(GString *text, const Term *term, CrdDialect dialect)
{
    g_string_append(text, term->name);
    if (term->weight < 1 || dialect == CRD_DIALECT_COMBOS) {
        g_string_append(text, dialect == CRD_DIALECT_COMBOS ? ": " : ":");
        crd_append_weight(text, term->weight, CRD_AS_FRACTION);
    }
}

/* TexasSolver has no single combos, so a type whose combos differ gets their mean. */
static double mean_weight(const CrdRange *range, CrdType type)
{
    const double weight = type_weight(range, type);
    const CrdTypeCombos list = crd_type_combos(type);
    double sum = 0;
    for (int i = 0; i < list.length; i++)
        sum += range->weights[list.combos[i]];
    return weight == mixed ? sum / list.length : weight;
}

/* It keeps a weight as a float. */
static bool texassolver_drops(double weight)
{
    return (double)(float)weight <= 0.005;
}

static void add_loss(GPtrArray *notices, const char *format, GPtrArray *names)
{
    enum { MOST_NAMED = 8 };
    if (names->len == 0)
        return;
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < MIN(names->len, MOST_NAMED); i++)
        g_string_append_printf(list, "%s%s", i ? ", " : "", (const char *)names->pdata[i]);
    const int others = (int)names->len - MOST_NAMED;
    if (others > 0)
        g_string_append_printf(
            list, ngettext(" (and %d more like it)", " (and %d more like it)", others), others);
    g_ptr_array_add(notices, g_strdup_printf(format, list->str));
}

void crd_describe_losses(const CrdRange *range, CrdDeck deck, CrdDialect dialect,
                         GPtrArray *notices)
{
    g_autoptr(GPtrArray) averaged = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) dropped = g_ptr_array_new_with_free_func(g_free);
    for (int type = 0; dialect == CRD_DIALECT_TEXASSOLVER && type < CRD_N_TYPES; type++) {
        const double weight = mean_weight(range, type);
        const bool drops = texassolver_drops(weight);
        if (weight > 0 && crd_type_in_deck(type, deck) &&
            (drops || type_weight(range, type) == mixed))
            g_ptr_array_add(drops ? dropped : averaged, g_strdup(crd_type_name(type).text));
    }
    add_loss(notices,
             _("TexasSolver takes only whole types, so these lose their suits and get the mean "
               "weight of their combos: %s."),
             averaged);
    add_loss(notices, _("TexasSolver drops weights of 0.005 or less, so these are left out: %s."),
             dropped);
}

char *crd_write_range(const CrdRange *range, CrdDeck deck, CrdDialect dialect)
{
    CrdRange fitted;
    if (dialect == CRD_DIALECT_TEXASSOLVER) {
        for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
            const double weight = mean_weight(range, crd_combo_type(combo));
            fitted.weights[combo] = texassolver_drops(weight) ? 0 : weight;
        }
        range = &fitted;
        dialect = CRD_DIALECT_PIO;
    }
    g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(Term));
    add_terms(&(Writer){range, deck, dialect, terms});

    const Term *list = &g_array_index(terms, Term, 0);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < terms->len; i++) {
        if (i > 0)
            g_string_append_c(text, ',');
        if (dialect == CRD_DIALECT_FLOPZILLA)
            append_tagged(text, list, terms->len, i);
        else
            append_suffixed(text, &list[i], dialect);
    }
    return g_string_free(text, FALSE);
}

CrdWrittenRange *crd_written_range_from(const CrdRange *range, CrdDeck deck)
{
    CrdRange within = *range;
    crd_range_keep_within(&within, crd_deck_cards(deck));
    g_autofree char *text = crd_write_range(&within, deck, CRD_DIALECT_PLAIN);
    return crd_written_range_new(text, &within);
}
