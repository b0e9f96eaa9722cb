/* Factorials, permutations and combinations, on the Counting page. */
#include "notation/card-text.h"
#include "pages/counting/choice.h"
#include "teach/exercises/posing.h"

#include <glib/gi18n.h>

/* "C(9,4) = 9 × 8 × 7 × 6 ÷ 4!" */
static char *formula_of(CrdChoice choice)
{
    const CrdQuantity quantity =
        choice.k == choice.n ? CRD_QUANTITY_ALL_ORDERS : crd_choice_answer(choice);
    GString *text = g_string_new(crd_quantity_formula(quantity, choice).text);
    for (int slot = 0; slot < choice.k; slot++)
        g_string_append_printf(text, " %s %d", slot > 0 ? "×" : "=", choice.n - slot);
    if (!choice.ordered)
        g_string_append_printf(text, " ÷ %d!", choice.k);
    return g_string_free(text, FALSE);
}

static void ask(CrdExercise *exercise, CrdChoice choice, const char *question)
{
    exercise->asked = CRD_ASKED_COUNT;
    exercise->view = crd_view_default(CRD_PAGE_COUNTING);
    *crd_counting_edit(&exercise->view) = choice;
    exercise->question = g_strdup(question);
    exercise->formula = formula_of(choice);
}

static CrdChoice pick_choice(CrdRandom *random, int most_things, bool ordered)
{
    const int k = crd_pick_number(random, 2, 5);
    return (CrdChoice){crd_pick_number(random, k + 2, most_things), k, ordered};
}

static void pose_orders(CrdExercise *exercise, CrdRandom *random)
{
    const int n = crd_pick_number(random, 3, 9);
    g_autofree char *cards =
        crd_write_card_symbols(crd_pick_cards(random, crd_deck_cards(CRD_DECK_FULL), n));
    exercise->text = g_strdup_printf(_("You have the cards %s."), cards);
    ask(exercise, (CrdChoice){n, n, true}, _("In how many orders can you lay them in a row?"));
}

static void pose_row(CrdExercise *exercise, CrdRandom *random)
{
    const CrdChoice choice = pick_choice(random, 20, true);
    exercise->text = g_strdup_printf(_("You have %d different cards, and lay %d of them in a row."),
                                     choice.n, choice.k);
    ask(exercise, choice, _("How many different rows can there be?"));
}

static void pose_hand(CrdExercise *exercise, CrdRandom *random)
{
    const CrdChoice choice = pick_choice(random, CRD_N_CARDS, false);
    exercise->text =
        g_strdup_printf(_("A pile has %d different cards. You take %d of them into your hand."),
                        choice.n, choice.k);
    ask(exercise, choice, _("How many different hands can you get?"));
}

static void pose_group(CrdExercise *exercise, CrdRandom *random)
{
    const CrdChoice choice = pick_choice(random, 30, false);
    exercise->text = g_strdup_printf(_("Of the %d members of a club, %d are to form a team."),
                                     choice.n, choice.k);
    ask(exercise, choice, _("How many different teams can there be?"));
}

static void pose_prizes(CrdExercise *exercise, CrdRandom *random)
{
    const CrdChoice choice = pick_choice(random, 30, true);
    exercise->text =
        g_strdup_printf(_("A tournament has %d players. The best %d each win a different prize."),
                        choice.n, choice.k);
    ask(exercise, choice, _("In how many ways can the prizes be handed out?"));
}

const CrdPoser crd_choosing_posers[] = {pose_orders, pose_row,    pose_hand,
                                        pose_group,  pose_prizes, NULL};
