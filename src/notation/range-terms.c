/* A list of terms, and the ways in which programs attach weights to them. */
#include "notation/hands-text.h"
#include "notation/range-layouts.h"
#include "notation/term-context.h"

#include <glib/gi18n.h>

typedef enum {
    GROUP_NONE,
    GROUP_TAGS,     /* [50]AA,KK[/50] */
    GROUP_BRACKETS, /* 50%(AA,KK) */
    GROUP_PREFIX,   /* 50:AA,KK */
} GroupKind;

/* A weight that holds for several terms. */
typedef struct {
    GroupKind kind;
    double weight;
    CrdSlice opening;
    size_t turns_before;
} Group;

typedef struct {
    CrdRangeReading *reading;
    const char *cursor;
    bool has_prefixes;
    Group group;
    const char *bracket; /* the { or [ that the terms are in, if any */
    CrdPunctuation punctuation;
    CrdNumber small_percentage; /* the first like the 0.5 of QQ@0.5 */
    bool has_large_percentage;
} List;

typedef enum { PREFIX_NONE, PREFIX_POSSIBLE, PREFIX_CERTAIN } Prefix;

static const Group no_group = {.kind = GROUP_NONE, .weight = 1};

/* Quotes are what a spreadsheet puts round a cell that has commas. */
static inline const char *skip_separators(const char *text, const char *cursor)
{
    for (bool line_start = cursor == text;;) {
        cursor = crd_skip_blanks(cursor);
        if (line_start && *cursor == '#' && crd_starts_comment(cursor))
            cursor += strcspn(cursor, "\r\n");
        const bool line_end = *cursor == '\r' || *cursor == '\n';
        if (*cursor != ',' && *cursor != ';' && *cursor != '"' && !line_end)
            return cursor;
        line_start = line_end || (line_start && *cursor == '"');
        cursor++;
    }
}

static inline bool take_mark(const char **cursor, char mark)
{
    const char *next = crd_skip_blanks(*cursor);
    if (*next != mark)
        return false;
    *cursor = next + 1;
    return true;
}

/* 75:22 could be the hand 75 with a weight, but 50:22 and 75:22+ could not. */
static Prefix prefix_after(const CrdNumber *left)
{
    const char *cursor = left->text.end;
    CrdNumber right;
    if (!take_mark(&cursor, ':'))
        return PREFIX_NONE;
    const char *hand = crd_skip_blanks(cursor);
    cursor = hand;
    const bool right_is_number =
        crd_take_number(&cursor, CRD_POINT_ONLY, &right) && crd_at_word_end(cursor);
    if (!right_is_number)
        return g_ascii_isalnum(*hand) ? PREFIX_CERTAIN : PREFIX_NONE;
    if (!crd_starts_with_two_ranks(hand) || right.has_percent_sign)
        return PREFIX_NONE;
    const bool left_is_hand =
        crd_starts_with_two_ranks(left->text.start) &&
        strspn(left->text.start, "0123456789") == crd_slice_length(left->text);
    return left_is_hand ? PREFIX_POSSIBLE : PREFIX_CERTAIN;
}

static bool has_certain_prefix(const char *text)
{
    /* Most colons follow a hand, which saves reading every word. */
    const char *colon = strchr(text, ':');
    while (colon && colon > text && g_ascii_isalpha(colon[-1]))
        colon = strchr(colon + 1, ':');
    if (!colon)
        return false;
    for (const char *word = skip_separators(text, text); *word;
         word = skip_separators(text, crd_word_at(word).end)) {
        const char *cursor = word;
        CrdNumber number;
        if (crd_starts_number(word) && crd_take_number(&cursor, CRD_POINT_ONLY, &number) &&
            prefix_after(&number) == PREFIX_CERTAIN)
            return true;
    }
    return false;
}

static CrdSlice read_since(const List *list, const char *start)
{
    return (CrdSlice){start, list->cursor};
}

static bool fail(const List *list, CrdSlice place, const char *format)
{
    return crd_reading_fail(list->reading, place, format);
}

static bool end_group(List *list)
{
    const Group group = list->group;
    list->group = no_group;
    return group.kind == GROUP_NONE || list->reading->n_turns > group.turns_before ||
           fail(list, group.opening, _("The weight “%s” has no hands"));
}

