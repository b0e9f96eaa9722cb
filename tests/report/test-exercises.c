/* The answers are worked out again from the words of each question, as a pupil would. */
#include "checks.h"
#include "notation/exact.h"
#include "plain-strength.h"
#include "teach/exercises/marking.h"
#include "teach/exercises/quiz.h"

#include <math.h>
#include <string.h>

enum { N_QUESTIONS = 60, SEED = 17 };

static const CrdCardSet whole_deck = ((CrdCardSet)1 << 52) - 1;

static double choose(int n, int k)
{
    double ways = k >= 0 && k <= n;
    for (int i = 0; i < k; i++)
        ways = ways * (n - i) / (i + 1);
    return ways;
}

static bool says(const char *text, const char *part)
{
    return strstr(text, part) != NULL;
}

/* The number that follows these words. */
static int number_after(const char *text, const char *words)
{
    assert_contains(text, words);
    const char *rest = strstr(text, words) + strlen(words);
    return (int)g_ascii_strtoll(rest + strcspn(rest, G_CSET_DIGITS), NULL, 10);
}

static CrdCardSet cards_named_in(const char *text)
{
    CrdCardSet cards = 0;
    for (int card = 0; card < CRD_N_CARDS; card++)
        cards |= says(text, crd_card_symbol(card).text) ? crd_card_bit(card) : 0;
    return cards;
}

static CrdCardSet of_rank(char letter)
{
    static const char letters[] = "23456789TJQKA";
    return crd_cards_of_rank(strchr(letters, letter) - letters);
}

static double plain_choosing(const CrdExercise *exercise)
{
    const char *text = exercise->text;
    const int n_cards = crd_count_bits(cards_named_in(text));
    const int n = n_cards > 0 ? n_cards : number_after(text, "");
    const int k = n_cards > 0 ? n_cards : number_after(strpbrk(text, ",."), "");
    double ways = choose(n, k);
    for (int i = 1; i <= k && !says(text, "hand") && !says(text, "team"); i++)
        ways *= i;
    return ways;
}

/* So many cards of a set. */
typedef struct {
    CrdCardSet cards;
    int least;
    int most;
} Demand;

static Demand read_demand(const char *words)
{
    const struct {
        const char *word;
        CrdCardSet cards;
    } kinds[] = {{"spade", crd_cards_of_suit(CRD_SPADES)},
                 {"heart", crd_cards_of_suit(CRD_HEARTS)},
                 {"diamond", crd_cards_of_suit(CRD_DIAMONDS)},
                 {"club", crd_cards_of_suit(CRD_CLUBS)},
                 {" ace", of_rank('A')},
                 {"king", of_rank('K')},
                 {"queen", of_rank('Q')},
                 {"face", of_rank('J') | of_rank('Q') | of_rank('K')},
                 {"red", crd_cards_of_suit(CRD_HEARTS) | crd_cards_of_suit(CRD_DIAMONDS)},
                 {"black", crd_cards_of_suit(CRD_SPADES) | crd_cards_of_suit(CRD_CLUBS)}};
    Demand demand = {cards_named_in(words), 1, 52};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        demand.cards |= says(words, kinds[i].word) ? kinds[i].cards : 0;
    if (says(words, "rank "))
        demand.cards = of_rank(strstr(words, "rank ")[strlen("rank ")]);
    if (says(words, "exactly"))
        demand.least = demand.most = number_after(words, "exactly");
    else if (says(words, "at least"))
        demand.least = number_after(words, "at least");
    else if (says(words, "at most"))
        demand = (Demand){demand.cards, 0, number_after(words, "at most")};
    g_assert_cmpuint(demand.cards, !=, 0);
    return demand;
}

static bool meets(Demand demand, int n)
{
    return demand.least <= n && n <= demand.most;
}

