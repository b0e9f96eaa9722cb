#include "notation/event-hints.h"

#include "notation/card-text.h"
#include "notation/event-names.h"

#include <glib/gi18n.h>

typedef struct {
    const char *words;    /* parted by spaces */
    const char *meanings; /* parted by semicolons */
} Hint;

static const Hint tests[] = {
    {"connected coordinated connect", "straighty;straight >= 2;straight >= 4"},
    {"disconnected unconnected uncoordinated", "not straighty;straight = 1"},
    {"wet drawy draw-heavy dynamic", "straighty or flushy;straighty and flushy;suit >= 2"},
    {"dry static", "not straighty and not flushy;rainbow and straight <= 2"},
    {"flush", "flushy;hand = flush;you make flush;you show flush"},
    {"straight", "straighty;straight = 5;you make straight;you show straight"},
    {"set sets", "you make set;pairing = trips"},
    {"pair pairs", "paired;not unpaired;brings pair;you hold {22+};you show one-pair"},
    {"pocket pocket-pair", "you hold {22+}"},
    {"suited", "monotone;suit >= 2;you hold {AKs}"},
    {"offsuit unsuited", "rainbow;you hold {AKo}"},
    {"mono single-suited one-tone", "monotone"},
    {"twotone two-suited", "two-tone"},
    {"flush-draw fd", "suit >= 2;you make flush-draw"},
    {"straight-draw", "straight >= 2;you make open-ended;you make gutshot"},
    {"draw draws", "you make flush-draw;you make open-ended;you make gutshot"},
    {"oesd", "you make open-ended"},
    {"boat", "pairing = full-house;you make full-house"},
    {"royal", "hand = royal-flush"},
    {"nuts nut", "nuts = flush;you make flush:best;you make straight:best"},
    {"overcard", "brings overcard;high > J;you make overcards"},
    {"runner-runner runner backdoor",
     "brings {hearts} on turn and brings {hearts} on river;you make backdoor-flush-draw on flop;"
     "you make backdoor-straight-draw on flop"},
    {"blank brick", "not brings pair and not brings overcard;brings {2-6}"},
    {"low rag rags", "high <= 9;low <= 5"},
    {"high", "high >= Q;low >= T"},
    {"broadway", "count {broadway} >= 1;low >= T;you make straight:best"},
    {"ace", "has A;A-high;aces = 1;you hold {Ax}"},
    {"aces", "aces >= 1;aces = 2;you hold {AA}"},
    {"kings", "kings >= 1;kings = 2;you hold {KK}"},
    {"flop flops flopped", "paired on flop;you make set on flop"},
    {"turn turns turned", "brings pair on turn;you make flush on turn"},
    {"river rivers rivered", "brings pair on river;you make flush on river"},
    {"preflop pre-flop", "you hold {AA};anyone holds {AA}"},
    {"board", "has A;paired;flushy"},
    {"i me my we hero", "you"},
    {"villain villains opp he she him her", "opponent"},
    {"they them opponents others somebody someone anybody any", "opponent;anyone"},
    {"nobody noone no-one none", "not anyone"},
    {"everyone everybody all", "not anyone;you;opponent;seat 3"},
    {"player position btn button utg co hj sb bb", "you;opponent;seat 3"},
    {"win wins won ahead", "you win;opponent wins"},
    {"lose loses lost behind", "you lose;opponent loses"},
    {"tie ties chop split", "you tie"},
    {"hold holds", "you hold {AA};anyone holds {AA}"},
    {"make makes hit hits", "you make top-pair+;opponent makes set"},
    {"show shows", "you show flush"},
    {"no without", "not"},
    {"contains with have", "has"},
    {0},
};

static const Hint verbs[] = {
    {"have has had got get gets", "hold {AA};make set;show flush"},
    {"hit hits made", "make top-pair+;make weak-pair+"},
    {"miss misses", "make nothing;make ace-high"},
    {"flop flops flopped", "make set on flop"},
    {"turn turns turned", "make set on turn"},
    {"river rivers rivered", "make set on river"},
    {"draw draws", "make flush-draw;make open-ended;tie"},
    {"beat beats won lead leads", "win"},
    {"are is", "win on flop;lose on flop;hold {AA}"},
    {"chop chops split splits", "tie"},
    {"lost", "lose"},
    {0},
};

