#include "app/side-column/range-panel.h"

#include "app/chart/chart-input.h"
#include "app/chart/chart-menus.h"
#include "app/model/brush.h"
#include "app/model/edits.h"
#include "app/side-column/grid-legend.h"
#include "app/side-column/range-actions.h"
#include "app/side-column/range-chooser.h"
#include "app/widgets/notation-entry.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "count/heads-up/hand-ranking.h"
#include "notation/card-text.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

struct _CrdRangePanel {
    CrdPart part;
    CrdWrittenRange *shown; /* the range of the entry's last good text */
    CrdSeat seat;
    CrdBrush brush;

    CrdEntry *range_entry;
    GtkLabel *holding;
    GtkLabel *message;
    CrdChartView *grid;
    CrdGridLegend *legend;
    GtkBox *summary_row;
    GtkLabel *summary;
    GtkLabel *grid_note;
    GtkScale *brush_scale;
    GtkScale *top_scale;
    bool sliding; /* the top slider is making the present edit, or following one */
};

G_DEFINE_FINAL_TYPE(CrdRangePanel, crd_range_panel, CRD_TYPE_PART)

/* The slider rests at the range's share of a fresh deck, so that it starts from there. */
static void follow_with_slider(CrdRangePanel *self)
{
    if (self->sliding)
        return;
    const CrdScenario *scenario = crd_model_get_scenario(self->part.model);
    const int n_cards = crd_count_bits(crd_deck_cards(scenario->deck));
    const CrdWrittenRange *written = crd_model_get_range(self->part.model);
    double weight = 0;
    for (int combo = 0; written && combo < CRD_N_COMBOS; combo++)
        weight += written->range.weights[combo];
    self->sliding = true;
    gtk_range_set_value(GTK_RANGE(self->top_scale),
                        written ? 200 * weight / n_cards / (n_cards - 1) : 100);
    self->sliding = false;
}

static void remember_range(CrdRangePanel *self)
{
    follow_with_slider(self);
    G_GNUC_UNUSED g_autoptr(CrdWrittenRange) old = self->shown;
    self->shown = crd_written_range_ref(crd_model_get_range(self->part.model));
    self->seat = crd_model_get_view(self->part.model)->question.player;
}

static void show_message(CrdRangePanel *self, const GError *error, const char *notices)
{
    g_autofree char *fault = crd_entry_show_fault(self->range_entry, error);
    crd_label_show(self->message, fault ? fault : notices);
    crd_widget_set_css_class(GTK_WIDGET(self->message), "error", fault != NULL);
}

static void follow_range(CrdPart *part)
{
    CrdRangePanel *self = CRD_RANGE_PANEL(part);
    if (crd_model_get_range(self->part.model) == self->shown &&
        crd_model_get_view(self->part.model)->question.player == self->seat)
        return;
    remember_range(self);
    crd_entry_set_quietly(self->range_entry, crd_written_range_text(self->shown));
    show_message(self, NULL, "");
}

static void on_range_typed(CrdPart *part)
{
    CrdRangePanel *self = CRD_RANGE_PANEL(part);
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->range_entry)));
    g_autoptr(GPtrArray) notices = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_autoptr(GError) error = NULL;
    crd_edit_range(self->part.model, text, self->range_entry, notices, &error);
    remember_range(self);

    const bool offers = error && ((strchr(text, '\n') && crd_offer_hand_history(part, text)) ||
                                  crd_offer_ranges(part, text, _("The range")));
    if (offers)
        g_clear_error(&error);
    /* A pasted grid or file becomes the plain notation, which fits on the line. */
    if (offers || (!error && strchr(text, '\n')))
        crd_entry_set_quietly(self->range_entry, crd_written_range_text(self->shown));
    g_autofree char *joined = g_strjoinv(" ", (char **)notices->pdata);
    show_message(self, error, joined);
}

static void on_brush_changed(CrdRangePanel *self, GtkAdjustment *percent)
{
    self->brush.weight = round(gtk_adjustment_get_value(percent)) / 100;
}

/* A brush that is out of sight must hold no surprise. */
static void on_sliders_toggled(CrdRangePanel *self)
{
    gtk_range_set_value(GTK_RANGE(self->brush_scale), 100);
}

/* A cell of the grid, or else a combo such as "AsKs". */
static bool find_holding(CrdRangePanel *self, const char *name, CrdHolding *holding)
{
    CrdMarkWidget *cell = crd_chart_view_find_mark(self->grid, name);
    if (cell) {
        *holding = crd_mark_widget_get_mark(cell)->subject.holding;
        return true;
    }
    *holding = (CrdHolding){CRD_BY_COMBO, 0};
    while (holding->index < CRD_N_COMBOS && !g_str_equal(name, crd_holding_name(holding).text))
        holding->index++;
    return holding->index < CRD_N_COMBOS;
}