static bool open_group(List *list, GroupKind kind, const CrdNumber *number, const char *start)
{
    Group group = {kind, 0, read_since(list, start), list->reading->n_turns};
    const bool follows_prefix = kind == GROUP_PREFIX && list->group.kind == GROUP_PREFIX;
    if (list->group.kind != GROUP_NONE && !follows_prefix)
        return fail(list, group.opening, _("“%s” starts a weight while another still holds"));
    const CrdScale scale = kind == GROUP_BRACKETS ? CRD_AS_FRACTION : CRD_AS_PERCENTAGE;
    if (!end_group(list) || !crd_read_weight(list->reading, number, scale, &group.weight))
        return false;
    list->group = group;
    return true;
}

static bool close_group(List *list, GroupKind kind, const char *start)
{
    if (list->group.kind != kind)
        return fail(list, read_since(list, start), _("“%s” closes a weight that was not opened"));
    return end_group(list);
}

/* Braces, and square brackets that hold no weight, only wrap terms. */
static bool read_bracket(List *list, const char *mark)
{
    list->cursor = mark + 1;
    const char *expected = !list->bracket ? "[{" : *list->bracket == '[' ? "]" : "}";
    list->bracket = list->bracket ? NULL : mark;
    list->reading->interpreted = true;
    return strchr(expected, *mark) ||
           fail(list, read_since(list, mark), _("The bracket “%s” has no partner"));
}

static bool read_tag(List *list)
{
    const char *start = list->cursor++;
    const bool closes = take_mark(&list->cursor, '/');
    list->cursor = crd_skip_blanks(list->cursor);
    CrdNumber number;
    if (!crd_take_number(&list->cursor, CRD_POINT_OR_COMMA, &number) ||
        !take_mark(&list->cursor, ']'))
        return !list->reading->literal && crd_starts_with_hands(crd_skip_blanks(start + 1))
                   ? read_bracket(list, start)
                   : fail(list, crd_word_at(start),
                          _("“%s” is not a weight. Square brackets hold a percentage, as in "
                            "[50]AA[/50]"));
    if (!closes)
        return open_group(list, GROUP_TAGS, &number, start);
    if (list->group.kind == GROUP_TAGS &&
        MIN(crd_number_value(&number, CRD_AS_PERCENTAGE), 1) != list->group.weight)
        return fail(list, read_since(list, start),
                    _("“%s” differs from the weight that it closes"));
    return close_group(list, GROUP_TAGS, start);
}

/* Some programs put a fraction after an @, so it takes a larger number to settle the scale. */
static void note_percentage(List *list, const CrdNumber *number)
{
    const double value = crd_number_value(number, CRD_AS_FRACTION);
    if (number->has_percent_sign || list->reading->literal)
        return;
    if (value > 1)
        list->has_large_percentage = true;
    else if (value > 0 && value < 1 && !list->small_percentage.text.start)
        list->small_percentage = *number;
}

static bool read_own_weight(List *list, const char *term, CrdScale scale, double *weight)
{
    const CrdSlice so_far = read_since(list, term);
    const char *start = crd_skip_blanks(list->cursor);
    list->cursor = start;
    CrdNumber number;
    if (crd_at_word_end(start))
        return fail(list, so_far, _("“%s” lacks its weight"));
    if (!crd_take_number(&list->cursor, CRD_POINT_ONLY, &number) || !crd_at_word_end(list->cursor))
        return fail(list, crd_word_at(start),
                    _("“%s” is not a weight. Write one like 0.5 or 50%%"));
    if (*term == '!')
        return fail(list, read_since(list, term), _("“%s” takes hands out, so it has no weight"));
    if (list->group.kind != GROUP_NONE)
        return fail(list, read_since(list, term), _("“%s” has a weight while another still holds"));
    if (!crd_settle_comma(list->reading, &list->punctuation, scale, &number))
        return false;
    list->cursor = number.text.end;
    if (scale == CRD_AS_PERCENTAGE)
        note_percentage(list, &number);
    return crd_read_weight(list->reading, &number, scale, weight);
}

