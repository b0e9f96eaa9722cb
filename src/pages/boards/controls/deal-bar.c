#include "pages/boards/controls/deal-bar.h"

#include "app/widgets/notation-entry.h"
#include "app/widgets/widget.h"
#include "core/narrowing.h"
#include "notation/question-flags.h"
#include "pages/boards/sample-page.h"

#include <glib/gi18n.h>

/* A run adds a twelfth to the sample at each step, so it crosses the log scale at an even pace. The
 * largest step is dealt well before the window would dim. */
enum { STEP_EVERY_MS = 33, GROWTH_DIVISOR = 12 };
enum { LARGEST_STEP = 250000, LARGEST_STEP_BY_DEALS = 125000 };
enum { THOUSAND = 1000, NEW_SEEDS = 1000000 };
enum { SAMPLES_AT_ONCE = 100, USUAL_REPEATED_SIZE = 100 };

struct _CrdDealBar {
    CrdPart part;
    /* What the sample is of. */
    CrdScenario scenario;
    bool by_deals;
    int64_t size;
    uint32_t seed; /* of the entry's last good text */
    guint step_timer;
    gint64 last_step;

    GtkWidget *one_button;
    GtkWidget *thousand_button;
    GtkToggleButton *run_button;
    GtkWidget *reset_button;
    GtkWidget *each_box;
    GtkSpinButton *each_button;
    CrdEntry *seed_entry;
    GtkLabel *seed_fault;
};

G_DEFINE_FINAL_TYPE(CrdDealBar, crd_deal_bar, CRD_TYPE_PART)

static CrdSampleView sample_of(CrdDealBar *self)
{
    return crd_boards_options(crd_model_get_view(self->part.model))->sample;
}

static void show_sample(CrdDealBar *self, CrdSampleView sample)
{
    CrdView view = *crd_model_get_view(self->part.model);
    sample.size = crd_sample_settled_size(&sample);
    crd_boards_edit(&view)->sample = sample;
    crd_model_set_view(self->part.model, &view);
}

static void start_again(CrdDealBar *self, uint32_t seed)
{
    CrdSampleView sample = sample_of(self);
    sample.seed = seed;
    sample.size = 0;
    show_sample(self, sample);
}

/* Repeated samples are dealt whole. */
static CrdSampleView with_more(CrdSampleView sample, int64_t boards)
{
    sample.size += MAX(boards, sample.each);
    sample.size = crd_sample_settled_size(&sample);
    return sample;
}

static void deal_more(CrdDealBar *self, int64_t boards)
{
    show_sample(self, with_more(sample_of(self), boards));
}

static void pause_run(CrdDealBar *self)
{
    gtk_toggle_button_set_active(self->run_button, FALSE);
}

static gboolean take_step(void *data)
{
    CrdDealBar *self = data;
    self->step_timer = 0;
    self->last_step = g_get_monotonic_time();
    const int largest = self->by_deals ? LARGEST_STEP_BY_DEALS : LARGEST_STEP;
    deal_more(self, CLAMP(sample_of(self).size / GROWTH_DIVISOR, 1, largest));
    return G_SOURCE_REMOVE;
}

/* A step waits for the report of the one before, and by its low priority, for the frame too. */
static void plan_step(CrdDealBar *self)
{
    g_clear_handle_id(&self->step_timer, g_source_remove);
    const CrdStatus status = crd_model_get_status(self->part.model);
    if (status == CRD_STATUS_STOPPED)
        pause_run(self);
    if (!crd_model_is_answered(self->part.model) || !gtk_toggle_button_get_active(self->run_button))
        return;
    const gint64 passed = (g_get_monotonic_time() - self->last_step) / G_TIME_SPAN_MILLISECOND;
    self->step_timer = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, MAX(0, STEP_EVERY_MS - passed),
                                          take_step, self, NULL);
}

static void on_run_toggled(CrdDealBar *self)
{
    const bool running = gtk_toggle_button_get_active(self->run_button);
    gtk_button_set_label(GTK_BUTTON(self->run_button), running ? _("Pause") : _("Run"));
    if (running && crd_model_get_status(self->part.model) == CRD_STATUS_STOPPED)
        crd_model_resume(self->part.model);
    plan_step(self);
}

static void on_one_clicked(CrdDealBar *self)
{
    pause_run(self);
    deal_more(self, 1);
}