/* A holding, whether to take in the better ones, and whether the stroke continues. */
static void paint(GSimpleAction *action, GVariant *parameter, void *part)
{
    const char *name = NULL;
    gboolean and_better = FALSE;
    gboolean continues = FALSE;
    g_variant_get(parameter, "(&sbb)", &name, &and_better, &continues);
    CrdHolding holding;
    g_autoptr(GError) error = NULL;
    if (find_holding(part, name, &holding) &&
        !crd_brush_paint(&CRD_RANGE_PANEL(part)->brush, crd_part_model(part), holding,
                         (CrdDab){and_better, continues,
                                  crd_group_being_filled(G_ACTION_GROUP(crd_part_window(part)))},
                         &error) &&
        !continues)
        crd_tell_error(part, error);
}

static void on_top_changed(CrdRangePanel *self, GtkAdjustment *percent)
{
    if (self->sliding)
        return;
    g_autofree char *text = g_strdup_printf("%d%%", (int)round(gtk_adjustment_get_value(percent)));
    self->sliding = true;
    crd_edit_range(self->part.model, text, self->top_scale, NULL, NULL);
    self->sliding = false;
}

static void rank_hands(GTask *task, void *source, void *deck, GCancellable *cancellable)
{
    g_task_return_boolean(task, crd_hand_ranking(GPOINTER_TO_INT(deck)) != NULL);
}

/* The first share needs the ranking, so it is counted while the user reaches for the slider or
 * starts to type. */
static void prepare_top(CrdRangePanel *self)
{
    g_autoptr(GTask) task = g_task_new(NULL, NULL, NULL, NULL);
    g_task_set_task_data(task, GINT_TO_POINTER(crd_model_get_scenario(self->part.model)->deck),
                         NULL);
    g_task_run_in_thread(task, rank_hands);
}

static char *format_percent(GtkScale *scale, double percent, void *data)
{
    return g_strdup_printf(_("%s%%"), crd_format_number(round(percent)).text);
}

static void show_grid(CrdRangePanel *self)
{
    CrdReport *report = crd_model_get_grid_report(self->part.model);
    if (report == crd_chart_view_get_report(self->grid))
        return;
    crd_chart_view_show(self->grid, report, report->grid, (CrdFrame){0});
    crd_grid_legend_show(self->legend, report);
    g_autofree char *summary = g_markup_printf_escaped("<b>%s</b> %s", report->grid->caption.figure,
                                                       report->grid->caption.headline);
    gtk_label_set_markup(self->summary, summary);
    gtk_label_set_text(self->grid_note,
                       report->grid_note ? report->grid_note : _("Click or drag to paint."));
    /* Where pointing brings a note, its line is always there, or the grid would move. */
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->grid_note)),
                           report->grid_note ||
                               crd_page_info(report->view.question.page)->answers_pointing);
}

/* The frame then waits for the report. An idle would come too late after the pointer has moved. */
static void draw_grid_ahead(CrdRangePanel *self, GdkFrameClock *clock)
{
    g_signal_handlers_disconnect_by_func(clock, draw_grid_ahead, self);
    /* The model goes with the window, but GTK may hold on to the panel for longer. */
    if (!gtk_widget_get_realized(GTK_WIDGET(self)))
        return;
    show_grid(self);
    crd_chart_view_draw_ahead(self->grid);
}

static char *holding_in_words(const CrdScenario *scenario, CrdSeat seat)
{
    const CrdPlayer *player = &scenario->players[seat];
    g_autofree char *cards = crd_write_card_symbols(player->cards);
    g_autofree char *held =
        seat == CRD_YOU && !*player->name
            ? g_strdup_printf(_("You hold %s"), cards)
            /* TRANSLATORS: a seat's name, and two cards. */
            : g_strdup_printf(_("%s holds %s"), crd_seat_title(scenario, seat).text, cards);
    if (!player->range)
        return g_steal_pointer(&held);
    g_autofree char *range = crd_printable_line(crd_written_range_text(player->range));
    /* TRANSLATORS: “[You hold A♠ K♥], in place of [QQ+,AK]”. */
    return g_strdup_printf(_("%s, in place of %s"), held, range);
}

