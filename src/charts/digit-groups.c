#include "charts/digit-groups.h"

#include <string.h>

enum { MOST_UNBROKEN_DIGITS = 12 };

static const char digits[] = "0123456789";

/* Past the digits, and past the mark after them if the number goes on. */
static const char *group_end(const char *group)
{
    static const char *const marks[] = {",", ".", "'", "’", "\u00a0", "\u202f"};
    const char *end = group + strspn(group, digits);
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
        if (g_str_has_prefix(end, marks[i]) && g_ascii_isdigit(end[strlen(marks[i])]))
            return end + strlen(marks[i]);
    }
    return end;
}

static void add(PangoAttrList *attributes, PangoAttribute *attribute, ptrdiff_t start,
                ptrdiff_t end)
{
    attribute->start_index = start;
    attribute->end_index = end;
    pango_attr_list_insert(attributes, attribute);
}

/* Returns where the number ends. */
static const char *keep_number(PangoAttrList *attributes, const char *text, const char *number)
{
    size_t n_digits = 0;
    const char *end = number;
    for (; g_ascii_isdigit(*end); end = group_end(end))
        n_digits += strspn(end, digits);
    if (n_digits <= MOST_UNBROKEN_DIGITS) {
        add(attributes, pango_attr_allow_breaks_new(FALSE), number - text, end - text);
        return end;
    }
    /* A line may break on either side of a word. Words that touched would be merged into one. */
    for (const char *group = group_end(number); group < end;) {
        const char *next = group_end(group);
        add(attributes, pango_attr_word_new(), group - text, next - text);
        group = next < end ? group_end(next) : end;
    }
    return end;
}

static gboolean is_ours(PangoAttribute *attribute, void *data)
{
    return attribute->klass->type == PANGO_ATTR_WORD ||
           attribute->klass->type == PANGO_ATTR_ALLOW_BREAKS;
}

void crd_keep_digit_groups(PangoAttrList *attributes, const char *text)
{
    G_GNUC_UNUSED g_autoptr(PangoAttrList) old = pango_attr_list_filter(attributes, is_ours, NULL);
    for (const char *number = strpbrk(text, digits); number;)
        number = strpbrk(keep_number(attributes, text, number), digits);
}