static const Hint hands[] = {
    {"pair", "show one-pair;make weak-pair+;make top-pair"},
    {"draw", "make flush-draw;make open-ended;make gutshot"},
    {"straight-draw", "make open-ended;make gutshot"},
    {"oesd", "make open-ended"},
    {"boat", "make full-house"},
    {"three three-of-a-kind", "make set;make trips;show trips"},
    {"four four-of-a-kind", "make quads"},
    {"royal royal-flush", "make straight-flush"},
    {"nuts", "make flush:best;make straight:best"},
    {"nut-flush", "make flush:best;make nut-flush-draw"},
    {"tptk", "make top-pair:top-kicker"},
    {"middle-pair middle", "make second-pair"},
    {"bottom-pair bottom underpair", "make weak-pair;make pocket-pair-below-top"},
    {"air", "make nothing"},
    {0},
};

static const Hint joiners[] = {
    {"& , + but with while then plus", "and"},
    {"/", "or"},
    {"at by in", "on flop;on turn;on river"},
    {"flop", "on flop"},
    {"turn", "on turn"},
    {"river", "on river"},
    {0},
};

static const char *const condition_words[] = {"given", "if", "when", "assuming", "where", NULL};

static const Hint *find_hint(const Hint *hints, const char *word)
{
    for (; hints->words; hints++) {
        g_auto(GStrv) words = g_strsplit(hints->words, " ", -1);
        if (g_strv_contains((const char *const *)words, word))
            return hints;
    }
    return NULL;
}

bool crd_word_is_tried(const CrdParser *parser)
{
    return find_hint(tests, parser->token.word);
}

bool crd_verb_is_tried(const CrdParser *parser)
{
    return find_hint(verbs, parser->token.word);
}

bool crd_hand_is_tried(const CrdParser *parser)
{
    return find_hint(hands, parser->token.word);
}

bool crd_fail_at_seat_in_filter(CrdParser *parser)
{
    g_autofree char *found = crd_text_excerpt(parser->text, parser->token.span);
    return crd_fail_at(parser->error, parser->token.span,
                       _("“%s” is about a seat, and a filter looks only at the board. Put the "
                         "question on the Ask page, or to the command “ask”"),
                       found);
}

static bool names_a_seat(const char *meaning)
{
    return g_regex_match_simple("\\b(you|opponent|anyone|seat)\\b", meaning, 0, 0);
}

/* A filter is offered only the meanings that it can take. */
static bool fail_with_meanings(CrdParser *parser, const char *meanings)
{
    g_auto(GStrv) all = g_strsplit(meanings, ";", -1);
    g_autoptr(GPtrArray) offered = g_ptr_array_new();
    for (char **meaning = all; *meaning; meaning++) {
        if (**meaning && (parser->kind != CRD_READING_FILTER || !names_a_seat(*meaning)))
            g_ptr_array_add(offered, *meaning);
    }
    if (offered->len == 0)
        return crd_fail_at_seat_in_filter(parser);

    g_autofree char *found = crd_text_excerpt(parser->text, parser->token.span);
    const char *last = offered->pdata[offered->len - 1];
    if (offered->len == 1)
        return crd_fail_at(parser->error, parser->token.span,
                           _("“%s” cannot stand here. Did you mean “%s”?"), found, last);
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i + 1 < offered->len; i++)
        g_string_append_printf(g_string_append(list, i > 0 ? ", " : ""), _("“%s”"),
                               (const char *)offered->pdata[i]);
    return crd_fail_at(parser->error, parser->token.span,
                       _("“%s” can mean several things. Did you mean %s or “%s”?"), found,
                       list->str, last);
}

bool crd_fail_at_tried_verb(CrdParser *parser)
{
    return fail_with_meanings(parser, find_hint(verbs, parser->token.word)->meanings);
}

bool crd_fail_at_tried_hand(CrdParser *parser)
{
    return fail_with_meanings(parser, find_hint(hands, parser->token.word)->meanings);
}

static bool fail_at_condition(CrdParser *parser)
{
    g_autofree char *found = crd_text_excerpt(parser->text, parser->token.span);
    return crd_fail_at(
        parser->error, parser->token.span,
        _("“%s” may mean a condition, which has a place of its own: Given on the "
          "Ask page, or --given of the command “ask”. For both at once, write “and”"),
        found);
}

/* The tests of which the word is a value. */
static void add_tests_of_value(GString *meanings, const char *word)
{
    for (int i = 0, value = 0; strlen(word) > 1 && i < CRD_N_DIMENSIONS; i++) {
        if (crd_dimension_find_value(i, word, &value))
            g_string_append_printf(meanings, "%s = %s;", crd_dimension_info(i)->name, word);
    }
    if (crd_hit_bar_find(CRD_HITS_MADE, word) >= 0 || crd_hit_bar_find(CRD_HITS_DRAW, word) >= 0)
        g_string_append_printf(meanings, "you make %s;", word);
    if (crd_hit_bar_find(CRD_HITS_CATEGORY, word) >= 0)
        g_string_append_printf(meanings, "you show %s;", word);
}

