#include "app/page/compare-bar.h"

#include "app/chart/screen.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"

#include <glib/gi18n.h>

struct _CrdCompareBar {
    CrdPart part;
    CrdScenario *unpinned; /* the last one that the toast offered to bring back */
    GtkLabel *pinned_question;
    GtkLabel *compare_legend;
    GtkLabel *compare_advice;
    GtkLabel *compared_figures;
    GtkLabel *difference;
};

G_DEFINE_FINAL_TYPE(CrdCompareBar, crd_compare_bar, CRD_TYPE_PART)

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

/* What stands in the legend's place while there is no difference to explain; or NULL. */
static const char *advice_for(const CrdReport *report)
{
    if (crd_scenario_counts_alike(&report->scenario, &report->pinned->scenario))
        return _("Now change the cards, a range, the filter, the street or the deck.");
    return report->caption.contrast.question ? NULL : _("Only the range grid is compared here.");
}

static void on_report(CrdCompareBar *self)
{
    const CrdReport *report = crd_model_get_report(self->part.model);
    gtk_widget_set_visible(GTK_WIDGET(self), report->pinned != NULL);
    if (!report->pinned)
        return;
    const CrdContrast *contrast = report->caption.contrast.question
                                      ? &report->caption.contrast
                                      : &report->grid->caption.contrast;
    g_autofree char *question = g_strdup_printf(_("Pinned: %s"), contrast->question);
    crd_label_show(self->pinned_question, question);
    const char *advice = advice_for(report);
    crd_label_show(self->compare_advice, advice);
    gtk_widget_set_visible(GTK_WIDGET(self->compare_legend), !advice);
    crd_label_show(self->compared_figures, contrast->figures);
    crd_label_show(self->difference, contrast->difference);
    g_autofree char *whole = g_strjoin("\n", contrast->question, contrast->answer, NULL);
    crd_widget_set_tooltip(self->pinned_question, whole);
}

/* A pinned scenario that is not also the present one can be had back from the toast. */
static void replace_pinned(CrdPart *part, const CrdScenario *pinned, const char *message)
{
    CrdModel *model = crd_part_model(part);
    const CrdScenario *old = crd_model_get_pinned(model);
    if (old && !crd_scenario_equal(old, crd_model_get_scenario(model))) {
        crd_scenario_free(CRD_COMPARE_BAR(part)->unpinned);
        CRD_COMPARE_BAR(part)->unpinned = crd_scenario_dup(old);
        crd_tell(part, "%s", message);
        crd_toast_offer(part, _("Bring It Back"), "win.compare-restore");
    }
    crd_model_set_pinned(model, pinned);
}

static void toggle(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdModel *model = crd_part_model(part);
    replace_pinned(part, crd_model_get_pinned(model) ? NULL : crd_model_get_scenario(model),
                   _("The pinned scenario was put away"));
}

static void pin_again(GSimpleAction *action, GVariant *parameter, void *part)
{
    replace_pinned(part, crd_model_get_scenario(crd_part_model(part)),
                   _("The pinned scenario was replaced"));
}

static void restore(GSimpleAction *action, GVariant *parameter, void *part)
{
    const CrdScenario *dropped = CRD_COMPARE_BAR(part)->unpinned;
    if (dropped)
        crd_model_set_pinned(crd_part_model(part), dropped);
}

static void swap(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdModel *model = crd_part_model(part);
    g_autoptr(CrdScenario) present = crd_scenario_dup(crd_model_get_scenario(model));
    g_autoptr(CrdScenario) pinned = crd_scenario_dup(crd_model_get_pinned(model));
    if (pinned && crd_model_edit(model, pinned, NULL, NULL))
        crd_model_set_pinned(model, present);
}

static void follow_model(CrdPart *part)
{
    CrdModel *model = crd_part_model(part);
    const CrdScenario *pinned = crd_model_get_pinned(model);
    const bool differ = pinned && !crd_scenario_equal(pinned, crd_model_get_scenario(model));
    crd_part_set_action_state(part, "compare", g_variant_new_boolean(pinned != NULL));
    crd_part_enable_action(part, "compare-swap", differ);
    crd_part_enable_action(part, "compare-again", differ);
}

static void crd_compare_bar_start(CrdPart *part)
{
    static const GActionEntry actions[] = {
        {.name = "compare", .activate = toggle, .state = "false"},
        {.name = "compare-again", .activate = pin_again},
        {.name = "compare-swap", .activate = swap},
        {.name = "compare-restore", .activate = restore},
    };
    crd_part_add_actions(part, actions, G_N_ELEMENTS(actions));
    crd_part_follow(part, "changed", G_CALLBACK(follow_model));
    crd_part_follow(part, "report", G_CALLBACK(on_report));
}

static void crd_compare_bar_finalize(GObject *object)
{
    crd_scenario_free(CRD_COMPARE_BAR(object)->unpinned);
    G_OBJECT_CLASS(crd_compare_bar_parent_class)->finalize(object);
}

static void crd_compare_bar_class_init(CrdCompareBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.start = crd_compare_bar_start;
    G_OBJECT_CLASS(class)->finalize = crd_compare_bar_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "compare-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdCompareBar, pinned_question);
    gtk_widget_class_bind_template_child(widget_class, CrdCompareBar, compare_legend);
    gtk_widget_class_bind_template_child(widget_class, CrdCompareBar, compare_advice);
    gtk_widget_class_bind_template_child(widget_class, CrdCompareBar, compared_figures);
    gtk_widget_class_bind_template_child(widget_class, CrdCompareBar, difference);
}

static void crd_compare_bar_init(CrdCompareBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    write_legend(GTK_WIDGET(self->compare_legend));
    crd_screen_watch(GTK_WIDGET(self->compare_legend), write_legend);
}
