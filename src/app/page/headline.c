#include "app/page/headline.h"

#include "app/chart/screen.h"
#include "app/page/example-view.h"
#include "app/page/precision-bar.h"
#include "app/widgets/explaining.h"
#include "app/widgets/widget.h"
#include "charts/bar-parts.h"
#include "notation/card-text.h"

#include <glib/gi18n.h>

/* Of the size of the words. A figure that does not start their sentence stands out more. */
enum { FIGURE_PERCENT = 165, LONE_FIGURE_PERCENT = 210 };

struct _CrdHeadline {
    CrdPart part;

    GtkLabel *headline;
    GtkLabel *remark;
    GtkLabel *example;
    GtkWidget *deal_button;
    CrdExampleView *deal;
    GtkButton *cards_button;
    GtkWidget *working_button;
    GtkWidget *back_button;
    GtkWidget *pager;
    GtkAdjustment *list_page;
};

G_DEFINE_FINAL_TYPE(CrdHeadline, crd_headline, CRD_TYPE_PART)

static void on_list_page_changed(CrdHeadline *self)
{
    CrdView view = *crd_model_get_view(self->part.model);
    view.layout.first_listed = ((int)gtk_adjustment_get_value(self->list_page) - 1) *
                               crd_model_get_report(self->part.model)->listing.page_size;
    crd_model_set_view(self->part.model, &view);
}

static void show_pager(CrdHeadline *self, const CrdReport *report)
{
    const CrdListing *listing = &report->listing;
    const bool paged = crd_report_lists_cards(report) && listing->total > listing->page_size;
    gtk_widget_set_visible(self->pager, paged);
    if (!paged || !crd_model_is_answered(self->part.model))
        return;
    const int page = listing->first / listing->page_size + 1;
    const int n_pages = (listing->total + listing->page_size - 1) / listing->page_size;
    g_signal_handlers_block_by_func(self->list_page, on_list_page_changed, self);
    gtk_adjustment_configure(self->list_page, page, 1, n_pages, 1, MAX(1, n_pages / 20), 0);
    g_signal_handlers_unblock_by_func(self->list_page, on_list_page_changed, self);
}

/* What goes to the next line whole: the odds that end a headline, or else its last two words. */
static const char *ending_of(const CrdCaption *caption)
{
    const char *words = caption->headline;
    const CrdFigure odds = crd_format_second(caption->share);
    if (*odds.text && g_str_has_suffix(words, odds.text))
        return words + strlen(words) - strlen(odds.text);
    const char *last = strrchr(words, ' ');
    const char *before = last ? g_strrstr_len(words, last - words, " ") : NULL;
    return before ? before + 1 : words + strlen(words);
}

static char *markup_of(const CrdCaption *caption)
{
    const char *ending = ending_of(caption);
    g_autofree char *start = g_strndup(caption->headline, ending - caption->headline);
    return g_markup_printf_escaped(
        "<span size='%d%%' weight='bold'>%s</span>\u2002%s<span allow_breaks='false'>%s</span>",
        caption->is_list ? LONE_FIGURE_PERCENT : FIGURE_PERCENT, caption->figure, start, ending);
}

static char *markup_in_tone(const CrdTheme *theme, CrdTone tone, const char *figure)
{
    const CrdColor ink = crd_tone_ink(theme, tone);
    return g_markup_printf_escaped(
        "<span size='%d%%' weight='bold' allow_breaks='false' color='#%02x%02x%02xff'>%s</span>",
        FIGURE_PERCENT, (unsigned)(255 * ink.red), (unsigned)(255 * ink.green),
        (unsigned)(255 * ink.blue), figure);
}

