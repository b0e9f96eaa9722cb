/* A list of terms, and the ways in which programs attach weights to them. */
#include "notation/hands-text.h"
#include "notation/lines.h"
#include "notation/range-layouts.h"
#include "notation/term-context.h"
#include "notation/text.h"
#include "notation/weight-text.h"

#include <glib/gi18n.h>
#include <string.h>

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
    CrdSpan opening;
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
    GError **error;
} List;

typedef enum { PREFIX_NONE, PREFIX_POSSIBLE, PREFIX_CERTAIN } Prefix;

static const Group no_group = {.kind = GROUP_NONE, .weight = 1};

/* Quotes are what a spreadsheet puts round a cell that has commas. */
static const char *skip_separators(const char *text, const char *cursor)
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
static Prefix prefix_at(const char *cursor)
{
    CrdNumber left;
    CrdNumber right;
    if (!crd_take_number(&cursor, CRD_POINT_ONLY, &left) || !take_mark(&cursor, ':'))
        return PREFIX_NONE;
    const char *hand = crd_skip_blanks(cursor);
    cursor = hand;
    const bool right_is_number =
        crd_take_number(&cursor, CRD_POINT_ONLY, &right) && crd_at_word_end(cursor);
    if (!right_is_number)
        return g_ascii_isalnum(*hand) ? PREFIX_CERTAIN : PREFIX_NONE;
    if (!crd_starts_with_two_ranks(hand) || right.has_percent_sign)
        return PREFIX_NONE;
    const bool left_is_hand = crd_starts_with_two_ranks(left.start) &&
                              strspn(left.start, "0123456789") == (size_t)(left.end - left.start);
    return left_is_hand ? PREFIX_POSSIBLE : PREFIX_CERTAIN;
}

static bool has_certain_prefix(const CrdRangeReading *reading)
{
    const char *text = reading->text;
    if (!strchr(text, ':'))
        return false;
    for (const char *word = skip_separators(text, text); *word;
         word = skip_separators(text, text + crd_word_span(reading, word).end)) {
        if ((g_ascii_isdigit(*word) || *word == '.') && prefix_at(word) == PREFIX_CERTAIN)
            return true;
    }
    return false;
}

static CrdSpan span_from(const List *list, const char *start)
{
    return crd_reading_span(list->reading, start, list->cursor);
}

static bool fail(const List *list, CrdSpan span, const char *format)
{
    return crd_reading_fail(list->reading, span, format, list->error);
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
    Group group = {kind, 0, span_from(list, start), list->reading->n_turns};
    const bool follows_prefix = kind == GROUP_PREFIX && list->group.kind == GROUP_PREFIX;
    if (list->group.kind != GROUP_NONE && !follows_prefix)
        return fail(list, group.opening, _("“%s” starts a weight while another still holds"));
    const CrdScale scale = kind == GROUP_BRACKETS ? CRD_AS_FRACTION : CRD_AS_PERCENTAGE;
    if (!end_group(list) ||
        !crd_read_weight(list->reading, number, scale, &group.weight, list->error))
        return false;
    list->group = group;
    return true;
}

static bool close_group(List *list, GroupKind kind, const char *start)
{
    if (list->group.kind != kind)
        return fail(list, span_from(list, start), _("“%s” closes a weight that was not opened"));
    return end_group(list);
}

static bool read_tag(List *list)
{
    const char *start = list->cursor++;
    const bool closes = take_mark(&list->cursor, '/');
    list->cursor = crd_skip_blanks(list->cursor);
    CrdNumber number;
    if (!crd_take_number(&list->cursor, CRD_POINT_OR_COMMA, &number) ||
        !take_mark(&list->cursor, ']'))
        return fail(
            list, crd_word_span(list->reading, start),
            _("“%s” is not a weight. Square brackets hold a percentage, as in [50]AA[/50]"));
    if (!closes)
        return open_group(list, GROUP_TAGS, &number, start);
    if (list->group.kind == GROUP_TAGS &&
        MIN(crd_number_value(&number, CRD_AS_PERCENTAGE), 1) != list->group.weight)
        return fail(list, span_from(list, start), _("“%s” differs from the weight that it closes"));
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
    else if (value > 0 && value < 1 && !list->small_percentage.start)
        list->small_percentage = *number;
}

static bool read_own_weight(List *list, const char *term, CrdScale scale, double *weight)
{
    const CrdSpan so_far = span_from(list, term);
    const char *start = crd_skip_blanks(list->cursor);
    list->cursor = start;
    CrdNumber number;
    if (crd_at_word_end(start))
        return fail(list, so_far, _("“%s” lacks its weight"));
    if (!crd_take_number(&list->cursor, CRD_POINT_ONLY, &number) || !crd_at_word_end(list->cursor))
        return fail(list, crd_word_span(list->reading, start),
                    _("“%s” is not a weight. Write one like 0.5 or 50%%"));
    if (*term == '!')
        return fail(list, span_from(list, term), _("“%s” takes hands out, so it has no weight"));
    if (list->group.kind != GROUP_NONE)
        return fail(list, span_from(list, term), _("“%s” has a weight while another still holds"));
    if (!crd_settle_comma(list->reading, &list->punctuation, scale, &number, list->error))
        return false;
    list->cursor = number.end;
    if (scale == CRD_AS_PERCENTAGE)
        note_percentage(list, &number);
    return crd_read_weight(list->reading, &number, scale, weight, list->error);
}

