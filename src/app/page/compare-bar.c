#include "app/page/compare-bar.h"

#include "app/chart/screen.h"
#include "app/window-actions.h"

#include <glib/gi18n.h>

#define CRD_TYPE_COMPARE_BAR (crd_compare_bar_get_type())
G_DECLARE_FINAL_TYPE(CrdCompareBar, crd_compare_bar, CRD, COMPARE_BAR, AdwBin)

struct _CrdCompareBar {
    AdwBin parent_instance;
    GtkLabel *pinned_question;
    GtkLabel *compare_legend;
    GtkLabel *compare_advice;
    GtkLabel *compared_figures;
    GtkLabel *difference;
};

G_DEFINE_FINAL_TYPE(CrdCompareBar, crd_compare_bar, ADW_TYPE_BIN)

static void crd_compare_bar_class_init(CrdCompareBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/cardinality/Cardinality/compare-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdCompareBar, pinned_question);
    gtk_widget_class_bind_template_child(widget_class, CrdCompareBar, compare_legend);
    gtk_widget_class_bind_template_child(widget_class, CrdCompareBar, compare_advice);
    gtk_widget_class_bind_template_child(widget_class, CrdCompareBar, compared_figures);
    gtk_widget_class_bind_template_child(widget_class, CrdCompareBar, difference);
}

static void append_swatch(GString *markup, const char *sign, CrdColor color, const char *meaning)
{
    g_autofree char *item = g_markup_printf_escaped(
        "<span color='#%02x%02x%02x'>%s</span>\u00a0%s\u2002 ", (unsigned)(255 * color.red),
        (unsigned)(255 * color.green), (unsigned)(255 * color.blue), sign, meaning);
    g_string_append(markup, item);
}

/* One legend serves every chart of the page. */
static void write_legend(GtkWidget *legend)
{
    const CrdTheme theme = crd_screen_canvas(legend, 1).theme;
    g_autoptr(GString) markup = g_string_new(NULL);
    g_autofree char *points = g_markup_escape_text(_("pt: percentage points"), -1);
    append_swatch(markup, "■", theme.base, _("pinned →"));
    append_swatch(markup, "■", theme.tones[CRD_TONE_ACCENT], _("now"));
    append_swatch(markup, "▲", theme.tones[CRD_TONE_MORE], _("+ higher"));
    append_swatch(markup, "▼", theme.tones[CRD_TONE_LESS], _("− lower"));
    gtk_label_set_markup(GTK_LABEL(legend), g_string_append(markup, points)->str);
}

static void crd_compare_bar_init(CrdCompareBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    write_legend(GTK_WIDGET(self->compare_legend));
    crd_screen_watch(GTK_WIDGET(self->compare_legend), write_legend);
}

/* What stands in the legend's place while there is no difference to explain; or NULL. */
static const char *advice_for(const CrdReport *report)
{
    if (crd_scenario_counts_alike(&report->scenario, &report->pinned->scenario))
        return _("Now change the cards, a range, the filter, the street or the deck.");
    return report->contrast.question ? NULL : _("Only the range grid is compared here.");
}

/* A label shapes its text again even when it is the same. */
static void set_text(GtkLabel *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(label), text))
        gtk_label_set_text(label, text);
}

static void show_contrast(CrdCompareBar *self, const CrdReport *report)
{
    const CrdContrast *contrast =
        report->contrast.question ? &report->contrast : &report->grid->caption.contrast;
    g_autofree char *question = g_strdup_printf(_("Pinned: %s"), contrast->question);
    set_text(self->pinned_question, question);
    const char *advice = advice_for(report);
    set_text(self->compare_advice, advice ? advice : "");
    gtk_widget_set_visible(GTK_WIDGET(self->compare_advice), advice != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->compare_legend), !advice);
    set_text(self->compared_figures, contrast->figures);
    set_text(self->difference, contrast->difference);
    g_autofree char *whole = g_strjoin("\n", contrast->question, contrast->answer, NULL);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->pinned_question), whole);
}

static void on_report(AdwBin *holder, CrdModel *model)
{
    const CrdReport *report = crd_model_get_report(model);
    gtk_widget_set_visible(GTK_WIDGET(holder), report->pinned != NULL);
    if (!report->pinned)
        return;
    if (!adw_bin_get_child(holder))
        adw_bin_set_child(holder, g_object_new(CRD_TYPE_COMPARE_BAR, NULL));
    show_contrast(CRD_COMPARE_BAR(adw_bin_get_child(holder)), report);
}

static const char dropped_key[] = "crd-dropped-pin";

/* A pinned scenario that is not also the present one can be had back from the toast. */
static void replace_pinned(CrdWindow *window, const CrdScenario *pinned, const char *message)
{
    CrdModel *model = crd_window_get_model(window);
    const CrdScenario *old = crd_model_get_pinned(model);
    if (old && !crd_scenario_equal(old, crd_model_get_scenario(model))) {
        g_object_set_data_full(G_OBJECT(window), dropped_key, crd_scenario_dup(old),
                               (GDestroyNotify)crd_scenario_free);
        crd_window_tell(window, message);
        crd_window_offer(window, _("Bring It Back"), "win.compare-restore");
    }
    crd_model_set_pinned(model, pinned);
}

static void toggle(GSimpleAction *action, GVariant *parameter, void *window)
{
    CrdModel *model = crd_window_get_model(window);
    replace_pinned(window, crd_model_get_pinned(model) ? NULL : crd_model_get_scenario(model),
                   _("The pinned scenario was put away"));
}

static void pin_again(GSimpleAction *action, GVariant *parameter, void *window)
{
    replace_pinned(window, crd_model_get_scenario(crd_window_get_model(window)),
                   _("The pinned scenario was replaced"));
}

static void restore(GSimpleAction *action, GVariant *parameter, void *window)
{
    const CrdScenario *dropped = g_object_get_data(window, dropped_key);
    if (dropped)
        crd_model_set_pinned(crd_window_get_model(window), dropped);
}

static void swap(GSimpleAction *action, GVariant *parameter, void *window)
{
    CrdModel *model = crd_window_get_model(window);
    g_autoptr(CrdScenario) present = crd_scenario_dup(crd_model_get_scenario(model));
    g_autoptr(CrdScenario) pinned = crd_scenario_dup(crd_model_get_pinned(model));
    if (pinned && crd_model_edit(model, pinned, NULL, NULL))
        crd_model_set_pinned(model, present);
}

static void follow_model(CrdWindow *window)
{
    CrdModel *model = crd_window_get_model(window);
    const CrdScenario *pinned = crd_model_get_pinned(model);
    const bool differ = pinned && !crd_scenario_equal(pinned, crd_model_get_scenario(model));
    crd_action_set_state(window, "compare", g_variant_new_boolean(pinned != NULL));
    crd_action_set_enabled(window, "compare-swap", differ);
    crd_action_set_enabled(window, "compare-again", differ);
}

GtkWidget *crd_compare_bar_new(CrdWindow *window)
{
    static const GActionEntry actions[] = {
        {.name = "compare", .activate = toggle, .state = "false"},
        {.name = "compare-again", .activate = pin_again},
        {.name = "compare-swap", .activate = swap},
        {.name = "compare-restore", .activate = restore},
    };
    CrdModel *model = crd_window_get_model(window);
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
    g_signal_connect_swapped(model, "changed", G_CALLBACK(follow_model), window);
    follow_model(window);

    GtkWidget *holder = g_object_new(ADW_TYPE_BIN, "visible", FALSE, NULL);
    g_signal_connect_object(model, "report", G_CALLBACK(on_report), holder, G_CONNECT_SWAPPED);
    return holder;
}
