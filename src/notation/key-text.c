#include "notation/key-text.h"

#include "notation/card-set-text.h"
#include "notation/event-names.h"
#include "notation/scenario-names.h"
#include "notation/seat-tests.h"
#include "notation/text.h"

#include <glib/gi18n.h>

/* By kind, from CRD_KEY_MADE. */
static const char *const aspects[] = {"made", "category", "type", "result", NULL};

static bool parse_seat_key(CrdParser *parser, CrdKey *key)
{
    const size_t start = parser->token.span.start;
    int seat = CRD_YOU;
    if (!crd_parse_seat(parser, &seat))
        return false;
    if (seat == CRD_ANYONE)
        return crd_fail_at(parser->error, (CrdSpan){start, parser->last_end},
                           _("A key gives each deal one value, but “anyone” may be several seats. "
                             "Name one, as in opponent.made or seat3.made"));
    crd_parser_take(parser, ".");
    for (int i = 0; aspects[i]; i++) {
        if (crd_parser_take(parser, aspects[i])) {
            *key = (CrdKey){.kind = CRD_KEY_MADE + i, .seat = seat};
            return true;
        }
    }
    return crd_parser_expected_among(parser, _("“.made”, “.category”, “.type” or “.result”"),
                                     aspects);
}

static bool unknown_key(CrdParser *parser)
{
    static const char *const of_you[] = {"you.made", "you.category", "you.type", "you.result"};
    const char *what = _("a key such as pairing, hearts, count {A K} or you.made");
    const char *known[CRD_N_DIMENSIONS + CRD_N_NAMED_CARDS + 4] = {"count", "you", "opponent"};
    int length = 3;
    for (int i = 0; i < CRD_N_DIMENSIONS; i++)
        known[length++] = crd_dimension_info(i)->name;
    for (int i = 0; i < CRD_N_NAMED_CARDS; i++)
        known[length++] = crd_named_cards(i)->name;
    for (int i = 0; aspects[i]; i++) {
        if (g_str_equal(parser->token.word, aspects[i]))
            return crd_fail_at(parser->error, parser->token.span,
                               _("“%s” needs a seat, as in “%s”"), aspects[i], of_you[i]);
    }
    return crd_parser_expected_among(parser, what, known);
}

static bool parse_key(CrdParser *parser, CrdKey *key)
{
    if (crd_parser_is_at_seat(parser))
        return parse_seat_key(parser, key);
    *key = (CrdKey){.kind = CRD_KEY_COUNT};
    if (crd_parser_take(parser, "count"))
        return crd_parse_card_set(parser, &key->cards);
    const CrdNamedCards *named = crd_named_cards_find(parser->token.word);
    if (named)
        key->cards = named->cards;
    else if (crd_dimension_find(parser->token.word, &key->dimension))
        key->kind = CRD_KEY_DIMENSION;
    else
        return unknown_key(parser);
    crd_parser_advance(parser);
    return true;
}

bool crd_read_keys(const char *text, CrdKeyList *keys, GError **error)
{
    CrdParser parser = {.text = text, .kind = CRD_READING_KEYS, .error = error};
    CrdKeyList list = {0};
    if (!crd_parser_start(&parser))
        return false;
    while (parser.token.kind != CRD_TOKEN_END) {
        if (list.length > 0 && !crd_parser_take(&parser, ","))
            return crd_parser_expected(&parser, _("a comma"));
        const size_t start = parser.token.span.start;
        CrdKeyList last = {.length = 1};
        if (!parse_key(&parser, &last.keys[0]))
            return false;
        const CrdSpan span = {start, parser.last_end};
        if (list.length == CRD_MOST_KEYS)
            return crd_fail_at(error, span, _("Deals can be split by at most two keys"));
        if (crd_key_lists_equal(&list, &last))
            return crd_fail_at(error, span, _("This key is given twice"));
        list.keys[list.length++] = last.keys[0];
    }
    *keys = list;
    return true;
}

char *crd_write_key(const CrdKey *key)
{
    if (key->kind == CRD_KEY_DIMENSION)
        return g_strdup(crd_dimension_info(key->dimension)->name);
    if (key->kind == CRD_KEY_COUNT)
        return crd_write_count_of(key->cards);
    return g_strdup_printf("%s%s.%s", key->seat > CRD_OPPONENT ? "seat" : "",
                           crd_seat_name(key->seat), aspects[key->kind - CRD_KEY_MADE]);
}

char *crd_write_keys(const CrdKeyList *keys)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < keys->length; i++) {
        g_autofree char *key = crd_write_key(&keys->keys[i]);
        g_string_append_printf(text, "%s%s", i > 0 ? "," : "", key);
    }
    return g_string_free(text, FALSE);
}

int crd_key_value_bar(const CrdKey *key, int value)
{
    const CrdHitGroup group = key->kind == CRD_KEY_MADE ? CRD_HITS_MADE : CRD_HITS_CATEGORY;
    int bar = 0;
    while (crd_hit_bar(bar)->group != group || crd_hit_bar(bar)->value != value)
        bar++;
    return bar;
}

static const char *number_name(int number)
{
    CrdName name;
    g_snprintf(name.text, sizeof name.text, "%d", number);
    return g_intern_string(name.text);
}

const char *crd_key_value_name(const CrdKey *key, int value)
{
    if (crd_key_is_of_long_suits(key))
        return key->dimension == CRD_DIM_SUIT
                   ? number_name(value + 1)
                   : g_intern_string(
                         crd_suit_pattern_name(crd_suit_patterns(key->draw)->patterns[value]).text);
    switch (key->kind) {
    case CRD_KEY_DIMENSION:
        return crd_dimension_info(key->dimension)->values[value].name;
    case CRD_KEY_COUNT:
        return number_name(value);
    case CRD_KEY_TYPE:
        return g_intern_string(crd_type_name(value).text);
    case CRD_KEY_RESULT:
        return crd_result_name(value);
    case CRD_KEY_MADE:
    case CRD_KEY_CATEGORY:
        break;
    }
    return crd_hit_bar(crd_key_value_bar(key, value))->name;
}