/* For A, AK, AKs, Ks8h3d and K83r. */
static void add_tests_of_cards(GString *meanings, const char *word)
{
    g_autoptr(GString) has = g_string_new(NULL);
    g_autoptr(GString) cards = g_string_new(NULL);
    int length = 0;
    int n_suited = 0;
    for (CrdRank rank; length < CRD_BOARD_CARDS && crd_take_rank(&word, &rank); length++) {
        CrdSuit suit = CRD_SPADES;
        const bool suited = crd_take_suit(&word, &suit);
        const CrdName name = crd_card_name(crd_card(rank, suit));
        n_suited += suited;
        g_string_append_printf(has, "%shas %.*s", length ? " and " : "", 1 + suited, name.text);
        g_string_append_len(cards, name.text, 1 + suited);
    }
    const bool alike = n_suited == 0 || n_suited == length;
    if (length > 0 && alike && !*word)
        g_string_append_printf(meanings, "%s;", has->str);
    if (length == CRD_HOLE_CARDS && (!*word || g_str_equal(word, "o")))
        g_string_append_printf(meanings, "you hold {%s%s};", cards->str, word);
    if (length >= CRD_FLOP && n_suited == 0 && g_str_equal(word, "r"))
        g_string_append_printf(meanings, "%s and rainbow;", cards->str);
}

static const char *nearest_word(const CrdParser *parser)
{
    static const char *const others[] = {"has", "not", "count", "brings"};
    static const char *const seats[] = {"you", "opponent", "anyone", "seat"};
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (int i = CRD_WORD_NONE + 1; i < CRD_N_WORDS; i++)
        g_ptr_array_add(known, (void *)crd_filter_word_name(i));
    for (int i = 0; i < CRD_N_DIMENSIONS; i++)
        g_ptr_array_add(known, (void *)crd_dimension_info(i)->name);
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        g_ptr_array_add(known, (void *)others[i]);
    for (size_t i = 0; parser->kind != CRD_READING_FILTER && i < G_N_ELEMENTS(seats); i++)
        g_ptr_array_add(known, (void *)seats[i]);
    for (int i = 0; i < CRD_N_NAMED_CARDS; i++)
        g_ptr_array_add(known, (void *)crd_named_cards(i)->name);
    g_ptr_array_add(known, NULL);
    return crd_text_nearest(parser->token.word, (const char *const *)known->pdata);
}

bool crd_fail_at_unknown_test(CrdParser *parser)
{
    const CrdToken *token = &parser->token;
    const bool is_filter = parser->kind == CRD_READING_FILTER;
    if (token->kind != CRD_TOKEN_WORD)
        return crd_parser_expected(parser, is_filter
                                               ? _("a test such as “flushy” or “has A”")
                                               : _("a test such as “flushy” or “you make set”"));
    if (g_strv_contains(condition_words, token->word))
        return fail_at_condition(parser);
    const Hint *hint = find_hint(tests, token->word);
    g_autoptr(GString) meanings = g_string_new(hint ? hint->meanings : NULL);
    if (!hint) {
        add_tests_of_value(meanings, token->word);
        add_tests_of_cards(meanings, token->word);
    }
    if (meanings->len > 0)
        return fail_with_meanings(parser, meanings->str);

    g_autofree char *found = crd_text_excerpt(parser->text, token->span);
    const char *nearest = nearest_word(parser);
    if (nearest)
        return crd_fail_at(parser->error, token->span, _("Unknown word “%s”. Did you mean “%s”?"),
                           found, nearest);
    return crd_fail_at(
        parser->error, token->span,
        is_filter ? _("Unknown word “%s”. A test reads like “flushy”, “suit >= 3” or “has A”")
                  : _("Unknown word “%s”. A test reads like “flushy”, “has A” or “you make set”"),
        found);
}

bool crd_fail_after_test(CrdParser *parser, const char *what)
{
    const char *word = parser->token.word;
    if (g_str_equal(word, "|"))
        return crd_fail_at(parser->error, parser->token.span,
                           _("“|” may mean “or”, or a condition, which has a place of its own: "
                             "Given on the Ask page, or --given of the command “ask”"));
    if (g_strv_contains(condition_words, word))
        return fail_at_condition(parser);
    const Hint *hint = find_hint(joiners, word);
    return hint ? fail_with_meanings(parser, hint->meanings) : crd_parser_expected(parser, what);
}