/* Goes through the numbers of cards in both sets, in one alone and in neither. */
static void count_hands(CrdCardSet deck, int k, const Demand two[2], double ways[2][2])
{
    const int both = crd_count_bits(deck & two[0].cards & two[1].cards);
    const int first = crd_count_bits(deck & two[0].cards) - both;
    const int second = crd_count_bits(deck & two[1].cards) - both;
    const int neither = crd_count_bits(deck) - both - first - second;
    for (int i = 0; i < (k + 1) * (k + 1) * (k + 1); i++) {
        const int a = i % (k + 1);
        const int b = i / (k + 1) % (k + 1);
        const int c = i / (k + 1) / (k + 1);
        ways[meets(two[0], a + c)][meets(two[1], b + c)] +=
            choose(first, a) * choose(second, b) * choose(both, c) * choose(neither, k - a - b - c);
    }
}

static double plain_draw(const CrdExercise *exercise)
{
    const char *question = exercise->question;
    const CrdCardSet deck = whole_deck & ~cards_named_in(exercise->text);
    const int k = says(exercise->text, "one card") ? 1 : number_after(exercise->text, "hand of");
    g_auto(GStrv) parts = g_regex_split_simple(" and | or |, what ", question, 0, 0);
    const Demand two[] = {read_demand(parts[0]), read_demand(parts[parts[1] != NULL])};
    double ways[2][2] = {{0}};
    count_hands(deck, k, two, ways);
    if (says(question, "Given"))
        return ways[1][1] / (ways[1][0] + ways[1][1]);
    const double count = ways[1][1] + (says(question, " or ") ? ways[1][0] + ways[0][1] : 0);
    return says(question, "chance") ? count / choose(crd_count_bits(deck), k) : count;
}

/* The published tables, for 52 cards and for 36. */
static double plain_five_cards(const CrdExercise *exercise)
{
    static const struct {
        const char *name;
        double counts[2];
    } hands[] = {{"one pair", {1098240, 193536}},
                 {"two pair", {123552, 36288}},
                 {"three of a kind", {54912, 16128}},
                 {"a straight (", {10200, 6120}},
                 {"a flush", {5108, 480}},
                 {"a full house", {3744, 1728}},
                 {"four of a kind", {624, 288}},
                 {"a straight flush", {40, 24}}};
    const int n_cards = number_after(exercise->text, "deck of");
    for (size_t i = 0; i < G_N_ELEMENTS(hands); i++) {
        if (says(exercise->question, hands[i].name))
            return hands[i].counts[n_cards == 36] /
                   (says(exercise->question, "chance") ? choose(n_cards, 5) : 1);
    }
    return plain_draw(exercise);
}

static CrdCardSet your_cards(const CrdExercise *exercise)
{
    g_autofree char *words = g_strndup(exercise->text, strcspn(exercise->text, ",."));
    return cards_named_in(words);
}

static CrdCardSet board_cards(const CrdExercise *exercise)
{
    const char *words = strstr(exercise->text, "The ");
    return words ? cards_named_in(words) : 0;
}

static CrdCardSet unseen_cards(const CrdExercise *exercise)
{
    return whole_deck & ~cards_named_in(exercise->text);
}

static double plain_streets(const CrdExercise *exercise)
{
    const char *question = exercise->question;
    const CrdCardSet yours = your_cards(exercise);
    const CrdCardSet wanted = says(question, "suit")
                                  ? crd_cards_of_suit(crd_card_suit(crd_lowest_bit(yours)))
                                  : crd_cards_ranks(yours) * CRD_ALL_TWOS;
    const int good = crd_count_bits(wanted & unseen_cards(exercise));
    if (says(question, "both"))
        return good / 47.0 * (good - 1) / 46;
    if (says(question, "but the river"))
        return (47 - good) / 47.0 * good / 46;
    if (says(question, "of the two"))
        return 1 - (47 - good) / 47.0 * (46 - good) / 46;
    if (says(question, "of the three"))
        return 1 - choose(50 - good, 3) / choose(50, 3);
    const int n = number_after(question, "exactly");
    return choose(11, n) * choose(39, 3 - n) / choose(50, 3) * (11 - n) / 47;
}

