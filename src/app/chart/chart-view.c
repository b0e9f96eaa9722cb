#include "app/chart/chart-view.h"

#include "app/chart/chart-menus.h"
#include "app/chart/screen.h"
#include "app/compat/compat.h"
#include "app/compat/picture-node.h"
#include "app/widgets/focus.h"
#include "app/widgets/widget.h"
#include "charts/spots.h"
#include "charts/stage.h"
#include "report/mark-terms.h"

#include <math.h>

enum { NAMING_DELAY_MS = 150 };

struct _CrdChartView {
    GtkWidget parent_instance;
    CrdReport *report;
    const CrdChart *chart;
    CrdFrame frame;
    double zoom;
    bool staged;

    GskRenderNode *picture; /* NULL when it must be drawn again */
    GByteArray *trace;      /* of drawing the picture */
    CrdSurvey survey;       /* of the picture, in a presentation */
    GArray *texts;          /* of CrdInkedText, in device pixels; empty until they are asked for */
    GArray *spots;          /* of CrdRect, in widget pixels */
    GPtrArray *marks;       /* of CrdMarkWidget */
    GtkWidget *buttons;
    int last_focused;
    guint naming; /* the timeout that will name the marks, or 0 */
};

static guint shown_signal;

G_DEFINE_FINAL_TYPE(CrdChartView, crd_chart_view, GTK_TYPE_WIDGET)

static void discard_picture(GtkWidget *widget)
{
    g_clear_pointer(&CRD_CHART_VIEW(widget)->picture, gsk_render_node_unref);
    gtk_widget_queue_allocate(widget);
    gtk_widget_queue_draw(widget);
}

static const CrdRect *spots_of(CrdChartView *self)
{
    return (const CrdRect *)(void *)self->spots->data;
}

static CrdCanvas canvas_of(CrdChartView *self)
{
    const CrdCanvas canvas = crd_screen_canvas(GTK_WIDGET(self), self->zoom);
    return self->staged ? crd_stage_canvas(&canvas) : canvas;
}

static void draw_picture(CrdChartView *self, int width, int height, bool notes_texts)
{
    CrdCanvas canvas = canvas_of(self);
    self->survey = (CrdSurvey)CRD_SURVEY_INIT;
    canvas.survey = self->staged ? &self->survey : NULL;
    g_autofree CrdRect *spots = g_new0(CrdRect, self->marks->len);
    crd_screen_begin(GTK_WIDGET(self), &canvas);
    canvas.trace = g_byte_array_set_size(self->trace, 0);
    g_array_set_size(self->texts, 0);
    canvas.inked = notes_texts ? self->texts : NULL;
    crd_chart_draw(&canvas, self->chart, (CrdRect){0, 0, width / self->zoom, height / self->zoom},
                   self->frame, spots);
    g_clear_pointer(&self->picture, gsk_render_node_unref);
    self->picture = crd_screen_end(GTK_WIDGET(self), &canvas);
    for (guint i = 0; i < self->marks->len; i++)
        g_array_index(self->spots, CrdRect, i) = crd_rect_scaled(spots[i], self->zoom);
}

static bool picture_shows(CrdChartView *self, const CrdChart *chart, CrdFrame frame)
{
    /* Most changes move a share, which is quicker to see than by a trace. */
    for (int i = 0; i < MIN(crd_chart_n_marks(chart), crd_chart_n_marks(self->chart)); i++) {
        if (crd_chart_mark(chart, i)->share.part.value !=
            crd_chart_mark(self->chart, i)->share.part.value)
            return false;
    }
    GtkWidget *widget = GTK_WIDGET(self);
    const CrdCanvas canvas = canvas_of(self);
    const CrdRect area = {0, 0, gtk_widget_get_width(widget) / self->zoom,
                          gtk_widget_get_height(widget) / self->zoom};
    return self->picture && crd_chart_has_trace(&canvas, chart, area, frame, self->trace);
}