static void on_thousand_clicked(CrdDealBar *self)
{
    pause_run(self);
    deal_more(self, sample_of(self).each > 0 ? SAMPLES_AT_ONCE * sample_of(self).each : THOUSAND);
}

static void on_reset_clicked(CrdDealBar *self)
{
    pause_run(self);
    start_again(self, sample_of(self).seed);
}

static void show_seed_fault(CrdDealBar *self, const GError *error)
{
    g_autofree char *fault = crd_entry_show_fault(self->seed_entry, error);
    crd_label_show(self->seed_fault, fault);
}

static void show_seed(CrdDealBar *self)
{
    self->seed = sample_of(self).seed;
    g_autofree char *text = g_strdup_printf("%u", self->seed);
    crd_entry_set_quietly(self->seed_entry, text);
    show_seed_fault(self, NULL);
}

static void follow_seed(CrdPart *part)
{
    CrdDealBar *self = CRD_DEAL_BAR(part);
    if (self->seed != sample_of(self).seed)
        show_seed(self);
}

static void on_seed_typed(CrdPart *part)
{
    CrdDealBar *self = CRD_DEAL_BAR(part);
    g_autoptr(GError) error = NULL;
    if (crd_read_seed(gtk_editable_get_text(GTK_EDITABLE(self->seed_entry)), &self->seed, &error) &&
        self->seed != sample_of(self).seed)
        start_again(self, self->seed);
    show_seed_fault(self, error);
}

static void on_new_seed_clicked(CrdDealBar *self)
{
    const uint32_t other = sample_of(self).seed % NEW_SEEDS + g_random_int_range(1, NEW_SEEDS);
    start_again(self, other % NEW_SEEDS);
}

static void repeat_samples_of(CrdDealBar *self, int each)
{
    CrdSampleView sample = sample_of(self);
    if (sample.each == each)
        return;
    pause_run(self);
    sample.each = each;
    sample.size = 0;
    show_sample(self, sample);
}

static void toggle_repeating(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdDealBar *self = part;
    repeat_samples_of(
        self, sample_of(self).each > 0 ? 0 : gtk_spin_button_get_value_as_int(self->each_button));
}

static void on_each_changed(CrdDealBar *self)
{
    if (self->part.model && sample_of(self).each > 0)
        repeat_samples_of(self, gtk_spin_button_get_value_as_int(self->each_button));
}

static void toggle_exact(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdSampleView sample = sample_of(part);
    sample.hides_exact = !sample.hides_exact;
    show_sample(part, sample);
}

static void show_options(CrdDealBar *self)
{
    const CrdSampleView sample = sample_of(self);
    const bool repeats = sample.each > 0;
    crd_part_set_action_state(self, "deal", g_variant_new_boolean(sample.shown));
    crd_part_set_action_state(self, "repeat-samples", g_variant_new_boolean(repeats));
    crd_part_set_action_state(self, "hide-exact", g_variant_new_boolean(sample.hides_exact));
    gtk_widget_set_visible(self->each_box, repeats);
    if (repeats && sample.each != gtk_spin_button_get_value_as_int(self->each_button))
        gtk_spin_button_set_value(self->each_button, sample.each);
    g_object_set(self->one_button, "label", repeats ? _("One Sample") : _("Deal One"),
                 "has-tooltip", !repeats, NULL);
    g_object_set(self->thousand_button, "label", repeats ? _("100 Samples") : _("Deal 1,000"),
                 "has-tooltip", !repeats, NULL);
}

static void show_what_can_be_done(CrdDealBar *self)
{
    const CrdReport *report = crd_model_get_report(self->part.model);
    const bool no_boards = report && crd_view_shows_sample(&report->view) &&
                           crd_boards_population(report)->total.all <= 0;
    const bool can_deal = !no_boards && with_more(sample_of(self), 1).size > sample_of(self).size;
    if (!can_deal)
        pause_run(self);
    gtk_widget_set_sensitive(self->one_button, can_deal);
    gtk_widget_set_sensitive(self->thousand_button, can_deal);
    gtk_widget_set_sensitive(GTK_WIDGET(self->run_button), can_deal);
    gtk_widget_set_sensitive(self->reset_button, sample_of(self).size > 0);
}