static bool read_term(List *list)
{
    const char *start = list->cursor;
    const bool excepts = take_mark(&list->cursor, '!');
    if (excepts && crd_at_word_end(crd_skip_blanks(list->cursor)))
        return fail(list, span_from(list, start), _("“%s” lacks the hands to take out"));
    list->cursor = crd_skip_blanks(list->cursor);
    CrdHands hands;
    if (!crd_read_hands(list->reading, &list->cursor, &hands, list->error))
        return false;

    const CrdSpan name = span_from(list, start);
    const bool fraction = take_mark(&list->cursor, ':');
    bool weighted = fraction || take_mark(&list->cursor, '@');
    const CrdScale scale = weighted && !fraction ? CRD_AS_PERCENTAGE : CRD_AS_FRACTION;
    if (!weighted && !excepts && list->group.kind == GROUP_NONE && !list->has_prefixes) {
        if (!crd_find_loose_weight(list->reading, &list->punctuation, &hands, name, &list->cursor,
                                   list->error))
            return false;
        weighted = list->cursor != list->reading->text + name.end;
    }
    double weight = excepts ? 0 : list->group.weight;
    if (weighted && !read_own_weight(list, start, scale, &weight))
        return false;
    if (excepts && list->reading->n_turns == 0)
        crd_reading_doubt(list->reading, CRD_DOUBT_IDLE_EXCEPTION, name);
    crd_reading_set_named(list->reading, &hands, weight, name);
    return true;
}

/* Braces, and square brackets that hold no weight, only wrap terms. */
static bool is_bracket(const List *list)
{
    if (list->reading->literal || *list->cursor != '[')
        return !list->reading->literal && strchr("]{}", *list->cursor);
    const char *inside = crd_skip_blanks(list->cursor + 1);
    const char *end = inside;
    CrdNumber number;
    return crd_starts_with_hands(inside) &&
           !(crd_take_number(&end, CRD_POINT_OR_COMMA, &number) && take_mark(&end, ']'));
}

static bool read_bracket(List *list)
{
    const char *mark = list->cursor++;
    const char *expected = !list->bracket ? "[{" : *list->bracket == '[' ? "]" : "}";
    list->bracket = list->bracket ? NULL : mark;
    list->reading->interpreted = true;
    return strchr(expected, *mark) ||
           fail(list, span_from(list, mark), _("The bracket “%s” has no partner"));
}

static bool read_item(List *list)
{
    const char *start = list->cursor;
    if (is_bracket(list))
        return read_bracket(list);
    if (*start == '[')
        return read_tag(list);
    if (take_mark(&list->cursor, ')'))
        return close_group(list, GROUP_BRACKETS, start);

    CrdNumber number;
    if (crd_take_number(&list->cursor, CRD_POINT_ONLY, &number)) {
        if (take_mark(&list->cursor, '('))
            return open_group(list, GROUP_BRACKETS, &number, start);
        const Prefix prefix = list->has_prefixes ? prefix_at(start) : PREFIX_NONE;
        if (prefix != PREFIX_NONE && take_mark(&list->cursor, ':')) {
            const CrdSpan hand = crd_word_span(list->reading, crd_skip_blanks(list->cursor));
            if (prefix == PREFIX_POSSIBLE)
                crd_reading_doubt(list->reading, CRD_DOUBT_WEIGHT_FIRST,
                                  (CrdSpan){start - list->reading->text, hand.end});
            return open_group(list, GROUP_PREFIX, &number, start);
        }
        if (!crd_check_share(list->reading, &number, list->error))
            return false;
    }
    list->cursor = start;
    return read_term(list);
}

static bool read_list(CrdRangeReading *reading, GError **error)
{
    List list = {.reading = reading,
                 .cursor = reading->text,
                 .has_prefixes = has_certain_prefix(reading),
                 .group = no_group,
                 .error = error};
    if (!crd_check_alternation(reading, error))
        return false;
    while (*(list.cursor = skip_separators(reading->text, list.cursor))) {
        if (!read_item(&list))
            return false;
    }
    if (list.group.kind == GROUP_TAGS || list.group.kind == GROUP_BRACKETS)
        return fail(&list, list.group.opening, _("The weight “%s” is never closed"));
    if (list.bracket)
        return fail(&list, crd_reading_span(reading, list.bracket, list.bracket + 1),
                    _("The bracket “%s” has no partner"));
    if (list.small_percentage.start && !list.has_large_percentage)
        return crd_fail_on_scale(reading, &list.small_percentage, error);
    if (!end_group(&list))
        return false;
    return reading->n_turns > 0 || crd_fail(error, _("The range names no hands"));
}

bool crd_read_terms(CrdRangeReading *reading, GError **error)
{
    return crd_read_labelled(reading, read_list, error);
}

bool crd_is_term_list(const char *text)
{
    g_autofree CrdRangeReading *reading = g_new0(CrdRangeReading, 1);
    reading->text = text;
    reading->literal = true;
    return read_list(reading, NULL);
}
