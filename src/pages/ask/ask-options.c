#include "pages/ask/ask-options.h"

#include "notation/json-reading.h"
#include "notation/key-text.h"
#include "notation/text.h"

const char *const crd_diagram_names[] = {"area", "venn", "tree", NULL};

static void reset(CrdView *view)
{
    *crd_ask_edit(view) = (CrdAskOptions){0};
}

static bool equal(const CrdView *one, const CrdView *other)
{
    const CrdAskOptions *a = crd_ask_options(one);
    const CrdAskOptions *b = crd_ask_options(other);
    return a->diagram == b->diagram && crd_key_lists_equal(&a->keys, &b->keys);
}

static void write_options(const CrdView *view, JsonObject *object)
{
    const CrdAskOptions *options = crd_ask_options(view);
    JsonObject *ask = crd_json_add_object(object, "ask");
    g_autofree char *by = crd_write_keys(&options->keys);
    json_object_set_string_member(ask, "by", by);
    json_object_set_string_member(ask, "diagram", crd_diagram_names[options->diagram]);
}

static bool read_ask(JsonObject *object, void *value, GError **error)
{
    CrdAskOptions *options = value;
    const char *diagram = NULL;
    const char *by = "";
    if (!crd_json_get_string(object, "diagram", &diagram, error) ||
        !crd_json_get_string(object, "by", &by, error))
        return false;
    if (!crd_read_keys(by, &options->keys, error))
        return crd_json_fail_in("by", by, error);
    return !diagram || crd_text_choose(diagram, crd_diagram_names, &options->diagram, error) ||
           crd_json_fail_in("diagram", NULL, error);
}

static bool read_options(JsonObject *object, CrdView *view, GError **error)
{
    return crd_json_read_part(object, "ask", (const char *const[]){"by", "diagram", NULL}, read_ask,
                              crd_ask_edit(view), error);
}

/* The keys name seats by number, so they mean what they should only beside their own scenario. */
static void restore(CrdView *view, const CrdView *then)
{
    const CrdKeyList *keys = &crd_ask_options(then)->keys;
    if (crd_key_lists_equal(keys, &crd_ask_options(view)->keys))
        return;
    crd_ask_edit(view)->keys = *keys;
    if (view->question.page == CRD_PAGE_ASK)
        view->layout = (CrdLayout){.working = view->layout.working};
}

const CrdOptionsInfo crd_ask_options_info = {
    .reset = reset,
    .equal = equal,
    .members = (const char *const[]){"ask", NULL},
    .write = write_options,
    .read = read_options,
    .restore = restore,
};