static void allocate_buttons(CrdChartView *self, int width, int height)
{
    GtkRequisition size;
    gtk_widget_get_preferred_size(self->buttons, &size, NULL);
    const bool beside_legend = self->chart->untitled && !self->frame.alone;
    gtk_widget_size_allocate(self->buttons,
                             &(GtkAllocation){width - size.width,
                                              beside_legend ? height - size.height : 0, size.width,
                                              size.height},
                             -1);
}

/* Until its first layout, a chart's buttons lie unseen in the corner of the page. */
static void set_takes_input(GtkWidget *widget, bool takes)
{
    gtk_widget_set_can_target(widget, takes);
    gtk_widget_set_can_focus(widget, takes);
}

static void crd_chart_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    CrdChartView *self = CRD_CHART_VIEW(widget);
    if (!self->chart)
        return;
    set_takes_input(widget, true);
    if (!crd_screen_picture_fits(widget, self->picture))
        draw_picture(self, width, height, false);

    for (guint i = 0; i < self->marks->len; i++) {
        const CrdRect spot = spots_of(self)[i];
        const int x = (int)round(spot.x);
        const int y = (int)round(spot.y);
        crd_mark_widget_place(self->marks->pdata[i],
                              &(GtkAllocation){x, y, MAX(1, (int)round(spot.x + spot.width) - x),
                                               MAX(1, (int)round(spot.y + spot.height) - y)});
    }
    if (self->buttons)
        allocate_buttons(self, width, height);
    for (GtkWidget *child = gtk_widget_get_last_child(widget); GTK_IS_POPOVER(child);
         child = gtk_widget_get_prev_sibling(child))
        gtk_popover_present(GTK_POPOVER(child));
}

static void crd_chart_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    CrdChartView *self = CRD_CHART_VIEW(widget);
    if (self->picture)
        gtk_snapshot_append_node(snapshot, self->picture);
    GTK_WIDGET_CLASS(crd_chart_view_parent_class)->snapshot(widget, snapshot);
}

static bool focus_mark(CrdChartView *self, int index)
{
    return index >= 0 && index < (int)self->marks->len &&
           gtk_widget_grab_focus(self->marks->pdata[index]);
}

static bool move_among_marks(CrdChartView *self, guint from, GtkDirectionType direction)
{
    const int dx = (direction == GTK_DIR_RIGHT) - (direction == GTK_DIR_LEFT);
    const int dy = (direction == GTK_DIR_DOWN) - (direction == GTK_DIR_UP);
    return focus_mark(self,
                      crd_spot_towards(spots_of(self), (int)self->spots->len, (int)from, dx, dy));
}

/* The marks are one stop for Tab, before the buttons; the arrow keys move among them. */
static gboolean crd_chart_view_focus(GtkWidget *widget, GtkDirectionType direction)
{
    CrdChartView *self = CRD_CHART_VIEW(widget);
    GtkWidget *focus = gtk_widget_get_focus_child(widget);
    const bool forward = direction == GTK_DIR_TAB_FORWARD;
    const bool backward = direction == GTK_DIR_TAB_BACKWARD;
    guint index = 0;
    if (GTK_IS_POPOVER(focus))
        return gtk_widget_child_focus(focus, direction);
    if (focus && g_ptr_array_find(self->marks, focus, &index)) {
        self->last_focused = (int)index;
        if (!forward && !backward)
            return move_among_marks(self, index, direction);
        return forward && self->buttons && gtk_widget_child_focus(self->buttons, direction);
    }
    if (self->buttons && (focus || backward || !self->marks->len) &&
        gtk_widget_child_focus(self->buttons, direction))
        return TRUE;
    return (!focus || backward) &&
           focus_mark(self, MIN(self->last_focused, (int)self->marks->len - 1));
}

static void crd_chart_view_unmap(GtkWidget *widget)
{
    crd_focus_close_popover_in(widget);
    GTK_WIDGET_CLASS(crd_chart_view_parent_class)->unmap(widget);
}

