#include "question/dimension-list.h"

#include "notation/text.h"

#include <glib/gi18n.h>

CrdDimensionList crd_dimension_list_of(CrdDimensionSet set)
{
    CrdDimensionList list = {0};
    for (; set; set &= set - 1)
        list.dimensions[list.length++] = crd_lowest_bit(set);
    return list;
}

CrdDimensionSet crd_dimension_list_set(const CrdDimensionList *list)
{
    CrdDimensionSet set = 0;
    for (int i = 0; i < list->length; i++)
        set |= 1U << list->dimensions[i];
    return set;
}

bool crd_read_dimension(const char *text, CrdDimension *dimension, GError **error)
{
    const char *names[CRD_N_DIMENSIONS + 1] = {NULL};
    for (int i = 0; i < CRD_N_DIMENSIONS; i++)
        names[i] = crd_dimension_info(i)->name;
    return crd_text_choose(text, names, dimension, error);
}

bool crd_read_dimension_list(const char *text, CrdDimensionList *list, GError **error)
{
    g_auto(GStrv) names = g_strsplit(*text ? text : " ", ",", CRD_N_DIMENSIONS + 2);
    list->length = 0;
    for (char **name = names; *name; name++) {
        CrdDimension dimension;
        if (!crd_read_dimension(g_strstrip(*name), &dimension, error))
            return false;
        if (crd_dimension_list_set(list) >> dimension & 1)
            return crd_fail(error, _("%s is named twice"), crd_dimension_info(dimension)->name);
        list->dimensions[list->length++] = dimension;
    }
    return true;
}

char *crd_write_dimension_list(const CrdDimensionList *list)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < list->length; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "," : "",
                               crd_dimension_info(list->dimensions[i])->name);
    return g_string_free(text, FALSE);
}