/* Returns whether it is another than before. */
static bool remember_population(CrdDealBar *self)
{
    g_auto(CrdScenario) in_play = crd_scenario_narrowed(crd_model_get_scenario(self->part.model));
    const bool by_deals = crd_sample_follows_ranges(&in_play, crd_model_get_view(self->part.model));
    if (by_deals == self->by_deals && crd_scenario_counts_alike(&in_play, &self->scenario))
        return false;
    crd_scenario_clear(&self->scenario);
    self->scenario = crd_scenario_copy(&in_play);
    self->by_deals = by_deals;
    return true;
}

static void on_changed(CrdDealBar *self)
{
    /* A file or a lesson that brings a population brings its sample too. */
    const bool resized = self->size != sample_of(self).size;
    self->size = sample_of(self).size;
    if (remember_population(self) && !resized)
        start_again(self, sample_of(self).seed);
    const bool shown = crd_view_shows_sample(crd_model_get_view(self->part.model));
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
    show_options(self);
    crd_part_enable_action(self, "show-three-way", !shown);
    if (!shown)
        pause_run(self);
    show_what_can_be_done(self);
}

static void toggle_mode(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdDealBar *self = part;
    CrdView view = *crd_model_get_view(self->part.model);
    crd_boards_edit(&view)->sample.shown = !crd_boards_options(&view)->sample.shown;
    view.layout.solo = crd_chart_id("");
    crd_model_set_view(self->part.model, &view);
}

/* The model goes with the window, but GTK may hold on to the bar for longer. */
static void crd_deal_bar_unroot(GtkWidget *widget)
{
    g_clear_handle_id(&CRD_DEAL_BAR(widget)->step_timer, g_source_remove);
    GTK_WIDGET_CLASS(crd_deal_bar_parent_class)->unroot(widget);
}

static void crd_deal_bar_finalize(GObject *object)
{
    crd_scenario_clear(&CRD_DEAL_BAR(object)->scenario);
    G_OBJECT_CLASS(crd_deal_bar_parent_class)->finalize(object);
}

static void crd_deal_bar_start(CrdPart *part)
{
    static const GActionEntry actions[] = {
        {.name = "deal", .activate = toggle_mode, .state = "false"},
        {.name = "repeat-samples", .activate = toggle_repeating, .state = "false"},
        {.name = "hide-exact", .activate = toggle_exact, .state = "false"},
    };
    CrdDealBar *self = CRD_DEAL_BAR(part);
    crd_part_add_actions(part, actions, G_N_ELEMENTS(actions));
    remember_population(self);
    crd_part_follow(part, "changed", G_CALLBACK(on_changed));
    crd_part_follow(part, "status", G_CALLBACK(plan_step));
    crd_part_follow(part, "report", G_CALLBACK(show_what_can_be_done));
    crd_entry_link(self->seed_entry, part, (CrdEntryLink){on_seed_typed, follow_seed});
    show_seed(self);
}

static void crd_deal_bar_class_init(CrdDealBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.start = crd_deal_bar_start;
    widget_class->unroot = crd_deal_bar_unroot;
    G_OBJECT_CLASS(class)->finalize = crd_deal_bar_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "deal-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdDealBar, one_button);
    gtk_widget_class_bind_template_child(widget_class, CrdDealBar, thousand_button);
    gtk_widget_class_bind_template_child(widget_class, CrdDealBar, run_button);
    gtk_widget_class_bind_template_child(widget_class, CrdDealBar, reset_button);
    gtk_widget_class_bind_template_child(widget_class, CrdDealBar, each_box);
    gtk_widget_class_bind_template_child(widget_class, CrdDealBar, each_button);
    gtk_widget_class_bind_template_child(widget_class, CrdDealBar, seed_entry);
    gtk_widget_class_bind_template_child(widget_class, CrdDealBar, seed_fault);
    gtk_widget_class_bind_template_callback(widget_class, on_one_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_thousand_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_run_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_reset_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_new_seed_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_each_changed);
}

static void crd_deal_bar_init(CrdDealBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_range(self->each_button, 1, CRD_LARGEST_REPEATED_SAMPLE);
    gtk_spin_button_set_increments(self->each_button, 10, 100);
    gtk_spin_button_set_value(self->each_button, USUAL_REPEATED_SIZE);
    crd_widget_ignore_wheel(GTK_WIDGET(self->each_button));
}
