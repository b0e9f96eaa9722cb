#include "app/export/export-dialog.h"

#include "app/chart/chart-choice.h"
#include "app/export/print.h"
#include "app/widgets/dialog.h"
#include "app/widgets/widget.h"
#include "charts/document.h"

#include <glib/gi18n.h>
#include <math.h>

enum { CHECK_SIDE = 8, MOST_PREVIEWED_CHARACTERS = 8000 };

/* Each list in the dialog is in the order of its enum, and the scales are 1, 2, 3 and 4. */
typedef struct {
    bool made;
    CrdPictureSize size;
    CrdExportOptions options; /* without the title, which belongs to a window */
} Choices;

static Choices last_choices;

struct _CrdExportDialog {
    AdwWindow parent_instance;
    CrdModel *model; /* its window's */
    GArray *chart_ids;
    CrdExportJob *job; /* NULL while the choices cannot be exported */
    bool filling;      /* the program, and not the user, is changing the fields */

    GtkWidget *export_button;
    GtkWidget *copy_button;
    GtkWidget *print_button;
    GtkStack *previews;
    GtkWidget *picture;
    GtkWidget *text_pane;
    GtkTextView *text;
    GtkEditable *title_entry;
    GtkDropDown *chart_choice;
    GtkDropDown *format_choice;
    GtkDropDown *size_choice;
    GtkWidget *sides;
    GtkEditable *width_entry;
    GtkEditable *height_entry;
    GtkDropDown *scale_choice;
    GtkDropDown *ground_choice;
    GtkCheckButton *shrink_choice;
    GtkCheckButton *grid_choice;
    GtkLabel *outcome;
};

G_DEFINE_FINAL_TYPE(CrdExportDialog, crd_export_dialog, ADW_TYPE_WINDOW)

static void draw_checks(cairo_t *cr, double width, double height)
{
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    for (int row = 0; row * CHECK_SIDE < height; row++) {
        for (int column = row % 2; column * CHECK_SIDE < width; column += 2)
            cairo_rectangle(cr, column * CHECK_SIDE, row * CHECK_SIDE, CHECK_SIDE, CHECK_SIDE);
    }
    cairo_set_source_rgb(cr, 0.9, 0.9, 0.9);
    cairo_fill(cr);
}

/* The export itself, made smaller, so that its lines break where the file's will. */
static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *dialog)
{
    const CrdExportJob *job = CRD_EXPORT_DIALOG(dialog)->job;
    if (!job)
        return;
    CrdExportOptions options = job->options;
    options.format = CRD_FORMAT_SVG;
    crd_export_cut_sheet(job->report, job->chart, &options);
    const CrdRect sheet = {0, 0, options.width - options.cut_width,
                           options.height - options.cut_height};
    const double zoom = MIN(width / sheet.width, height / sheet.height);
    const CrdRect shown = crd_rect_scaled(sheet, zoom);
    cairo_translate(cr, round((width - shown.width) / 2), round((height - shown.height) / 2));
    cairo_rectangle(cr, 0, 0, shown.width, shown.height);
    cairo_clip(cr);
    if (options.ground == CRD_GROUND_TRANSPARENT)
        draw_checks(cr, shown.width, shown.height);
    cairo_scale(cr, zoom, zoom);
    crd_export_draw(cr, job->report, job->chart, &options);
}

static void preview_figures(CrdExportDialog *self)
{
    const CrdExportJob *job = self->job;
    g_autoptr(GBytes) bytes = crd_export(job->report, job->chart, &job->options, NULL);
    g_autoptr(GString) text =
        g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    if (g_utf8_strlen(text->str, -1) > MOST_PREVIEWED_CHARACTERS) {
        g_string_truncate(text, g_utf8_offset_to_pointer(text->str, MOST_PREVIEWED_CHARACTERS) -
                                    text->str);
        g_string_append(text, "…");
    }
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->text), text->str, -1);
}

