/* MonkerSolver's .rng: a line with a hand, then a line with its weight and its expected value. */
#include "notation/hands-text.h"
#include "notation/range-layouts.h"
#include "notation/weight-text.h"

#include <glib/gi18n.h>

/* The expected value is no part of a range, but anything else in its place would be lost. */
static bool take_weight_line(const CrdLines *lines, CrdNumber *weight)
{
    const char *cursor = lines->content.start;
    if (!crd_take_number(&cursor, CRD_POINT_OR_COMMA, weight) || weight->has_percent_sign)
        return false;
    if (*cursor == ';') {
        CrdNumber value;
        cursor = crd_skip_blanks(cursor + 1);
        cursor += *cursor == '-';
        crd_take_number(&cursor, CRD_POINT_OR_COMMA, &value);
    }
    return cursor >= lines->content.end;
}

bool crd_is_monker_range(const char *text)
{
    CrdLines lines = crd_lines(text);
    CrdNumber weight;
    return crd_lines_next_filled(&lines) &&
           (crd_starts_with_two_ranks(lines.content.start) ||
            crd_starts_with_omaha_hand(lines.content.start)) &&
           crd_lines_next_filled(&lines) && take_weight_line(&lines, &weight) &&
           crd_number_is_weight(&weight, CRD_AS_FRACTION);
}

static bool read_pair_of_lines(CrdRangeReading *reading, CrdLines *lines)
{
    const CrdSlice name = lines->content;
    const char *cursor = lines->content.start;
    CrdHands hands;
    if (crd_starts_with_omaha_hand(cursor))
        return crd_reading_fail(reading, name,
                                _("“%s” is an Omaha hand. Only hold’em ranges can be read"));
    if (!crd_read_hands(reading, &cursor, &hands))
        return false;
    if (cursor != name.end)
        return crd_reading_fail(reading, name,
                                _("“%s” should be one hand, in a MonkerSolver range"));
    if (!crd_lines_next_filled(lines))
        return crd_reading_fail(reading, name, _("“%s” lacks its weight"));

    CrdNumber number;
    double weight = 0;
    if (!take_weight_line(lines, &number))
        return crd_reading_fail(reading, lines->content,
                                _("“%s” should be “weight;EV”, in a MonkerSolver range"));
    if (!crd_read_weight(reading, &number, CRD_AS_FRACTION, &weight))
        return false;
    crd_reading_set_named(reading, &hands, weight, name);
    return true;
}

bool crd_read_monker_range(CrdRangeReading *reading)
{
    for (CrdLines lines = crd_lines(reading->text); crd_lines_next_filled(&lines);) {
        if (!read_pair_of_lines(reading, &lines))
            return false;
    }
    return true;
}
