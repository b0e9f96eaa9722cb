#include "pages/ask/controls/examples.h"

#include "notation/card-text.h"
#include "notation/range-reader.h"
#include "pages/ask/controls/event-edit.h"

#include <glib/gi18n.h>

static const char preflop[] = N_("Before the Flop");
static const char flop[] = N_("Hitting the Flop");
static const char draws[] = N_("Draws");
static const char showdown[] = N_("Ahead and Behind");
static const char boards[] = N_("Boards");
static const char puzzles[] = N_("For the Classroom");

const CrdExample crd_examples[] = {
    {"kings-into-aces", preflop, N_("Kings run into aces at a full table"),
     .event = "anyone holds {AA}", .hero = "KsKh", .n_seats = 9, .invites = true},
    {"dominated-ace", preflop, N_("Ace-jack is dominated at a table of six"),
     .event = "anyone holds {JJ+,AQ+}", .hero = "AsJh", .n_seats = 6},
    {"pocket-pair", preflop, N_("You are dealt a pocket pair"), .event = "you hold {22+}"},
    {"blocker", preflop, N_("Your ace blocks their aces"), .event = "opponent holds {AA}",
     .hero = "As5s", .range = "QQ+,AK"},

    {"set-mining", flop, N_("Set mining against a strong range"), .event = "you make set+ on flop",
     .given = "opponent makes top-pair+ on flop", .hero = "7s7h", .range = "QQ+,AK",
     .invites = true},
    {"set-over-set", flop, N_("Your set runs into a higher set"),
     .event = "opponent makes set on flop", .given = "you make set on flop", .hero = "7s7h",
     .range = "88+"},
    {"overcard-to-jacks", flop, N_("An overcard flops to your jacks"),
     .event = "count {A K Q} >= 1 on flop", .hero = "JsJh", .invites = true},
    {"ace-king-pairs", flop, N_("Ace-king flops an ace or a king"),
     .event = "count {A K} >= 1 on flop", .hero = "AsKh"},
    {"flop-a-flush-draw", flop, N_("Suited cards flop a flush draw"),
     .event = "you make flush-draw on flop", .hero = "AhKh"},
    {"connectors", flop, N_("What suited connectors flop"), .event = "", .hero = "8h7h",
     .street = CRD_FLOP, .keys = {1, {{CRD_KEY_MADE, .seat = CRD_YOU}}}},

    {"flush-draw", draws, N_("A flush draw comes in by the river"), .event = "hearts >= 3 on river",
     .hero = "AhKh", .board = "Qh7h2c", .invites = true},
    {"open-ended", draws, N_("An open-ended draw comes in by the river"),
     .event = "you make straight on river", .hero = "9s8h", .board = "7d6c2s"},
    {"runner-runner", draws, N_("A runner-runner flush"),
     .event = "brings {hearts} on turn and brings {hearts} on river", .hero = "AhKh",
     .board = "Qh7s2c"},
    {"set-fills-up", draws, N_("A set fills up by the river"),
     .event = "you make full-house+ on river", .hero = "7s7h", .board = "Kd7d2c"},

    {"outdrawn", showdown, N_("Ahead on the flop, behind on the river"),
     .event = "you lose on river", .given = "you win on flop", .hero = "AsAh", .range = "JdTd"},
    {"aces-cracked", showdown, N_("Aces lose to kings"), .event = "you lose on river",
     .hero = "AsAh", .range = "KK"},
    {"out-kicked", showdown, N_("An ace flops, and yours is behind"), .event = "you lose on flop",
     .given = "has A on flop", .hero = "AsTh", .range = "99+,A7s+,ATo+,KQ"},
    {"flush-over-flush", showdown, N_("Your small flush meets another flush"),
     .event = "opponent makes flush on river", .given = "you make flush on river", .hero = "6h5h",
     .board = "Kh9h2c"},

    {"wet-board", boards, N_("A board is straighty, flushy and paired"),
     .event = "(straighty and flushy and paired) on river"},
    {"board-pairs", boards, N_("An unpaired flop pairs later"),
     .event = "brings pair on turn or brings pair on river", .given = "unpaired on flop"},
    {"high-card", boards, N_("The flop’s highest card"), .event = "", .street = CRD_FLOP,
     .keys = {1, {{CRD_KEY_DIMENSION, .dimension = CRD_DIM_HIGH}}}},

    {"two-aces", puzzles, N_("Two aces, given at least one"), .event = "aces = 2",
     .given = "aces >= 1", .draw = 2},
    {"ace-of-spades", puzzles, N_("Two aces, given the ace of spades"), .event = "aces = 2",
     .given = "has As", .draw = 2},
    {"bridge-hearts", puzzles, N_("Hearts in a bridge hand"), .event = "", .draw = 13,
     .keys = {1,
              {{CRD_KEY_COUNT, .cards = (CrdCardSet)CRD_ALL_RANKS << CRD_HEARTS * CRD_N_RANKS}}}},
    {"five-card-hands", puzzles, N_("The five-card poker hands"), .event = "", .draw = 5,
     .keys = {1, {{CRD_KEY_DIMENSION, .dimension = CRD_DIM_HAND}}}},
    {"independent", puzzles, N_("A spade and an ace are independent"),
     .event = "brings {spades} on turn", .given = "brings {A} on turn"},
};
const int crd_n_examples = G_N_ELEMENTS(crd_examples);

const CrdExample *crd_example_find(const char *name)
{
    for (int i = 0; i < crd_n_examples; i++) {
        if (g_str_equal(crd_examples[i].name, name))
            return &crd_examples[i];
    }
    return NULL;
}

static const char *or_blank(const char *text)
{
    return text ? text : "";
}

CrdScenario crd_example_scenario(const CrdExample *example)
{
    CrdScenario scenario =
        CRD_SCENARIO_OF(CRD_DECK_FULL, example->street ? example->street : CRD_RIVER);
    scenario.n_seats = MAX(scenario.n_seats, example->n_seats);
    scenario.draw = example->draw;
    g_autoptr(GError) error = NULL;
    if (!crd_read_cards(or_blank(example->hero), CRD_ROLE_HERO, &scenario, &error) ||
        !crd_read_cards(or_blank(example->board), CRD_ROLE_BOARD, &scenario, &error) ||
        !crd_read_player_range(or_blank(example->range), CRD_OPPONENT, &scenario, NULL, &error) ||
        !crd_read_question_part(example->event, false, &scenario, &error) ||
        !crd_read_question_part(or_blank(example->given), true, &scenario, &error))
        g_error("The example %s does not read: %s", example->name, error->message);
    return scenario;
}