static bool read_size(CrdExportDialog *self, CrdExportOptions *options, GError **error)
{
    const CrdPictureSize size = gtk_drop_down_get_selected(self->size_choice);
    if (size != CRD_SIZE_CUSTOM) {
        crd_export_options_set_size(options, size);
        return true;
    }
    g_autofree char *width = g_strstrip(g_strdup(gtk_editable_get_text(self->width_entry)));
    g_autofree char *height = g_strstrip(g_strdup(gtk_editable_get_text(self->height_entry)));
    g_autofree char *text = g_strconcat(width, "×", height, NULL);
    if (!*width || !*height || width[strspn(width, "0123456789")] ||
        height[strspn(height, "0123456789")])
        return crd_fail(error, _("The width and the height are whole numbers, in digits alone"));
    return crd_read_picture_size(text, options, error);
}

static CrdExportJob *job_from_fields(CrdExportDialog *self, GError **error)
{
    CrdExportOptions options = last_choices.options;
    options.format = gtk_drop_down_get_selected(self->format_choice);
    options.scale = 1 + gtk_drop_down_get_selected(self->scale_choice);
    options.ground = gtk_drop_down_get_selected(self->ground_choice);
    if (crd_format_is_picture(options.format)) {
        if (!read_size(self, &options, error) ||
            !crd_read_picture_title(gtk_editable_get_text(self->title_entry), &options, error))
            return NULL;
        CrdExportOptions scaled = options;
        if (!crd_export_options_apply_scale(&scaled, error))
            return NULL;
    }
    options.shrinks = gtk_check_button_get_active(self->shrink_choice);
    options.with_grid = gtk_check_button_get_active(self->grid_choice);
    last_choices = (Choices){true, gtk_drop_down_get_selected(self->size_choice), options};
    last_choices.options.title = NULL;
    return crd_export_job_new(self->model,
                              crd_chart_choice_get(self->chart_choice, self->chart_ids).text,
                              &options, error);
}

static char *describe(const CrdExportJob *job)
{
    CrdExportOptions options = job->options;
    if (!crd_format_is_picture(options.format))
        return g_strdup(_("The figures, for a spreadsheet or a program"));
    crd_export_options_apply_scale(&options, NULL);
    crd_export_cut_sheet(job->report, job->chart, &options);
    const CrdRect size = crd_document_size(&options);
    if (options.on_a4 && options.format != CRD_FORMAT_PNG) {
        const CrdRect sheet =
            crd_rect_scaled(size, options.format == CRD_FORMAT_PDF ? 25.4 / 72 : 1);
        return g_strdup_printf(_("%d × %d mm"), (int)round(sheet.width), (int)round(sheet.height));
    }
    return g_strdup_printf(options.format == CRD_FORMAT_PDF ? _("%d × %d points")
                                                            : _("%d × %d pixels"),
                           (int)round(size.width), (int)round(size.height));
}

static void refresh(CrdExportDialog *self)
{
    if (self->filling)
        return;
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&self->job, crd_export_job_unref);
    self->job = job_from_fields(self, &error);

    const CrdFormat format = gtk_drop_down_get_selected(self->format_choice);
    const bool picture = crd_format_is_picture(format);
    gtk_widget_set_sensitive(GTK_WIDGET(self->title_entry), picture);
    gtk_widget_set_sensitive(GTK_WIDGET(self->size_choice), picture);
    gtk_widget_set_sensitive(self->sides, picture);
    gtk_widget_set_sensitive(GTK_WIDGET(self->ground_choice), picture);
    gtk_widget_set_sensitive(GTK_WIDGET(self->shrink_choice), picture);
    gtk_widget_set_sensitive(
        GTK_WIDGET(self->grid_choice),
        picture && !g_str_equal(crd_chart_choice_get(self->chart_choice, self->chart_ids).text,
                                CRD_CHART_GRID));
    gtk_widget_set_sensitive(GTK_WIDGET(self->scale_choice), format == CRD_FORMAT_PNG);
    gtk_widget_set_sensitive(self->export_button, self->job != NULL);
    gtk_widget_set_sensitive(self->copy_button, self->job != NULL);
    gtk_widget_set_sensitive(self->print_button, self->job && picture);

    g_autofree char *outcome = self->job ? describe(self->job) : g_strdup(error->message);
    gtk_label_set_text(self->outcome, outcome);
    crd_widget_set_css_class(GTK_WIDGET(self->outcome), "error", !self->job);
    if (self->job && !picture)
        preview_figures(self);
    gtk_stack_set_visible_child(self->previews,
                                self->job && !picture ? self->text_pane : self->picture);
    gtk_widget_queue_draw(self->picture);
}