static bool is_asked_for(const CrdExercise *exercise, CrdCard one, CrdCard other)
{
    const CrdRank high = MAX(crd_card_rank(one), crd_card_rank(other));
    const CrdRank low = MIN(crd_card_rank(one), crd_card_rank(other));
    if (says(exercise->question, "a set"))
        return high == low && (board_cards(exercise) & crd_cards_of_rank(high));
    g_autofree char *pattern =
        g_strdup_printf("[ ,]%c%c%s[ ,]", crd_rank_letter(high), crd_rank_letter(low),
                        crd_card_suit(one) == crd_card_suit(other) ? "" : "o?");
    return g_regex_match_simple(pattern, exercise->question, 0, 0);
}

static double plain_combos(const CrdExercise *exercise)
{
    double count = 0;
    for (CrdCardSet rest = unseen_cards(exercise); rest;) {
        const CrdCard one = crd_cards_pop(&rest);
        for (CrdCardSet others = rest; others;)
            count += is_asked_for(exercise, one, crd_cards_pop(&others));
    }
    return count;
}

/* Your part of the pot, once these cards have come. */
static double pot_after(const CrdExercise *exercise, CrdCardSet more)
{
    const CrdCardSet board = board_cards(exercise) | more;
    const CrdCardSet yours = your_cards(exercise);
    const PlainStrength own = plain_strength(yours | board, CRD_DECK_FULL);
    const PlainStrength theirs =
        plain_strength((cards_named_in(exercise->text) & ~yours) | board, CRD_DECK_FULL);
    return own == theirs ? 0.5 : own > theirs;
}

static double plain_outs(const CrdExercise *exercise)
{
    int outs = 0;
    for (CrdCardSet rest = unseen_cards(exercise); rest;) {
        const CrdCardSet card = crd_card_bit(crd_cards_pop(&rest));
        if (says(exercise->question, "pot")) {
            outs += pot_after(exercise, card) == 1;
            continue;
        }
        const CrdCategory made = plain_category(
            plain_strength(cards_named_in(exercise->text) | card, CRD_DECK_FULL), CRD_DECK_FULL);
        outs += made == CRD_CATEGORY_STRAIGHT || made == CRD_CATEGORY_FLUSH ||
                made == CRD_CATEGORY_STRAIGHT_FLUSH;
    }
    if (!says(exercise->question, "chance"))
        return outs;
    g_assert_cmpint(number_after(exercise->text, "cards,"), ==, outs);
    return 1 - choose(47 - outs, 2) / choose(47, 2);
}

/* NaN unless two hands are known on a flop: the others have too many deals for a plain count. */
static double plain_equity(const CrdExercise *exercise)
{
    if (crd_count_bits(unseen_cards(exercise)) != 45)
        return nan("");
    double pots = 0;
    for (CrdCardSet rest = unseen_cards(exercise); rest;) {
        const CrdCardSet turn = crd_card_bit(crd_cards_pop(&rest));
        for (CrdCardSet rivers = rest; rivers;)
            pots += pot_after(exercise, turn | crd_card_bit(crd_cards_pop(&rivers)));
    }
    return pots / choose(45, 2);
}

/* Each side of every equals sign is the answer. */
static void assert_working_holds(const CrdExercise *exercise)
{
    g_assert_nonnull(exercise->working);
    g_auto(GStrv) sides = g_strsplit(exercise->working, " = ", -1);
    for (char **side = sides; *side; side++) {
        g_auto(MP_RAT) value;
        mpq_init(&value);
        if (says(*side, "The outs"))
            mpq_set_ui(&value, crd_count_bits(cards_named_in(*side)), 1);
        else
            g_assert_true(crd_calculate(*side, &value, NULL, NULL));
        g_assert_true(mpq_equal(&value, exercise->value));
    }
}

