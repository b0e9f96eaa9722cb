#include "texts.h"

#include "notation/card-text.h"
#include "scenarios.h"

static char *random_range(GRand *random)
{
    static const char *const terms[] = {
        "AA",     "TT+",     "66-",       "AKs",  "AQ",      "ATs+",  "T9s+",        "AsKs",
        "QQ-99",  "A5s-A2s", "KQo:0.25",  "Kxs",  "!AA",     "15%",   "[50]JJ[/50]", "QQ@50",
        "random", "72o:0",   "40%(KTs+)", "A♠K♥", "AA:1e-9", "JJ\nTT"};
    GString *text = g_string_new(PICK(random, terms));
    while (one_in(random, 2))
        g_string_append_printf(text, ",%s", PICK(random, terms));
    return g_string_free(text, FALSE);
}

static char *random_event(GRand *random)
{
    static const char *const tests[] = {"you make set+ on flop",
                                        "opponent wins on turn",
                                        "anyone holds {AA,KQs}",
                                        "seat 3 shows flush",
                                        "brings {hearts}",
                                        "not (K83 or you tie) on flop",
                                        "count {A K} = 2",
                                        "you make gutshot on flop",
                                        "hearts >= 4",
                                        "suit-pattern = 4-4-3-2",
                                        "suit >= 6"};
    GString *text = g_string_new(PICK(random, tests));
    while (one_in(random, 3)) {
        g_string_append(text, one_in(random, 2) ? " and " : " or ");
        g_string_append(text, PICK(random, tests));
    }
    return g_string_free(text, FALSE);
}

static char *good_text(GRand *random, TextKind kind)
{
    static const char *const sums[] = {"C(52,5)", "13*C(4,2)", "6/1326", "52!",    "P(52,3)/3!",
                                       "2^64-1",  "1/0",       "9^9^9",  "20000!", "4×(3−5)"};
    static const char *const others[] = {"0",    "1",           "3",      "7",   "52", "640",
                                         "-1",   "99999999999", "UTG",    "a/b", "..", "<b>&",
                                         "=1+1", "%s%n",        "Flop ♠", " "};
    static const char *const numbers[] = {"100",   "12.5", "1,500", "0",      "0.001",   "1e12",
                                          "45/47", "35%",  "-3",    "1 in 4", "C(13,2)", "3 to 1"};
    static const char *const prose[] = {"How many?",
                                        "{52 * 51}",
                                        "{percent: part() / whole()}",
                                        "{boards(flushy)} boards",
                                        "{equity(3)}",
                                        "{ask(both)}",
                                        "{1/0}",
                                        "<b>%s_x",
                                        "One\nTwo"};
    switch (kind) {
    case TEXT_NUMBER:
        return g_strdup(PICK(random, numbers));
    case TEXT_PROSE:
        return g_strdup(PICK(random, prose));
    case TEXT_CARDS: {
        const int count = g_rand_int_range(random, 1, 4);
        const CrdCardSet cards = random_cards(random, CRD_DECK_FULL, count);
        return one_in(random, 5) ? crd_write_card_symbols(cards) : crd_write_cards(cards);
    }
    case TEXT_FILTER:
        return random_filter(random, one_in(random, 3) ? 1 : 0);
    case TEXT_EVENT:
        return random_event(random);
    case TEXT_RANGE:
        return random_range(random);
    case TEXT_SUM:
        return g_strdup(PICK(random, sums));
    default:
        return g_strdup(PICK(random, others));
    }
}

char *random_text(GRand *random, TextKind kind)
{
    static const char *const slips[] = {"(", ")", "-", ":", "%", "<", "&", "x", "9", " or ", "é"};
    g_autofree char *good = good_text(
        random, one_in(random, 20) ? (TextKind)g_rand_int_range(random, 0, TEXT_OTHER + 1) : kind);
    const int length = (int)g_utf8_strlen(good, -1);
    const gssize place =
        g_utf8_offset_to_pointer(good, g_rand_int_range(random, 0, length + 1)) - good;
    GString *text = g_string_new(good);
    if (one_in(random, 6))
        g_string_truncate(text, place);
    else if (one_in(random, 6))
        g_string_insert(text, place, PICK(random, slips));
    return g_string_free(text, FALSE);
}