static void fill_sides(CrdExportDialog *self, const CrdExportOptions *options)
{
    g_autofree char *width = g_strdup_printf("%d", options->width);
    g_autofree char *height = g_strdup_printf("%d", options->height);
    self->filling = true;
    gtk_editable_set_text(self->width_entry, width);
    gtk_editable_set_text(self->height_entry, height);
    self->filling = false;
}

static void on_size_chosen(CrdExportDialog *self)
{
    CrdExportOptions options = CRD_EXPORT_OPTIONS_INIT;
    if (gtk_drop_down_get_selected(self->size_choice) != CRD_SIZE_CUSTOM &&
        read_size(self, &options, NULL))
        fill_sides(self, &options);
    refresh(self);
}

static void on_side_typed(CrdExportDialog *self)
{
    /* A size in numbers is meant exactly, until the user says otherwise. */
    if (!self->filling && gtk_drop_down_get_selected(self->size_choice) != CRD_SIZE_CUSTOM) {
        gtk_drop_down_set_selected(self->size_choice, CRD_SIZE_CUSTOM);
        gtk_check_button_set_active(self->shrink_choice, FALSE);
    }
    refresh(self);
}

static void on_title_typed(CrdExportDialog *self)
{
    crd_window_file_set_picture_title(crd_model_get_file(self->model),
                                      gtk_editable_get_text(self->title_entry));
    refresh(self);
}

static void list_charts(CrdExportDialog *self, const char *wanted)
{
    self->filling = true;
    crd_chart_choice_fill(self->chart_choice, &self->chart_ids, crd_model_get_report(self->model),
                          _("The whole page"), wanted);
    self->filling = false;
}

static void on_report(CrdExportDialog *self)
{
    list_charts(self, crd_chart_choice_get(self->chart_choice, self->chart_ids).text);
    refresh(self);
}

/* The dialog closes first, so that what follows stands over the window. */
static void finish(CrdExportDialog *self, void (*send)(CrdExportJob *job, GtkWindow *window))
{
    g_autoptr(CrdExportJob) job = g_steal_pointer(&self->job);
    GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(self));
    if (!job)
        return;
    gtk_window_destroy(GTK_WINDOW(self));
    send(job, window);
}

static void on_export(CrdExportDialog *self)
{
    finish(self, crd_export_job_save_asking);
}

static void on_copy(CrdExportDialog *self)
{
    finish(self, crd_export_job_copy);
}

static void on_print(CrdExportDialog *self)
{
    finish(self, crd_print);
}

static void crd_export_dialog_dispose(GObject *object)
{
    CRD_EXPORT_DIALOG(object)->filling = true;
    G_OBJECT_CLASS(crd_export_dialog_parent_class)->dispose(object);
}

static void crd_export_dialog_finalize(GObject *object)
{
    CrdExportDialog *self = CRD_EXPORT_DIALOG(object);
    g_clear_pointer(&self->job, crd_export_job_unref);
    g_clear_pointer(&self->chart_ids, g_array_unref);
    G_OBJECT_CLASS(crd_export_dialog_parent_class)->finalize(object);
}