static void crd_chart_view_dispose(GObject *object)
{
    g_clear_handle_id(&CRD_CHART_VIEW(object)->naming, g_source_remove);
    g_ptr_array_set_size(CRD_CHART_VIEW(object)->marks, 0);
    crd_widget_dispose(object);
}

static void crd_chart_view_finalize(GObject *object)
{
    CrdChartView *self = CRD_CHART_VIEW(object);
    g_clear_pointer(&self->report, crd_report_unref);
    g_clear_pointer(&self->picture, gsk_render_node_unref);
    g_byte_array_unref(self->trace);
    g_array_unref(self->texts);
    g_array_unref(self->spots);
    g_ptr_array_unref(self->marks);
    G_OBJECT_CLASS(crd_chart_view_parent_class)->finalize(object);
}

static void crd_chart_view_class_init(CrdChartViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = crd_chart_view_dispose;
    G_OBJECT_CLASS(class)->finalize = crd_chart_view_finalize;
    widget_class->size_allocate = crd_chart_view_size_allocate;
    widget_class->snapshot = crd_chart_view_snapshot;
    widget_class->unmap = crd_chart_view_unmap;
    widget_class->focus = crd_chart_view_focus;
    shown_signal = g_signal_new("shown", CRD_TYPE_CHART_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_css_name(widget_class, "chart");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void inked_text_clear(void *inked)
{
    g_free(((CrdInkedText *)inked)->text);
}

static void crd_chart_view_init(CrdChartView *self)
{
    self->zoom = 1;
    set_takes_input(GTK_WIDGET(self), false);
    self->trace = g_byte_array_new();
    self->texts = g_array_new(FALSE, FALSE, sizeof(CrdInkedText));
    g_array_set_clear_func(self->texts, inked_text_clear);
    self->spots = g_array_new(FALSE, TRUE, sizeof(CrdRect));
    self->marks = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_widget_unparent);
    crd_screen_watch(GTK_WIDGET(self), discard_picture);
}

/* Only assistive technology needs every description, and wording them all takes an eighth of a
 * frame's time. So they wait until the reports stop coming, but for the mark that has the focus. */
static void name_marks(void *view)
{
    CrdChartView *self = view;
    self->naming = 0;
    for (guint i = 0; i < self->marks->len; i++)
        crd_mark_widget_get_description(self->marks->pdata[i]);
}

static void update_marks(CrdChartView *self)
{
    const guint n_marks = self->chart->marks->len;
    if (self->marks->len > n_marks)
        g_ptr_array_set_size(self->marks, (int)n_marks);
    while (self->marks->len < n_marks) {
        GtkWidget *mark = g_object_new(CRD_TYPE_MARK_WIDGET, NULL);
        gtk_widget_insert_after(mark, GTK_WIDGET(self),
                                self->marks->len ? self->marks->pdata[self->marks->len - 1] : NULL);
        g_ptr_array_add(self->marks, mark);
    }
    g_array_set_size(self->spots, n_marks);
    for (guint i = 0; i < n_marks; i++)
        crd_mark_widget_set_mark(self->marks->pdata[i], self->chart,
                                 crd_chart_mark(self->chart, (int)i));
    GtkWidget *focus = gtk_widget_get_focus_child(GTK_WIDGET(self));
    if (CRD_IS_MARK_WIDGET(focus))
        crd_mark_widget_get_description(CRD_MARK_WIDGET(focus));
    g_clear_handle_id(&self->naming, g_source_remove);
    self->naming = g_timeout_add_once(NAMING_DELAY_MS, name_marks, self);
}

void crd_chart_view_show(CrdChartView *self, CrdReport *report, const CrdChart *chart,
                         CrdFrame frame)
{
    frame.alone = frame.alone || chart->alone;
    const bool reframed = !self->chart || frame.alone != self->frame.alone ||
                          !g_str_equal(chart->id, self->chart->id);
    if (reframed) {
        crd_focus_close_popover_in(GTK_WIDGET(self));
        g_clear_pointer(&self->buttons, crd_compat_unparent);
        if (frame.title_inset > 0) {
            self->buttons =
                crd_chart_buttons_new(report->view.question.page, chart->id, !frame.alone);
            gtk_widget_set_parent(self->buttons, GTK_WIDGET(self));
        }
    }
    /* A page's own control takes more of the title's room. */
    if (self->buttons && GTK_IS_BOX(gtk_widget_get_first_child(self->buttons))) {
        int width = 0;
        gtk_widget_measure(self->buttons, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
        frame.title_inset = width / crd_screen_text_zoom(GTK_WIDGET(self));
    }
    if (reframed || !picture_shows(self, chart, frame))
        discard_picture(GTK_WIDGET(self));
    if (reframed || !g_str_equal(chart->title, self->chart->title)) {
        g_autofree char *explanation = crd_chart_explanation(chart);
        crd_widget_set_name(self, chart->title);
        crd_widget_set_description(self, explanation ? explanation : "");
    }

    G_GNUC_UNUSED g_autoptr(CrdReport) old = self->report;
    self->report = crd_report_ref(report);
    self->chart = chart;
    self->frame = frame;
    update_marks(self);
    g_signal_emit(self, shown_signal, 0);
}

void crd_chart_view_draw_ahead(CrdChartView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    if (!self->picture && gtk_widget_get_mapped(widget) && gtk_widget_get_width(widget) > 0)
        draw_picture(self, gtk_widget_get_width(widget), gtk_widget_get_height(widget), false);
}

const CrdReport *crd_chart_view_get_report(CrdChartView *self)
{
    return self->report;
}

const CrdChart *crd_chart_view_get_chart(CrdChartView *self)
{
    return self->chart;
}

void crd_chart_view_set_zoom(CrdChartView *self, double zoom, bool staged)
{
    if (zoom != self->zoom || staged != self->staged)
        g_clear_pointer(&self->picture, gsk_render_node_unref);
    self->zoom = zoom;
    self->staged = staged;
}

double crd_chart_view_get_smallest(CrdChartView *self)
{
    return self->survey.smallest;
}

CrdMarkWidget *crd_chart_view_find_mark(CrdChartView *self, const char *key)
{
    const int index = self->chart ? crd_chart_find_mark(self->chart, key) : -1;
    return index < 0 ? NULL : self->marks->pdata[index];
}

CrdMarkWidget *crd_chart_view_mark_at(CrdChartView *self, double x, double y)
{
    const int index = crd_spot_at(spots_of(self), (int)self->spots->len, x, y);
    return index < 0 ? NULL : self->marks->pdata[index];
}

const GArray *crd_chart_view_get_texts(CrdChartView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    if (self->picture && self->texts->len == 0)
        draw_picture(self, gtk_widget_get_width(widget), gtk_widget_get_height(widget), true);
    return self->texts;
}

const char *crd_chart_view_text_at(CrdChartView *self, double x, double y)
{
    enum { REACH = 3 };
    GtkWidget *widget = GTK_WIDGET(self);
    const GArray *texts = crd_chart_view_get_texts(self);
    for (guint i = 0; i < texts->len; i++) {
        const CrdInkedText *inked = &g_array_index(texts, CrdInkedText, i);
        const CrdRect near = crd_rect_inset(
            crd_rect_scaled(inked->ink, 1.0 / crd_compat_scale(widget)), -REACH, -REACH);
        if (x >= near.x && x < near.x + near.width && y >= near.y && y < near.y + near.height)
            return inked->text;
    }
    return NULL;
}

bool crd_chart_view_is_paintable(CrdChartView *self)
{
    return self->chart && g_str_equal(self->chart->id, CRD_CHART_GRID);
}