static char *markup_of_rivals(GtkWidget *widget, const CrdCaption *caption)
{
    const CrdTheme theme = crd_screen_canvas(widget, 1).theme;
    const char *rival = strstr(caption->headline, caption->rival.figure);
    g_autofree char *first = markup_in_tone(&theme, caption->rival.first_tone, caption->figure);
    g_autofree char *between = g_markup_escape_text(caption->headline, rival - caption->headline);
    g_autofree char *second = markup_in_tone(&theme, caption->rival.tone, caption->rival.figure);
    g_autofree char *rest = g_markup_escape_text(rival + strlen(caption->rival.figure), -1);
    return g_strconcat(first, " ", between, second, rest, NULL);
}

static void show_words(GtkWidget *widget)
{
    CrdHeadline *self = CRD_HEADLINE(widget);
    const CrdReport *report = self->part.model ? crd_model_get_report(self->part.model) : NULL;
    if (!report)
        return;
    const CrdCaption *caption = &report->caption;
    g_autofree char *markup =
        caption->rival.figure ? markup_of_rivals(widget, caption) : markup_of(caption);
    gtk_label_set_markup(self->headline, markup);
}

/* Returns whether there is one, which then stands in for the button that lists the cards. */
static bool show_deal(CrdHeadline *self, CrdReport *report)
{
    const bool shown = report->example && !crd_report_solo(report);
    crd_example_view_show(self->deal, report);
    gtk_widget_set_visible(self->deal_button, shown);
    if (shown) {
        g_autofree char *words =
            g_strdup_printf(_("for example %s"), crd_chart_mark(report->example, 0)->name);
        crd_widget_set_description(self->deal_button, words);
    }
    return shown;
}

static void on_report(CrdHeadline *self)
{
    CrdReport *report = crd_model_get_report(self->part.model);
    const bool solo = crd_report_solo(report) != NULL;
    show_words(GTK_WIDGET(self));
    crd_widget_describe_terms(self, NULL, report->caption.headline);
    crd_label_show(self->remark, report->caption.remark);
    const bool has_deal = show_deal(self, report);

    g_autofree char *cards = crd_write_staged_symbols(&report->listing.example);
    g_autofree char *example = g_strdup_printf(_("for example %s"), cards);
    gtk_label_set_text(self->example, example);
    gtk_widget_set_visible(GTK_WIDGET(self->example), !solo && *cards);
    if (report->listing.invitation)
        gtk_button_set_label(self->cards_button, report->listing.invitation);
    gtk_widget_set_visible(GTK_WIDGET(self->cards_button),
                           !solo && !has_deal && report->listing.total > 0);
    gtk_widget_set_visible(self->working_button, !solo && report->offers_working);
    gtk_widget_set_visible(self->back_button, solo);
    show_pager(self, report);
}

static void crd_headline_start(CrdPart *part)
{
    crd_part_follow(part, "report", G_CALLBACK(on_report));
    crd_screen_watch(GTK_WIDGET(part), show_words);
}

static void crd_headline_class_init(CrdHeadlineClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.start = crd_headline_start;
    g_type_ensure(CRD_TYPE_EXAMPLE_VIEW);
    g_type_ensure(CRD_TYPE_PRECISION_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "headline.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdHeadline, headline);
    gtk_widget_class_bind_template_child(widget_class, CrdHeadline, remark);
    gtk_widget_class_bind_template_child(widget_class, CrdHeadline, example);
    gtk_widget_class_bind_template_child(widget_class, CrdHeadline, deal_button);
    gtk_widget_class_bind_template_child(widget_class, CrdHeadline, deal);
    gtk_widget_class_bind_template_child(widget_class, CrdHeadline, cards_button);
    gtk_widget_class_bind_template_child(widget_class, CrdHeadline, working_button);
    gtk_widget_class_bind_template_child(widget_class, CrdHeadline, back_button);
    gtk_widget_class_bind_template_child(widget_class, CrdHeadline, pager);
    gtk_widget_class_bind_template_child(widget_class, CrdHeadline, list_page);
    gtk_widget_class_bind_template_callback(widget_class, on_list_page_changed);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void crd_headline_init(CrdHeadline *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