static void test_topic(const void *data)
{
    static double (*const plain[CRD_N_TOPICS])(const CrdExercise *) = {
        plain_choosing, plain_draw,       plain_draw,   plain_draw, plain_draw,
        plain_streets,  plain_five_cards, plain_combos, plain_outs, plain_equity};
    const CrdTopic topic = GPOINTER_TO_INT(data);
    g_autoptr(CrdQuiz) quiz = crd_quiz_new(1U << topic, SEED);
    for (int i = 0; i < (topic == CRD_TOPIC_EQUITY ? N_QUESTIONS / 3 : N_QUESTIONS); i++) {
        g_autoptr(CrdExercise) exercise = crd_quiz_next(quiz);
        g_assert_true(crd_exercise_solve(exercise, NULL));
        g_test_message("%s %s %s", exercise->text, exercise->question, exercise->working);
        const double value = mpq_get_d(exercise->value);
        const double expected = plain[topic](exercise);
        if (!isnan(expected))
            g_assert_cmpfloat_with_epsilon(value, expected, 1e-12 * expected);
        g_assert_cmpfloat(value, >, 0);
        g_assert_true(exercise->asked == CRD_ASKED_COUNT || value < 1);
        assert_working_holds(exercise);

        /* The answer as it is shown is marked right. */
        CrdMarking marking;
        g_assert_true(crd_mark_answer(exercise, exercise->answer, (CrdNumberMarks){",", "."},
                                      &marking, NULL));
        g_assert_true(marking.right);
    }
}

static char *words_of_sheet(const CrdHandout *handout, guint sheet)
{
    GString *words = g_string_new(NULL);
    for (guint i = 0; i < crd_handout_n_problems(handout, sheet); i++) {
        const CrdProblem *problem = crd_handout_problem(handout, sheet, i);
        g_autofree char *line = g_strconcat(problem->text, problem->question, "\n", NULL);
        g_assert_false(says(words->str, line));
        g_string_append(words, line);
    }
    return g_string_free(words, FALSE);
}

static void assert_sheets_differ(CrdClassSet set)
{
    g_autoptr(CrdHandout) handout = crd_class_set_handout(&set, NULL, NULL);
    g_autoptr(GHashTable) sheets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int sheet = 0; sheet < set.n_sheets; sheet++) {
        g_assert_cmpint(crd_handout_n_problems(handout, sheet), ==, set.n_questions);
        g_assert_true(g_hash_table_add(sheets, words_of_sheet(handout, sheet)));
    }
}

static void test_sheets_differ(void)
{
    for (int topic = 0; topic < CRD_N_TOPICS; topic++) {
        assert_sheets_differ((CrdClassSet){1U << topic, SEED, CRD_MOST_SHEETS, 1, false});
        assert_sheets_differ((CrdClassSet){1U << topic, SEED, 3, CRD_MOST_QUESTIONS, false});
    }
}

static void test_seed_settles_the_sheets(void)
{
    const CrdClassSet sets[] = {
        {0x7f, 5, 2, 8, true}, {0x7f, 5, 9, 8, false}, {0x7f, 6, 2, 8, false}};
    g_autoptr(GPtrArray) seconds = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(sets); i++) {
        g_autoptr(CrdHandout) handout = crd_class_set_handout(&sets[i], NULL, NULL);
        g_ptr_array_add(seconds, words_of_sheet(handout, 1));
        g_assert_cmpint(*crd_handout_problem(handout, 1, 7)->answer != 0, ==, sets[i].with_key);
    }
    g_assert_cmpstr(seconds->pdata[0], ==, seconds->pdata[1]);
    g_assert_cmpstr(seconds->pdata[0], !=, seconds->pdata[2]);

    CrdJob job = {.stop = true};
    g_autoptr(GError) error = NULL;
    g_assert_null(crd_class_set_handout(&sets[0], &job, &error));
    g_assert_nonnull(error);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (int topic = 0; topic < CRD_N_TOPICS; topic++) {
        g_autofree char *path = g_strconcat("/exercises/", crd_topic_info(topic)->name, NULL);
        g_test_add_data_func(path, GINT_TO_POINTER(topic), test_topic);
    }
    g_test_add_func("/exercises/sheets-differ", test_sheets_differ);
    g_test_add_func("/exercises/seed-settles-the-sheets", test_seed_settles_the_sheets);
    return g_test_run();
}
