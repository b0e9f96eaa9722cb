#include "pages/ask/ask-clash.h"

#include "pages/ask/ask-counts.h"
#include "words/event-words.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>
#include <string.h>

/* Of more parts, not every pair is tried; and of more still, none is left out. */
enum { MOST_PARTS_PAIRED = 8, MOST_PARTS = 24 };

/* A bit for each part of the condition. */
typedef uint32_t PartSet;

typedef struct {
    CrdScenario scenario; /* borrows all that it has */
    GPtrArray *parts;     /* of const CrdTest: the tests that must all hold */
    CrdJob *job;
} Search;

static void gather_parts(GPtrArray *parts, CrdTest *test)
{
    if (test->kind != CRD_TEST_ALL_OF || test->is_ranks) {
        g_ptr_array_add(parts, test);
        return;
    }
    for (CrdTest *part = test->parts; part; part = part->next)
        gather_parts(parts, part);
}

/* False too if a quick count cannot tell. */
static bool is_impossible(const Search *search, const CrdScenario *scenario, PartSet parts)
{
    CrdTest *test = NULL;
    for (; parts; parts &= parts - 1)
        crd_ask_join(&test, CRD_TEST_ALL_OF,
                     crd_test_copy(search->parts->pdata[crd_lowest_bit(parts)]));
    g_autoptr(CrdFilter) given = crd_ask_event_of(test, scenario->deck);
    CrdScenario asked = *scenario;
    asked.given = given;
    const CrdEventQuestion question = {.scenario = &asked};
    CrdDeal deal;
    if (crd_job_stopped(search->job) || crd_example_deal(&question, CRD_PASSING_DEALS, &deal))
        return false;
    const CrdCounting counting = {.precision = CRD_DEFAULT_PRECISION, .job = search->job};
    g_autoptr(CrdEventCounts) counts = crd_count_events(&question, &counting);
    return counts && counts->provenance.verdict == CRD_VERDICT_ANSWERED &&
           counts->provenance.kind != CRD_COUNT_ESTIMATE &&
           crd_event_counts_in(counts, CRD_PASSING_DEALS) <= 0;
}

static PartSet fewest_parts(const Search *search)
{
    const int n_parts = (int)search->parts->len;
    PartSet parts = (1U << n_parts) - 1;
    for (int i = 0; i < n_parts && n_parts > 1; i++) {
        if (is_impossible(search, &search->scenario, 1U << i))
            return 1U << i;
    }
    if (n_parts <= 2)
        return parts;
    for (PartSet pair = 0; n_parts <= MOST_PARTS_PAIRED && pair < parts; pair++) {
        if (crd_count_bits(pair) == 2 && is_impossible(search, &search->scenario, pair))
            return pair;
    }
    for (int i = 0; i < n_parts; i++) {
        if (is_impossible(search, &search->scenario, parts & ~(1U << i)))
            parts &= ~(1U << i);
    }
    return parts;
}

static void keep_if_impossible(Search *search, const CrdScenario *looser, PartSet parts)
{
    if (is_impossible(search, looser, parts))
        search->scenario = *looser;
}

/* Takes out of the scenario whatever has no part in the clash. */
static void loosen(Search *search, PartSet parts)
{
    CrdScenario looser = search->scenario;
    looser.filter = NULL;
    if (search->scenario.filter)
        keep_if_impossible(search, &looser, parts);
    for (int seat = 0; seat < search->scenario.n_seats; seat++) {
        looser = search->scenario;
        looser.players[seat].range = NULL;
        if (search->scenario.players[seat].range)
            keep_if_impossible(search, &looser, parts);
    }
    for (int role = 0; role < CRD_N_ROLES; role++) {
        looser = search->scenario;
        crd_scenario_set_cards(&looser, role, 0);
        if (crd_scenario_cards(&search->scenario, role))
            keep_if_impossible(search, &looser, parts);
    }
}

/* Empty if nothing is left in it. */
static char *causes_in_words(CrdScenario scenario)
{
    g_autofree char *boards = scenario.filter ? crd_boards_in_words(&scenario) : g_strdup("");
    for (int seat = 0; seat < scenario.n_seats; seat++)
        scenario.players[seat].folded &=
            scenario.players[seat].range || scenario.players[seat].cards;
    g_autofree char *words = crd_table_in_words(&scenario, 0, boards);
    const char *const separator = " · ";
    return g_strdup(g_str_has_prefix(words, separator) ? words + strlen(separator) : words);
}

static char *clash_in_words(const Search *search, PartSet parts)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (PartSet rest = parts; rest; rest &= rest - 1) {
        g_autofree char *words =
            crd_test_in_words(search->parts->pdata[crd_lowest_bit(rest)], false, &search->scenario);
        g_string_append(list, list->len ? "; " : "");
        g_string_append_printf(list, _("“%s”"), words);
    }
    g_autofree char *causes = causes_in_words(search->scenario);
    if (crd_count_bits(parts) == 1)
        return *causes ? g_strdup_printf(_("%s cannot happen with this: %s."), list->str, causes)
                       : g_strdup_printf(_("%s cannot happen in any deal."), list->str);
    return *causes ? g_strdup_printf(_("These cannot hold together: %s. They clash with this: %s."),
                                     list->str, causes)
                   : g_strdup_printf(_("These cannot hold together: %s."), list->str);
}

char *crd_ask_explain_clash(const CrdScenario *scenario, CrdJob *job)
{
    CrdJob own = {0};
    g_autoptr(GPtrArray) tests = g_ptr_array_new();
    Search search = {*scenario, tests, job ? job : &own};
    search.scenario.event = NULL;
    gather_parts(tests, scenario->given->root);
    if (tests->len > MOST_PARTS) {
        g_ptr_array_set_size(tests, 0);
        g_ptr_array_add(tests, scenario->given->root);
    }

    /* There are many counts to make, so each must be quick; none of their figures is shown. */
    const bool was_hurried = search.job->hurried;
    const bool was_provisional = search.job->provisional;
    search.job->hurried = true;
    const PartSet parts = fewest_parts(&search);
    loosen(&search, parts);
    search.job->hurried = was_hurried;
    search.job->provisional = was_provisional;
    return crd_job_stopped(job) ? NULL : clash_in_words(&search, parts);
}
