#include "teach/exercises/quiz.h"

#include "platform/fault.h"
#include "teach/exercises/posing.h"

#include <glib/gi18n.h>

static const CrdPoser *const posers[CRD_N_TOPICS] = {
    [CRD_TOPIC_CHOOSING] = crd_choosing_posers,
    [CRD_TOPIC_KINDS] = crd_kinds_posers,
    [CRD_TOPIC_AT_LEAST] = crd_at_least_posers,
    [CRD_TOPIC_OR] = crd_or_posers,
    [CRD_TOPIC_GIVEN] = crd_given_posers,
    [CRD_TOPIC_STREETS] = crd_streets_posers,
    [CRD_TOPIC_FIVE_CARDS] = crd_five_cards_posers,
    [CRD_TOPIC_COMBOS] = crd_combos_posers,
    [CRD_TOPIC_OUTS] = crd_outs_posers,
    [CRD_TOPIC_EQUITY] = crd_equity_posers,
};

/* How many tries a question has to be new to the whole class, to be of its own kind, and at all. */
enum { TRIES_FOR_THE_CLASS = 10, TRIES_OF_ITS_KIND = 60, MOST_TRIES = 200 };

struct CrdQuiz {
    CrdTopicSet topics;
    uint32_t seed;
    CrdRandom random;
    guint sheet;
    guint index;        /* of the next question on it */
    GHashTable *asked;  /* the gist of each question, to the last sheet that had it, from 1 */
    GHashTable *firsts; /* those that began a sheet */
};

CrdQuiz *crd_quiz_new(CrdTopicSet topics, uint32_t seed)
{
    CrdQuiz *quiz = g_new(CrdQuiz, 1);
    *quiz = (CrdQuiz){topics,
                      seed,
                      crd_random_start(seed, 0),
                      .sheet = 1,
                      .asked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                      .firsts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return quiz;
}

void crd_quiz_free(CrdQuiz *quiz)
{
    g_hash_table_unref(quiz->asked);
    g_hash_table_unref(quiz->firsts);
    g_free(quiz);
}

static CrdTopic topic_in_turn(const CrdQuiz *quiz)
{
    CrdTopicSet rest = quiz->topics;
    for (guint skipped = quiz->index % crd_count_bits(rest); skipped > 0; skipped--)
        rest &= rest - 1;
    return (CrdTopic)crd_lowest_bit(rest);
}

/* A topic by itself starts with its easiest kind. Among others it may get only one turn, so the
 * seed chooses. */
static CrdPoser poser_in_turn(const CrdQuiz *quiz, CrdTopic topic, guint skipped)
{
    const guint n_topics = crd_count_bits(quiz->topics);
    const guint first =
        n_topics > 1 ? (uint16_t)crd_scramble(quiz->seed * CRD_GOLDEN_RATIO + topic) : 0;
    guint n_posers = 1;
    while (posers[topic][n_posers])
        n_posers++;
    return posers[topic][(first + quiz->index / n_topics + skipped) % n_posers];
}

/* An event's count and its chance are the same question, since one gives the other away. */
static char *gist_of(const CrdExercise *exercise)
{
    const CrdScenario *scenario = &exercise->scenario;
    return g_strconcat(exercise->text, scenario->event ? scenario->event->text : exercise->question,
                       scenario->given ? scenario->given->text : "", NULL);
}

/* No two sheets start alike, so no two are alike. */
static bool is_new_enough(const CrdQuiz *quiz, const char *gist, guint tries)
{
    const guint last = GPOINTER_TO_UINT(g_hash_table_lookup(quiz->asked, gist));
    if (tries >= MOST_TRIES || last == 0)
        return true;
    return tries >= TRIES_FOR_THE_CLASS && last != quiz->sheet &&
           (quiz->index > 0 || !g_hash_table_contains(quiz->firsts, gist));
}

CrdExercise *crd_quiz_next(CrdQuiz *quiz)
{
    const CrdTopic topic = topic_in_turn(quiz);
    for (guint tries = 0;; tries++) {
        g_autoptr(CrdExercise) exercise = crd_exercise_new(topic);
        poser_in_turn(quiz, topic, tries < TRIES_OF_ITS_KIND ? 0 : tries)(exercise, &quiz->random);
        g_autofree char *gist = gist_of(exercise);
        if (!is_new_enough(quiz, gist, tries))
            continue;
        if (quiz->index++ == 0)
            g_hash_table_add(quiz->firsts, g_strdup(gist));
        g_hash_table_insert(quiz->asked, g_steal_pointer(&gist), GUINT_TO_POINTER(quiz->sheet));
        return g_steal_pointer(&exercise);
    }
}

static bool add_next(CrdHandout *handout, CrdQuiz *quiz, CrdJob *job)
{
    g_autoptr(CrdExercise) exercise = crd_quiz_next(quiz);
    if (handout->answers == CRD_ANSWERS_IN_KEY && !crd_exercise_solve(exercise, job))
        return false;
    /* The question names any range itself. */
    crd_handout_add(handout,
                    &(CrdProblem){crd_scenario_without_ranges(&exercise->scenario), exercise->text,
                                  exercise->question, exercise->answer, exercise->working});
    return true;
}

CrdHandout *crd_class_set_handout(const CrdClassSet *set, CrdJob *job, GError **error)
{
    g_autoptr(CrdQuiz) quiz = crd_quiz_new(set->topics, set->seed);
    g_autoptr(CrdHandout) handout =
        crd_handout_new(crd_topics_title(set->topics),
                        _("Show your working. Give a chance as a fraction, or as a percentage."),
                        set->with_key ? CRD_ANSWERS_IN_KEY : CRD_ANSWERS_LEFT_OUT);
    g_autofree char *names = crd_write_topics(set->topics);
    handout->origin = g_strdup_printf(_("%s · seed %u"), names, set->seed);
    const CrdJobPhase whole = crd_job_phase(job);
    const int total = set->n_sheets * set->n_questions;
    for (int i = 0; i < total; i++) {
        if (i % set->n_questions == 0) {
            crd_handout_start_sheet(handout);
            quiz->sheet = handout->sheets->len;
            quiz->index = 0;
        }
        if (!crd_job_enter(job, whole, (double)i / total, (double)(i + 1) / total) ||
            !add_next(handout, quiz, job)) {
            crd_fail_stopped(error);
            return NULL;
        }
    }
    crd_job_leave(job, whole);
    return g_steal_pointer(&handout);
}