static void crd_export_dialog_class_init(CrdExportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = crd_export_dialog_dispose;
    G_OBJECT_CLASS(class)->finalize = crd_export_dialog_finalize;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_DIALOG);
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "export-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdExportDialog, export_button);
    gtk_widget_class_bind_template_child(widget_class, CrdExportDialog, copy_button);
    gtk_widget_class_bind_template_child(widget_class, CrdExportDialog, print_button);
    gtk_widget_class_bind_template_child(widget_class, CrdExportDialog, previews);
    gtk_widget_class_bind_template_child(widget_class, CrdExportDialog, picture);
    gtk_widget_class_bind_template_child(widget_class, CrdExportDialog, text_pane);
    gtk_widget_class_bind_template_child(widget_class, CrdExportDialog, text);
    gtk_widget_class_bind_template_child(widget_class, CrdExportDialog, title_entry);
    gtk_widget_class_bind_template_child(widget_class, CrdExportDialog, chart_choice);
    gtk_widget_class_bind_template_child(widget_class, CrdExportDialog, format_choice);
    gtk_widget_class_bind_template_child(widget_class, CrdExportDialog, size_choice);
    gtk_widget_class_bind_template_child(widget_class, CrdExportDialog, sides);
    gtk_widget_class_bind_template_child(widget_class, CrdExportDialog, width_entry);
    gtk_widget_class_bind_template_child(widget_class, CrdExportDialog, height_entry);
    gtk_widget_class_bind_template_child(widget_class, CrdExportDialog, scale_choice);
    gtk_widget_class_bind_template_child(widget_class, CrdExportDialog, ground_choice);
    gtk_widget_class_bind_template_child(widget_class, CrdExportDialog, outcome);
    gtk_widget_class_bind_template_child(widget_class, CrdExportDialog, shrink_choice);
    gtk_widget_class_bind_template_child(widget_class, CrdExportDialog, grid_choice);
    gtk_widget_class_bind_template_callback(widget_class, on_export);
    gtk_widget_class_bind_template_callback(widget_class, on_copy);
    gtk_widget_class_bind_template_callback(widget_class, on_print);
}

static void crd_export_dialog_init(CrdExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->picture), draw_preview, self, NULL);
}

static void restore_choices(CrdExportDialog *self)
{
    if (!last_choices.made) {
        last_choices.options = (CrdExportOptions)CRD_EXPORT_OPTIONS_INIT;
        last_choices.options.ground = crd_ground_of_window();
    }
    const CrdExportOptions *options = &last_choices.options;
    gtk_editable_set_text(self->title_entry,
                          crd_window_file_get_picture_title(crd_model_get_file(self->model)));
    gtk_drop_down_set_selected(self->format_choice, options->format);
    gtk_drop_down_set_selected(self->size_choice, last_choices.size);
    gtk_drop_down_set_selected(self->scale_choice, (guint)options->scale - 1);
    gtk_drop_down_set_selected(self->ground_choice, options->ground);
    gtk_check_button_set_active(self->shrink_choice, options->shrinks);
    gtk_check_button_set_active(self->grid_choice, options->with_grid);
    fill_sides(self, options);
}

static void follow(CrdExportDialog *self, void *source, const char *signal,
                   void (*handler)(CrdExportDialog *self))
{
    g_signal_connect_object(source, signal, G_CALLBACK(handler), self, G_CONNECT_SWAPPED);
}

void crd_export_dialog_show(CrdPart *part, const char *chart)
{
    CrdExportDialog *self = g_object_new(CRD_TYPE_EXPORT_DIALOG, NULL);
    self->model = part->model;
    crd_dialog_attach(GTK_WINDOW(self), crd_part_window(part));
    restore_choices(self);
    list_charts(self, chart);
    follow(self, self->title_entry, "changed", on_title_typed);
    follow(self, self->chart_choice, "notify::selected", refresh);
    follow(self, self->format_choice, "notify::selected", refresh);
    follow(self, self->size_choice, "notify::selected", on_size_chosen);
    follow(self, self->width_entry, "changed", on_side_typed);
    follow(self, self->height_entry, "changed", on_side_typed);
    follow(self, self->scale_choice, "notify::selected", refresh);
    follow(self, self->ground_choice, "notify::selected", refresh);
    follow(self, self->shrink_choice, "toggled", refresh);
    follow(self, self->grid_choice, "toggled", refresh);
    follow(self, self->model, "report", on_report);
    follow(self, self->model, "status", refresh);
    refresh(self);
    gtk_widget_grab_focus(crd_format_is_picture(last_choices.options.format)
                              ? GTK_WIDGET(self->title_entry)
                              : self->export_button);
    gtk_window_present(GTK_WINDOW(self));
}
