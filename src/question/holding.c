#include "question/holding.h"

#include "notation/text.h"

#include <glib/gi18n.h>

static const char *const groupings[] = {"type", "kind", "combo", NULL};

const char *crd_hand_grouping_name(CrdHandGrouping grouping)
{
    return groupings[grouping];
}

bool crd_read_hand_grouping(const char *text, CrdHandGrouping *grouping, GError **error)
{
    return crd_text_choose(text, groupings, grouping, error);
}

static bool holding_has(const CrdHolding *holding, CrdType type, CrdCombo combo)
{
    if (!holding)
        return true;
    if (holding->grouping == CRD_BY_KIND)
        return holding->index == (int)crd_type_kind(type);
    return holding->index == (holding->grouping == CRD_BY_TYPE ? type : combo);
}

int crd_holding_combos(const CrdHolding *holding, CrdDeck deck,
                       CrdCombo combos[static CRD_N_COMBOS])
{
    int length = 0;
    for (int type = 0; type < CRD_N_TYPES; type++) {
        const CrdTypeCombos of_type = crd_type_combos(type);
        for (int i = 0; i < of_type.length; i++) {
            if (crd_type_in_deck(type, deck) && holding_has(holding, type, of_type.combos[i]))
                combos[length++] = of_type.combos[i];
        }
    }
    return length;
}

GArray *crd_list_holdings(CrdHandGrouping grouping, CrdDeck deck)
{
    CrdCombo combos[CRD_N_COMBOS] = {0};
    int length = grouping == CRD_BY_KIND ? CRD_N_KINDS : CRD_N_TYPES;
    if (grouping == CRD_BY_COMBO)
        length = crd_holding_combos(NULL, deck, combos);

    GArray *holdings = g_array_new(FALSE, FALSE, sizeof(CrdHolding));
    for (int i = 0; i < length; i++) {
        const CrdHolding holding = {grouping, grouping == CRD_BY_COMBO ? combos[i] : i};
        if (grouping != CRD_BY_TYPE || crd_type_in_deck(i, deck))
            g_array_append_val(holdings, holding);
    }
    return holdings;
}

CrdName crd_holding_name(const CrdHolding *holding)
{
    if (holding->grouping != CRD_BY_KIND)
        return holding->grouping == CRD_BY_TYPE ? crd_type_name(holding->index)
                                                : crd_combo_name(holding->index);
    CrdName name;
    g_strlcpy(name.text, crd_kind_name(holding->index), sizeof name.text);
    return name;
}

CrdFigure crd_holding_label(const CrdHolding *holding)
{
    static const char *const kinds[CRD_N_KINDS] = {N_("Pairs"), N_("Suited"), N_("Offsuit")};
    return crd_figure("%s", holding->grouping == CRD_BY_KIND ? _(kinds[holding->index])
                                                             : crd_holding_name(holding).text);
}

const CrdHandTally *crd_holding_tally(const CrdHolding *holding, const CrdHandCounts *counts)
{
    if (holding->grouping == CRD_BY_KIND)
        return &counts->by_kind[holding->index];
    return holding->grouping == CRD_BY_TYPE ? &counts->by_type[holding->index]
                                            : &counts->by_combo[holding->index];
}
