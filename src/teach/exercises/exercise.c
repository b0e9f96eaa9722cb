#include "teach/exercises/exercise.h"

#include "notation/exact.h"
#include "report/compose.h"
#include "report/concealment.h"
#include "report/working-chart.h"
#include "teach/working-line.h"

CrdExercise *crd_exercise_new(CrdTopic topic)
{
    CrdExercise *exercise = g_new(CrdExercise, 1);
    *exercise = (CrdExercise){
        .topic = topic, .scenario = CRD_SCENARIO_INIT, .view = crd_view_default(CRD_PAGE_ASK)};
    mpq_init(exercise->value);
    return exercise;
}

void crd_exercise_free(CrdExercise *exercise)
{
    crd_scenario_clear(&exercise->scenario);
    mpq_clear(exercise->value);
    g_free(exercise->text);
    g_free(exercise->question);
    g_free(exercise->formula);
    g_free(exercise->answer);
    g_free(exercise->working);
    g_free(exercise);
}

static char *write_chance(const mpq_t value)
{
    enum { HUNDREDTHS_OF_A_PERCENT = 10000 };
    const CrdShare share = crd_share(mpz_get_d(mpq_numref(value)), mpz_get_d(mpq_denref(value)));
    const bool is_round = HUNDREDTHS_OF_A_PERCENT % (int64_t)share.whole.value == 0;
    return g_strdup_printf("%s/%s %s %s", crd_format_count(share.part).text,
                           crd_format_count(share.whole).text, is_round ? "=" : "≈",
                           crd_format_percent(share).text);
}

/* No question has counts that a double cannot hold. */
static void take_answer(CrdExercise *exercise, CrdShare share)
{
    g_assert(share.part.kind != CRD_COUNT_ESTIMATE && !share.part.digits && !share.whole.digits);
    mpq_set_d(exercise->value, share.part.value);
    if (exercise->asked == CRD_ASKED_COUNT) {
        exercise->answer = g_strdup(crd_format_count(share.part).text);
        return;
    }
    g_auto(MP_RAT) whole;
    mpq_init(&whole);
    mpq_set_d(&whole, share.whole.value);
    mpq_div(exercise->value, exercise->value, &whole);
    exercise->answer = exercise->asked == CRD_ASKED_CHANCE
                           ? write_chance(exercise->value)
                           : g_strdup(crd_format_percent(share).text);
}

bool crd_exercise_solve(CrdExercise *exercise, CrdJob *job)
{
    CrdView view = exercise->view;
    view.layout.table_only = true;
    view.layout.solo = crd_chart_id(CRD_CHART_WORKING);
    g_autoptr(CrdReport) report = crd_report_new(&exercise->scenario, &view, job);
    if (!report)
        return false;
    take_answer(exercise, report->caption.share);
    /* Where the page's working would be no formula, the question brings its own. */
    if (exercise->formula)
        exercise->working = g_strdup_printf("%s = %s", exercise->formula, exercise->answer);
    else if (!exercise->working && report->working)
        exercise->working = crd_working_line(report->working, mpq_get_d(exercise->value));
    return true;
}

CrdView crd_exercise_asking_view(const CrdExercise *exercise)
{
    CrdView view = exercise->view;
    view.concealment = (CrdConcealment){.on = true};
    /* Even with its figures hidden, a working shows the way. */
    view.layout.working = false;
    return view;
}

CrdView crd_exercise_answering_view(const CrdExercise *exercise)
{
    CrdView view = exercise->view;
    view.layout.solo = exercise->payoff;
    /* Ask's headline is a chance. */
    if (exercise->asked == CRD_ASKED_COUNT && view.question.page == CRD_PAGE_ASK)
        crd_reveal_result(&view.concealment, &view.layout.selected, exercise->answer);
    return view;
}
