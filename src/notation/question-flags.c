#include "notation/question-flags.h"

#include "config.h"
#include "notation/flag.h"
#include "notation/scenario-names.h"
#include "notation/text.h"

#include <glib/gi18n.h>

/* The least takes some 10¹⁰ deals. Past the most, an estimate says nothing. */
#define LEAST_MARGIN 0.00001
#define MOST_MARGIN 0.1

void crd_question_flags_add_to(CrdQuestionFlags *flags, unsigned asks, GOptionContext *context)
{
    const GOptionArg bytes = G_OPTION_ARG_FILENAME_ARRAY;
    const struct {
        CrdAsks asks;
        GOptionEntry entry;
    } all[] = {
        {CRD_ASKS_PLAYER,
         {"player", 0, 0, bytes, &flags->player, N_("Whose hands to look at"), "opponent|you|N"}},
        {CRD_ASKS_ALL_RANGES,
         {"all-ranges", 0, 0, G_OPTION_ARG_NONE, &flags->all_ranges,
          N_("Count whole deals, so that the other seats’ ranges remove cards"), NULL}},
        {CRD_ASKS_PRECISION,
         {"method", 0, 0, bytes, &flags->method,
          N_("How to count deals; “auto” is exact unless that is slow"), "auto|exact|estimate"}},
        {CRD_ASKS_PRECISION,
         {"margin", 0, 0, bytes, &flags->margin,
          N_("How close an estimate must come, as a share of 1 (0.0005)"), "X"}},
        {CRD_ASKS_SEED,
         {"seed", 0, 0, bytes, &flags->seed, N_("The seed of an estimate (1)"), "S"}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++) {
        const GOptionEntry entries[] = {all[i].entry, G_OPTION_ENTRY_NULL};
        if (asks & all[i].asks)
            g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    }
}

bool crd_question_flags_are_empty(const CrdQuestionFlags *flags)
{
    return !flags->player && !flags->all_ranges && !flags->method && !flags->margin && !flags->seed;
}

void crd_question_flags_clear(CrdQuestionFlags *flags)
{
    g_strfreev(flags->player);
    g_strfreev(flags->method);
    g_strfreev(flags->margin);
    g_strfreev(flags->seed);
    *flags = (CrdQuestionFlags){0};
}

bool crd_question_flags_read_player(const CrdQuestionFlags *flags, const CrdScenario *scenario,
                                    CrdSeat *seat, GError **error)
{
    const char *text = NULL;
    if (!crd_flag_value("player", flags->player, &text, error))
        return false;
    return !text || (crd_read_seat(text, seat, error) && crd_check_seat(scenario, *seat, error)) ||
           crd_flag_fail("player", NULL, error);
}

bool crd_read_seed(const char *text, uint32_t *seed, GError **error)
{
    guint64 number = 0;
    if (!crd_read_whole_number(text, 0, UINT32_MAX, &number, error))
        return false;
    *seed = (uint32_t)number;
    return true;
}

/* A share of 1, or a percentage with its sign. */
static bool read_margin(const char *text, double *margin, GError **error)
{
    if (!crd_text_check_encoding(text, error))
        return false;
    g_autofree char *number = g_strdelimit(g_strstrip(g_strdup(text)), ",", '.');
    char *end = NULL;
    double value = g_ascii_strtod(number, &end);
    const char *unit = crd_text_skip_space(end);
    if (crd_text_take(&unit, "%"))
        value /= 100;
    if (!*unit && value >= LEAST_MARGIN * (1 - 1e-9) && value <= MOST_MARGIN) {
        *margin = value;
        return true;
    }
    g_autofree char *excerpt = crd_text_excerpt_all(text);
    return crd_fail(error,
                    _("“%s” is not a margin from %s to %s. It is a share of 1, so 0.001 is a tenth "
                      "of a percentage point. For no margin at all, give --method exact"),
                    excerpt, G_STRINGIFY(LEAST_MARGIN), G_STRINGIFY(MOST_MARGIN));
}

bool crd_question_flags_read_precision(const CrdQuestionFlags *flags, CrdPrecision *precision,
                                       GError **error)
{
    static const char *const methods[] = {"auto", "exact", "estimate", NULL};
    const char *method = NULL;
    const char *margin = NULL;
    const char *seed = NULL;
    if (!crd_flag_value("method", flags->method, &method, error) ||
        !crd_flag_value("margin", flags->margin, &margin, error) ||
        !crd_flag_value("seed", flags->seed, &seed, error))
        return false;
    if (method && !crd_text_choose(method, methods, &precision->method, error))
        return crd_flag_fail("method", NULL, error);
    if (margin && !read_margin(margin, &precision->margin, error))
        return crd_flag_fail("margin", NULL, error);
    return !seed || crd_read_seed(seed, &precision->seed, error) ||
           crd_flag_fail("seed", NULL, error);
}