/* Two picked cards stand in for the range, and so for its entry. */
static void show_seat(CrdRangePanel *self)
{
    const CrdScenario *scenario = crd_model_get_scenario(self->part.model);
    const CrdSeat seat = crd_model_get_view(self->part.model)->question.player;
    const bool holds = crd_player_has_both_cards(&scenario->players[seat]);
    g_autofree char *holding = holds ? holding_in_words(scenario, seat) : NULL;
    crd_label_show(self->holding, holding);
    gtk_widget_set_visible(GTK_WIDGET(self->range_entry), !holds);
    if (holds)
        gtk_widget_set_visible(GTK_WIDGET(self->message), FALSE);

    /* TRANSLATORS: %s is a seat's name, such as “Opponent”. */
    g_autofree char *prompt =
        g_strdup_printf(_("%s: any two cards"), crd_seat_title(scenario, seat).text);
    if (g_strcmp0(prompt, gtk_entry_get_placeholder_text(GTK_ENTRY(self->range_entry))) != 0)
        gtk_entry_set_placeholder_text(GTK_ENTRY(self->range_entry), prompt);
}

/* The grid needs no worker, so it is made while the worker counts, once for all edits before a
 * frame. */
static void on_changed(CrdRangePanel *self)
{
    show_seat(self);
    const CrdReport *shown = crd_chart_view_get_report(self->grid);
    const CrdScenario in_play = crd_page_scenario(
        shown->view.question.page, crd_scenario_in_play(crd_model_get_scenario(self->part.model)));
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(self));
    if (clock &&
        (!crd_scenario_equal(&shown->scenario, &in_play) ||
         shown->view.question.player != crd_model_get_view(self->part.model)->question.player)) {
        g_signal_handlers_disconnect_by_func(clock, draw_grid_ahead, self);
        g_signal_connect_object(clock, "before-paint", G_CALLBACK(draw_grid_ahead), self,
                                G_CONNECT_SWAPPED);
        gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_BEFORE_PAINT);
    }
}

static void on_status(CrdRangePanel *self)
{
    if (crd_model_get_status(self->part.model) != CRD_STATUS_COUNTING)
        show_grid(self);
}

static void crd_range_panel_finalize(GObject *object)
{
    crd_written_range_unref(CRD_RANGE_PANEL(object)->shown);
    G_OBJECT_CLASS(crd_range_panel_parent_class)->finalize(object);
}

static void crd_range_panel_start(CrdPart *part)
{
    static const GActionEntry action = {
        .name = "paint", .activate = paint, .parameter_type = "(sbb)"};
    CrdRangePanel *self = CRD_RANGE_PANEL(part);
    show_grid(self);
    crd_chart_input_attach(self->grid, part->model);
    crd_part_add_actions(part, &action, 1);
    crd_add_range_actions(part);
    crd_part_follow(self, "changed", G_CALLBACK(on_changed));
    crd_part_follow(self, "status", G_CALLBACK(on_status));
    crd_part_follow(self, "progress", G_CALLBACK(show_grid));
    crd_entry_link(self->range_entry, part, (CrdEntryLink){on_range_typed, follow_range});
    follow_range(part);
}

static void crd_range_panel_class_init(CrdRangePanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.start = crd_range_panel_start;
    G_OBJECT_CLASS(class)->finalize = crd_range_panel_finalize;
    g_type_ensure(CRD_TYPE_CHART_VIEW);
    g_type_ensure(CRD_TYPE_GRID_LEGEND);
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "range-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdRangePanel, range_entry);
    gtk_widget_class_bind_template_child(widget_class, CrdRangePanel, message);
    gtk_widget_class_bind_template_child(widget_class, CrdRangePanel, grid);
    gtk_widget_class_bind_template_child(widget_class, CrdRangePanel, legend);
    gtk_widget_class_bind_template_child(widget_class, CrdRangePanel, summary_row);
    gtk_widget_class_bind_template_child(widget_class, CrdRangePanel, summary);
    gtk_widget_class_bind_template_child(widget_class, CrdRangePanel, grid_note);
    gtk_widget_class_bind_template_child(widget_class, CrdRangePanel, brush_scale);
    gtk_widget_class_bind_template_child(widget_class, CrdRangePanel, top_scale);
    gtk_widget_class_bind_template_child(widget_class, CrdRangePanel, holding);
    gtk_widget_class_bind_template_callback(widget_class, prepare_top);
    gtk_widget_class_bind_template_callback(widget_class, on_top_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_brush_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_sliders_toggled);
}

static void crd_range_panel_init(CrdRangePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->brush = (CrdBrush){1, 1};
    gtk_box_append(self->summary_row, crd_chart_buttons_new(CRD_PAGE_HANDS, CRD_CHART_GRID, true));
    crd_widget_ignore_wheel(GTK_WIDGET(self->top_scale));
    crd_widget_ignore_wheel(GTK_WIDGET(self->brush_scale));
    gtk_scale_set_format_value_func(self->brush_scale, format_percent, NULL, NULL);
    gtk_scale_set_format_value_func(self->top_scale, format_percent, NULL, NULL);
}