static bool read_term(List *list)
{
    const char *start = list->cursor;
    const bool excepts = *start == '!';
    if (excepts) {
        list->cursor = crd_skip_blanks(start + 1);
        if (crd_at_word_end(list->cursor))
            return fail(list, (CrdSlice){start, start + 1}, _("“%s” lacks the hands to take out"));
    }
    CrdHands hands;
    if (!crd_read_hands(list->reading, &list->cursor, &hands))
        return false;

    const CrdSlice name = read_since(list, start);
    const char *mark = crd_skip_blanks(name.end);
    const CrdScale scale = *mark == '@' ? CRD_AS_PERCENTAGE : CRD_AS_FRACTION;
    if (*mark == ':' || *mark == '@')
        list->cursor = mark + 1;
    else if (!excepts && list->group.kind == GROUP_NONE && !list->has_prefixes &&
             !crd_find_loose_weight(list->reading, &list->punctuation, &hands, name, &list->cursor))
        return false;
    double weight = excepts ? 0 : list->group.weight;
    if (list->cursor != name.end && !read_own_weight(list, start, scale, &weight))
        return false;
    if (excepts && list->reading->n_turns == 0)
        crd_reading_doubt(list->reading, CRD_DOUBT_IDLE_EXCEPTION, name);
    crd_reading_set_named(list->reading, &hands, weight, name);
    return true;
}

static bool read_item(List *list)
{
    const char *start = list->cursor;
    if (!list->reading->literal && (*start == ']' || *start == '{' || *start == '}'))
        return read_bracket(list, start);
    if (*start == '[')
        return read_tag(list);
    if (crd_text_take(&list->cursor, ")"))
        return close_group(list, GROUP_BRACKETS, start);

    CrdNumber number;
    if (crd_starts_number(start) && crd_take_number(&list->cursor, CRD_POINT_ONLY, &number)) {
        if (take_mark(&list->cursor, '('))
            return open_group(list, GROUP_BRACKETS, &number, start);
        const Prefix prefix = list->has_prefixes ? prefix_after(&number) : PREFIX_NONE;
        if (prefix != PREFIX_NONE && take_mark(&list->cursor, ':')) {
            if (prefix == PREFIX_POSSIBLE)
                crd_reading_doubt(
                    list->reading, CRD_DOUBT_WEIGHT_FIRST,
                    (CrdSlice){start, crd_word_at(crd_skip_blanks(list->cursor)).end});
            return open_group(list, GROUP_PREFIX, &number, start);
        }
        if (!crd_check_share(list->reading, &number))
            return false;
    }
    list->cursor = start;
    return read_term(list);
}

static List list_of(CrdRangeReading *reading)
{
    return (List){reading, reading->text, has_certain_prefix(reading->text), .group = no_group};
}

static bool read_items(List *list, const char *end)
{
    while ((list->cursor = skip_separators(list->reading->text, list->cursor)) < end) {
        if (!read_item(list))
            return false;
    }
    return true;
}

static bool end_list(List *list)
{
    if (list->group.kind == GROUP_TAGS || list->group.kind == GROUP_BRACKETS)
        return fail(list, list->group.opening, _("The weight “%s” is never closed"));
    if (list->bracket)
        return fail(list, (CrdSlice){list->bracket, list->bracket + 1},
                    _("The bracket “%s” has no partner"));
    if (list->small_percentage.text.start && !list->has_large_percentage)
        return crd_fail_on_scale(list->reading, &list->small_percentage);
    return end_group(list) && (list->reading->n_turns > 0 ||
                               crd_fail(list->reading->error, _("The range names no hands")));
}

static bool read_list(CrdRangeReading *reading)
{
    List list = list_of(reading);
    return crd_check_alternation(reading) && read_items(&list, crd_slice_of(reading->text).end) &&
           end_list(&list);
}

bool crd_read_terms(CrdRangeReading *reading)
{
    return crd_read_labelled(reading, read_list);
}

bool crd_is_term_list(const char *text, const char *end)
{
    g_autoptr(CrdRangeReading) reading = crd_reading_new(text, CRD_DECK_FULL, NULL);
    reading->literal = true;
    List list = list_of(reading);
    return read_items(&list, end) && (*list.cursor || end_list(&list));
}
