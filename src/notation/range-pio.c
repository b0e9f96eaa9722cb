/* PioSolver's list of one weight for each combo. */
#include "notation/hands-text.h"
#include "notation/range-layouts.h"
#include "notation/weight-text.h"

#include <glib/gi18n.h>

/* A list of hands may start with numbers, such as 99, but not with so many fractions. */
enum { TELLING_WEIGHTS = 20 };

static const char *skip_separators(const char *cursor)
{
    for (cursor = crd_text_skip_space(cursor);
         *cursor == ',' || *cursor == ';' || crd_starts_comment(cursor);)
        cursor = crd_text_skip_space(cursor + (*cursor == '#' ? strcspn(cursor, "\r\n") : 1));
    return cursor;
}

static bool take_command(const char **cursor)
{
    *cursor = skip_separators(*cursor);
    if (!crd_text_take(cursor, "set_range"))
        return false;
    *cursor = skip_separators(*cursor);
    if (crd_text_take(cursor, "IP") || crd_text_take(cursor, "OOP"))
        *cursor = skip_separators(*cursor);
    return true;
}

bool crd_is_pio_numbers(const char *text)
{
    if (take_command(&text))
        return true;
    for (int i = 0; i < TELLING_WEIGHTS; i++, text = skip_separators(text)) {
        CrdNumber number;
        if (crd_starts_with_two_ranks(text) || !crd_take_number(&text, CRD_POINT_ONLY, &number) ||
            number.has_percent_sign)
            return false;
    }
    return true;
}

/* Pio numbers a card 4 × rank + suit, with the suits in the order c d h s. */
static CrdCard pio_card(int number)
{
    return crd_card(number / CRD_N_SUITS, CRD_CLUBS - number % CRD_N_SUITS);
}

CrdCombo crd_pio_combo(int place)
{
    int high = 1;
    for (; place >= high; high++)
        place -= high;
    return crd_combo(pio_card(high), pio_card(place));
}

bool crd_read_pio_numbers(CrdRangeReading *reading)
{
    const char *cursor = reading->text;
    take_command(&cursor);
    int count = 0;
    for (; *cursor; cursor = skip_separators(cursor), count++) {
        const CrdSlice word = crd_word_at(cursor);
        CrdNumber number;
        double weight = 0;
        if (!crd_take_number(&cursor, CRD_POINT_ONLY, &number) || !crd_at_word_end(cursor))
            return crd_reading_fail(reading, word, _("“%s” is not a weight from 0 to 1"));
        if (!crd_read_weight(reading, &number, CRD_AS_FRACTION, &weight))
            return false;
        const CrdHand hand = crd_combo_hand(crd_pio_combo(count % CRD_N_COMBOS));
        crd_reading_set(
            reading,
            &(CrdHands){.first = crd_card_bit(hand.first), .second = crd_card_bit(hand.second)},
            weight);
    }
    return count == CRD_N_COMBOS ||
           crd_fail(reading->error, _("PioSolver’s list has 1,326 weights, but this one has %d"),
                    count);
}
