#include "app/model/model.h"

#include "app/model/defaults.h"
#include "app/model/history.h"
#include "app/model/worker.h"
#include "report/compose.h"

enum { SLOW_AFTER_MS = 150, PROGRESS_EVERY_MS = 50 };

typedef struct {
    CrdHistory *history; /* NULL while nothing is set aside */
    CrdView view;
    CrdScenario *pinned;
} Aside;

struct _CrdModel {
    GObject parent_instance;
    CrdHistory *history;
    CrdScenario scenario; /* the history's present one, at an address that no edit moves */
    CrdView view;
    CrdScenario *pinned;
    CrdDefaults defaults;
    CrdWindowFile *file;
    Aside aside; /* for a lesson */
    Aside lent;  /* for the editor, which a lesson may interrupt */
    CrdWorker *worker;
    CrdWorker *arranger; /* shows a first answer anew while the worker goes on */
    bool rearranged;     /* since the worker's last request */
    CrdReport *report;
    CrdReport *grid_report; /* made when asked for, unless the report is current */
    CrdStatus status;
    gint64 last_duration; /* of the last count that was answered */
    gint64 answered_at;
    guint progress_timer;
};

enum { SIGNAL_CHANGED, SIGNAL_REPORT, SIGNAL_STATUS, SIGNAL_PROGRESS, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(CrdModel, crd_model, G_TYPE_OBJECT)

static void report_progress(void *data);

static void set_status(CrdModel *self, CrdStatus status)
{
    self->status = status;
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    if (status == CRD_STATUS_COUNTING || status == CRD_STATUS_SLOW || status == CRD_STATUS_REFINING)
        self->progress_timer = g_timeout_add_once(
            status == CRD_STATUS_SLOW ? PROGRESS_EVERY_MS : SLOW_AFTER_MS, report_progress, self);
    g_signal_emit(self, signals[SIGNAL_STATUS], 0);
}

static void report_progress(void *data)
{
    CrdModel *self = data;
    self->progress_timer = g_timeout_add_once(PROGRESS_EVERY_MS, report_progress, self);
    if (self->status == CRD_STATUS_COUNTING)
        set_status(self, CRD_STATUS_SLOW);
    g_signal_emit(self, signals[SIGNAL_PROGRESS], 0);
}

static void emit_changed(CrdModel *self)
{
    CrdScenarioFile present = {
        .scenario = *crd_model_get_scenario(self), .pinned = self->pinned, .view = self->view};
    /* No file keeps it, so a change of it leaves nothing to save. */
    present.view.question.precision = CRD_DEFAULT_PRECISION;
    const CrdWhose unless_aside = crd_model_is_lent(self) ? CRD_OF_EDITOR : CRD_OF_USER;
    crd_window_file_follow(self->file, present,
                           crd_model_is_aside(self) ? CRD_OF_LESSON : unless_aside);
    g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
}

static void take_report(CrdReport *report, CrdAnswerKind kind, void *data)
{
    CrdModel *self = data;
    /* The worker has the counts now, so it soon has them in the present order. */
    if (self->rearranged && kind == CRD_ANSWER_FINAL) {
        crd_model_resume(self);
        return;
    }
    g_clear_pointer(&self->report, crd_report_unref);
    self->report = crd_report_ref(report);
    if (kind != CRD_ANSWER_OVERTAKEN) {
        /* A chart that the scenario no longer has should not fill the page again by surprise. */
        const bool adjusted =
            kind == CRD_ANSWER_FINAL && *self->view.layout.solo.text && !crd_report_solo(report);
        if (adjusted)
            self->view.layout.solo = crd_chart_id("");
        /* What a frame may wait for is a request's first answer. */
        if (self->status != CRD_STATUS_REFINING)
            self->last_duration = report->duration;
        self->answered_at = g_get_monotonic_time();
        g_clear_pointer(&self->grid_report, crd_report_unref);
        self->grid_report = crd_report_ref(report);
        const CrdStatus unfinished =
            crd_worker_is_stopped(self->worker) ? CRD_STATUS_UNREFINED : CRD_STATUS_REFINING;
        if (adjusted) {
            /* This report was composed around that chart. */
            crd_model_resume(self);
            emit_changed(self);
        } else {
            set_status(self, kind == CRD_ANSWER_FINAL ? CRD_STATUS_CURRENT : unfinished);
        }
    }
    g_signal_emit(self, signals[SIGNAL_REPORT], 0);
}

static void take_rearranged(CrdReport *report, CrdAnswerKind kind, void *data)
{
    CrdModel *self = data;
    if (!self->rearranged || kind == CRD_ANSWER_OVERTAKEN)
        return;
    g_clear_pointer(&self->report, crd_report_unref);
    self->report = crd_report_ref(report);
    g_signal_emit(self, signals[SIGNAL_REPORT], 0);
}

void crd_model_resume(CrdModel *self)
{
    self->rearranged = false;
    crd_worker_stop(self->arranger);
    crd_worker_request(self->worker, crd_model_get_scenario(self), self->pinned, &self->view);
    /* The clock runs from the first unanswered edit, so that a stream of edits cannot hide it. */
    if (crd_model_is_answered(self))
        set_status(self, CRD_STATUS_COUNTING);
    else if (self->status == CRD_STATUS_STOPPED)
        set_status(self, CRD_STATUS_SLOW);
}

void crd_model_await(CrdModel *self, int most_ms)
{
    /* Where counts have been slow, waiting would only delay the frame that shows the edit. */
    if (self->status == CRD_STATUS_COUNTING &&
        self->last_duration < most_ms * G_TIME_SPAN_MILLISECOND)
        crd_worker_await(self->worker, most_ms);
}

/* An exact count may take hours, so it is asked for one question at a time. */
static void leave_exact_method(CrdView *view)
{
    if (view->question.precision.method == CRD_METHOD_EXACT)
        view->question.precision.method = CRD_METHOD_AUTO;
}

void crd_model_count_exactly(CrdModel *self)
{
    self->view.question.precision.method = CRD_METHOD_EXACT;
    crd_model_recompose(self);
}

void crd_model_stop(CrdModel *self)
{
    if (self->status == CRD_STATUS_CURRENT)
        return;
    crd_worker_stop(self->worker);
    if (!crd_model_is_answered(self)) {
        set_status(self, CRD_STATUS_STOPPED);
        return;
    }
    leave_exact_method(&self->view);
    set_status(self, CRD_STATUS_UNREFINED);
    emit_changed(self);
}

/* The seat in view must be at the table, and the present step keeps the question for Undo. */
static void settle_step(CrdModel *self)
{
    crd_scenario_clear(&self->scenario);
    self->scenario = crd_scenario_copy(crd_history_present(self->history));
    const CrdSeat last = (CrdSeat)(self->scenario.n_seats - 1);
    self->view.question.player = MIN(self->view.question.player, last);
    *crd_history_question(self->history) = self->view.question;
}

void crd_model_recompose(CrdModel *self)
{
    settle_step(self);
    g_clear_pointer(&self->grid_report, crd_report_unref);
    crd_model_resume(self);
    emit_changed(self);
}

static void aside_clear(Aside *aside)
{
    g_clear_pointer(&aside->history, crd_history_free);
    g_clear_pointer(&aside->pinned, crd_scenario_free);
}

static void crd_model_finalize(GObject *object)
{
    CrdModel *self = CRD_MODEL(object);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    crd_worker_free(self->worker);
    crd_worker_free(self->arranger);
    crd_history_free(self->history);
    crd_scenario_clear(&self->scenario);
    crd_scenario_free(self->pinned);
    g_object_unref(self->file);
    crd_defaults_clear(&self->defaults);
    aside_clear(&self->aside);
    aside_clear(&self->lent);
    g_clear_pointer(&self->grid_report, crd_report_unref);
    g_clear_pointer(&self->report, crd_report_unref);
    G_OBJECT_CLASS(crd_model_parent_class)->finalize(object);
}

static void crd_model_class_init(CrdModelClass *class)
{
    static const char *const names[N_SIGNALS] = {"changed", "report", "status", "progress"};
    G_OBJECT_CLASS(class)->finalize = crd_model_finalize;
    for (int i = 0; i < N_SIGNALS; i++)
        signals[i] = g_signal_new(names[i], CRD_TYPE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void crd_model_init(CrdModel *self)
{
    self->worker = crd_worker_new(take_report, self);
    self->arranger = crd_worker_new_hurried(take_rearranged, self);
}

CrdModel *crd_model_new_take_file(CrdWindowFile *file)
{
    const CrdScenarioFile *contents = crd_window_file_get_contents(file);
    CrdModel *self = g_object_new(CRD_TYPE_MODEL, NULL);
    self->file = file;
    self->history = crd_history_new(&contents->scenario);
    self->pinned = crd_scenario_dup(contents->pinned);
    self->view = contents->view;
    self->defaults = crd_defaults_for(&contents->scenario, contents->view.question.page);
    settle_step(self);
    crd_model_resume(self);
    return self;
}

CrdModel *crd_model_new(const CrdScenario *scenario, const CrdView *view)
{
    const CrdScenarioFile contents = {.scenario = *scenario, .view = *view};
    return crd_model_new_take_file(crd_window_file_new(&contents, NULL, NULL));
}

CrdWindowFile *crd_model_get_file(CrdModel *self)
{
    return self->file;
}

const CrdScenario *crd_model_get_scenario(CrdModel *self)
{
    return &self->scenario;
}

CrdScenario crd_model_draft(CrdModel *self)
{
    return crd_scenario_copy(crd_model_get_scenario(self));
}

CrdWrittenRange *crd_model_get_range(CrdModel *self)
{
    return crd_model_get_scenario(self)->players[self->view.question.player].range;
}

const CrdView *crd_model_get_view(CrdModel *self)
{
    return &self->view;
}

CrdReport *crd_model_get_report(CrdModel *self)
{
    return self->report;
}

CrdReport *crd_model_get_grid_report(CrdModel *self)
{
    if (!self->grid_report)
        self->grid_report = crd_report_new_compared_grid(crd_model_get_scenario(self),
                                                         crd_model_get_pinned(self), &self->view);
    return self->grid_report;
}

CrdStatus crd_model_get_status(CrdModel *self)
{
    return self->status;
}

bool crd_model_is_answered(CrdModel *self)
{
    return self->status == CRD_STATUS_CURRENT || self->status == CRD_STATUS_REFINING ||
           self->status == CRD_STATUS_UNREFINED;
}

double crd_model_get_progress(CrdModel *self)
{
    return crd_worker_progress(self->worker);
}

/* By the pace so far, once there is one, and until then by the model of the cost. */
double crd_model_get_seconds_left(CrdModel *self)
{
    const double passed = (double)(g_get_monotonic_time() - self->answered_at) / G_TIME_SPAN_SECOND;
    const double done = crd_model_get_progress(self);
    return passed > 1 && done > 0 ? passed * (1 - done) / done
                                  : self->report->provenance.exact_seconds * (1 - done);
}

/* A lesson's step, and two scenarios that are compared, stay as they were set. */
static bool follows_defaults(CrdModel *self)
{
    return !crd_model_is_aside(self) && !crd_model_is_lent(self) && !crd_model_get_pinned(self);
}

void crd_model_take_filter_as_example(CrdModel *self)
{
    crd_defaults_clear(&self->defaults);
    self->defaults.example = crd_filter_ref(crd_model_get_scenario(self)->filter);
}

void crd_model_keep_street(CrdModel *self)
{
    if (!crd_model_is_aside(self) && !crd_model_is_lent(self))
        self->defaults.street_chosen = true;
}

bool crd_model_edit(CrdModel *self, const CrdScenario *draft, const void *author, GError **error)
{
    if (!crd_scenario_check(draft, error))
        return false;
    if (crd_scenario_equal(draft, crd_model_get_scenario(self)))
        return true;
    g_auto(CrdScenario) edited = crd_scenario_copy(draft);
    if (follows_defaults(self))
        crd_defaults_follow_edit(&self->defaults, crd_model_get_scenario(self), &edited,
                                 &self->view);
    if (!crd_scenario_counts_alike(&edited, crd_model_get_scenario(self)))
        leave_exact_method(&self->view);
    crd_history_add(self->history, &edited, author);
    self->view.pointed = (CrdMarkId){0};
    /* New figures are guessed afresh. */
    self->view.concealment = (CrdConcealment){.on = self->view.concealment.on};
    crd_model_recompose(self);
    return true;
}

void crd_model_edit_with_view(CrdModel *self, const CrdScenario *draft, const CrdView *view)
{
    const CrdView undone = crd_view_restored(*view, &self->view.question);
    self->view = *view;
    if (!crd_scenario_equal(draft, crd_model_get_scenario(self)) &&
        crd_model_edit(self, draft, NULL, NULL))
        return;
    if (!crd_view_equal(&undone, view))
        crd_history_repeat(self->history);
    crd_model_recompose(self);
}

void crd_model_load(CrdModel *self, const CrdScenarioFile *contents, const char *path)
{
    crd_history_add(self->history, &contents->scenario, NULL);
    self->view = contents->view;
    crd_defaults_clear(&self->defaults);
    self->defaults = crd_defaults_for(&contents->scenario, contents->view.question.page);
    crd_model_recompose(self);
    crd_model_set_pinned(self, contents->pinned);
    crd_window_file_set_title(self->file, contents->title ? contents->title : "", NULL);
    crd_window_file_set_saved(self->file, path, contents);
}

void crd_model_turn_page(CrdModel *self, const CrdView *view)
{
    CrdView turned = *view;
    if (view->question.page != self->view.question.page)
        leave_exact_method(&turned);
    if (view->question.page != self->view.question.page && follows_defaults(self)) {
        g_auto(CrdScenario) scenario = crd_model_draft(self);
        crd_defaults_follow_page(&self->defaults, &scenario, &turned);
        crd_history_amend(self->history, &scenario);
    }
    crd_model_set_view(self, &turned);
}

void crd_model_end_step(CrdModel *self)
{
    crd_history_end_step(self->history);
}

static bool only_rearranges(const CrdView *view, const CrdView *old)
{
    const CrdOptionsInfo *options = crd_page_info(view->question.page)->options;
    CrdView undone = *view;
    if (options && options->rearrange)
        options->rearrange(&undone, old);
    return crd_view_equal(&undone, old);
}

/* A slow count goes on meanwhile, and a stopped one stays so. */
static void rearrange(CrdModel *self)
{
    self->rearranged = true;
    settle_step(self);
    crd_worker_request(self->arranger, crd_model_get_scenario(self), self->pinned, &self->view);
    emit_changed(self);
}

void crd_model_set_view(CrdModel *self, const CrdView *view)
{
    if (crd_view_equal(view, &self->view))
        return;
    const bool leaves_count = crd_model_is_answered(self) && self->status != CRD_STATUS_CURRENT &&
                              only_rearranges(view, &self->view);
    self->view = *view;
    if (leaves_count)
        rearrange(self);
    else
        crd_model_recompose(self);
}

const CrdScenario *crd_model_get_pinned(CrdModel *self)
{
    return self->pinned;
}

void crd_model_set_pinned(CrdModel *self, const CrdScenario *pinned)
{
    if (crd_scenario_equal_or_absent(pinned, self->pinned))
        return;
    G_GNUC_UNUSED g_autoptr(CrdScenario) old = self->pinned;
    self->pinned = crd_scenario_dup(pinned);
    crd_model_recompose(self);
}

static void put_away(CrdModel *self, Aside *place, const CrdScenario *stand_in)
{
    *place = (Aside){self->history, self->view, g_steal_pointer(&self->pinned)};
    self->history = crd_history_new(stand_in);
    crd_model_recompose(self);
}

static void fetch_back(CrdModel *self, Aside *place)
{
    crd_scenario_free(self->pinned);
    self->pinned = g_steal_pointer(&place->pinned);
    crd_history_free(self->history);
    self->history = g_steal_pointer(&place->history);
    self->view = place->view;
    crd_model_end_step(self);
    crd_model_recompose(self);
}

void crd_model_set_aside(CrdModel *self, const CrdScenario *stand_in)
{
    g_return_if_fail(!crd_model_is_aside(self));
    put_away(self, &self->aside, stand_in);
}

bool crd_model_is_aside(CrdModel *self)
{
    return self->aside.history != NULL;
}

void crd_model_bring_back(CrdModel *self)
{
    g_return_if_fail(crd_model_is_aside(self));
    fetch_back(self, &self->aside);
}

void crd_model_lend(CrdModel *self)
{
    g_return_if_fail(!crd_model_is_aside(self) && !crd_model_is_lent(self));
    put_away(self, &self->lent, crd_model_get_scenario(self));
}

bool crd_model_is_lent(CrdModel *self)
{
    return self->lent.history != NULL;
}

void crd_model_take_back(CrdModel *self)
{
    g_return_if_fail(crd_model_is_lent(self) && !crd_model_is_aside(self));
    CrdHistory *own = self->lent.history;
    if (!crd_scenario_equal(crd_model_get_scenario(self), crd_history_present(own))) {
        crd_history_add(own, crd_model_get_scenario(self), NULL);
        *crd_history_question(own) = self->view.question;
        crd_history_move(own, -1);
    }
    fetch_back(self, &self->lent);
}

bool crd_model_can_undo(CrdModel *self)
{
    return crd_history_can_move(self->history, -1);
}

bool crd_model_can_redo(CrdModel *self)
{
    return crd_history_can_move(self->history, +1);
}

/* The step may have been made on a page with another usual street. */
static void move_in_history(CrdModel *self, int direction)
{
    crd_history_move(self->history, direction);
    self->view = crd_view_restored(self->view, crd_history_question(self->history));
    leave_exact_method(&self->view);
    if (follows_defaults(self)) {
        CrdScenario scenario = *crd_history_present(self->history);
        crd_defaults_set_street(&self->defaults, &scenario, self->view.question.page);
        crd_history_amend(self->history, &scenario);
    }
    crd_model_recompose(self);
}

void crd_model_undo(CrdModel *self)
{
    move_in_history(self, -1);
}

void crd_model_redo(CrdModel *self)
{
    move_in_history(self, +1);
}
