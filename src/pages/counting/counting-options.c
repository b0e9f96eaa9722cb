#include "pages/counting/counting-options.h"

#include "notation/json-reading.h"

#include <glib/gi18n.h>

CrdChoice crd_choice_clamped(CrdChoice choice)
{
    choice.n = CLAMP(choice.n, 0, CRD_MOST_THINGS);
    choice.k = CLAMP(choice.k, 0, choice.n);
    return choice;
}

static void reset(CrdView *view)
{
    *crd_counting_edit(view) = (CrdChoice){CRD_N_CARDS, CRD_BOARD_CARDS, false};
}

static bool equal(const CrdView *one, const CrdView *other)
{
    const CrdChoice *a = crd_counting_options(one);
    const CrdChoice *b = crd_counting_options(other);
    return a->n == b->n && a->k == b->k && a->ordered == b->ordered;
}

static void write_options(const CrdView *view, JsonObject *object)
{
    JsonObject *choice = crd_json_add_object(object, "choice");
    json_object_set_int_member(choice, "n", crd_counting_options(view)->n);
    json_object_set_int_member(choice, "k", crd_counting_options(view)->k);
    json_object_set_boolean_member(choice, "ordered", crd_counting_options(view)->ordered);
}

static bool read_choice(JsonObject *object, void *value, GError **error)
{
    const CrdBounds bounds = {0, CRD_MOST_THINGS};
    CrdChoice *choice = value;
    int64_t n = choice->n;
    int64_t k = choice->k;
    if (!crd_json_get_int(object, "n", bounds, &n, error) ||
        !crd_json_get_int(object, "k", bounds, &k, error))
        return false;
    if (k > n)
        return crd_fail(error, _("k: %d is more than n, which is %d"), (int)k, (int)n);
    choice->n = (int)n;
    choice->k = (int)k;
    return crd_json_get_bool(object, "ordered", &choice->ordered, error);
}

static bool read_options(JsonObject *object, CrdView *view, GError **error)
{
    return crd_json_read_part(object, "choice", (const char *const[]){"n", "k", "ordered", NULL},
                              read_choice, crd_counting_edit(view), error);
}

const CrdOptionsInfo crd_counting_options_info = {
    .reset = reset,
    .equal = equal,
    .members = (const char *const[]){"choice", NULL},
    .write = write_options,
    .read = read_options,
};
