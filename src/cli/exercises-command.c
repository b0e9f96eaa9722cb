#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/worksheet-flags.h"
#include "notation/flag.h"
#include "notation/question-flags.h"
#include "notation/text.h"
#include "teach/exercises/quiz.h"

#include <glib/gi18n.h>

typedef struct {
    GStrv sheets;
    GStrv questions;
    GStrv seed;
    gboolean no_key;
} Flags;

static void flags_clear(Flags *flags)
{
    g_strfreev(flags->sheets);
    g_strfreev(flags->questions);
    g_strfreev(flags->seed);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flags, flags_clear)

static char *list_topics(void)
{
    GString *text = g_string_new(NULL);
    for (int topic = 0; topic < CRD_N_TOPICS; topic++)
        g_string_append_printf(text, "%-11s %s\n", crd_topic_info(topic)->name,
                               _(crd_topic_info(topic)->title));
    g_string_append_printf(text, "%-11s %s\n", CRD_MIXED_TOPICS, _("Mixed exercises"));
    return g_string_free(text, FALSE);
}

static void append_questions(GString *text, const CrdHandout *handout, guint sheet)
{
    for (guint i = 0; i < crd_handout_n_problems(handout, sheet); i++) {
        const CrdProblem *problem = crd_handout_problem(handout, sheet, i);
        g_string_append_printf(text, "%2u. %s\n    %s\n", i + 1, problem->text, problem->question);
    }
}

static void append_answers(GString *text, const CrdHandout *handout, guint sheet)
{
    for (guint i = 0; i < crd_handout_n_problems(handout, sheet); i++) {
        const CrdProblem *problem = crd_handout_problem(handout, sheet, i);
        g_string_append_printf(text, "%2u. %s\n", i + 1, problem->answer);
        if (*problem->working)
            g_string_append_printf(text, "    %s\n", problem->working);
    }
}

static void append_sheets(GString *text, const CrdHandout *handout, const char *title,
                          void (*append)(GString *, const CrdHandout *, guint))
{
    for (guint sheet = 0; sheet < handout->sheets->len; sheet++) {
        g_string_append_printf(text, "%s%s", text->len > 0 ? "\n" : "", title);
        if (handout->sheets->len > 1)
            g_string_append_printf(g_string_append(text, " · "), _("Sheet %u"), sheet + 1);
        append(g_string_append_c(text, '\n'), handout, sheet);
    }
}

static bool output_text(const CrdHandout *handout, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    append_sheets(text, handout, handout->title, append_questions);
    if (handout->answers == CRD_ANSWERS_IN_KEY)
        append_sheets(text, handout, _("Answer key"), append_answers);
    return crd_output_text(NULL, text->str, error);
}

/* Leaves `number` alone without the flag. */
static bool read_number(const char *flag, GStrv uses, int most, int *number, GError **error)
{
    const char *text = NULL;
    guint64 value = 0;
    if (!crd_flag_value(flag, uses, &text, error))
        return false;
    if (text && !g_ascii_string_to_unsigned(text, 10, 1, most, &value, NULL)) {
        crd_fail(error, _("give a whole number from 1 to %d"), most);
        return crd_flag_fail(flag, NULL, error);
    }
    *number = text ? (int)value : *number;
    return true;
}

static bool read_set(const Flags *flags, GStrv topics, CrdClassSet *set, GError **error)
{
    g_autofree char *names = g_strjoinv(",", topics);
    const char *seed = NULL;
    *set = (CrdClassSet){.seed = CRD_DEFAULT_PRECISION.seed,
                         .n_sheets = 1,
                         .n_questions = CRD_USUAL_QUESTIONS,
                         .with_key = !flags->no_key};
    return crd_read_topics(names, &set->topics, error) &&
           read_number("sheets", flags->sheets, CRD_MOST_SHEETS, &set->n_sheets, error) &&
           read_number("questions", flags->questions, CRD_MOST_QUESTIONS, &set->n_questions,
                       error) &&
           crd_flag_value("seed", flags->seed, &seed, error) &&
           (!seed || crd_read_seed(seed, &set->seed, error) || crd_flag_fail("seed", NULL, error));
}

static CrdHandout *make_handout(const CrdClassSet *set, GError **error)
{
    CrdJob job = {0};
    G_GNUC_UNUSED g_autoptr(CrdProgress) progress = crd_progress_start(&job);
    return crd_class_set_handout(set, &job, error);
}

bool crd_run_exercises_command(GStrv *arguments, GError **error)
{
    g_autoptr(GOptionContext) context = g_option_context_new(_("exercises [TOPIC…]"));
    g_auto(Flags) flags = {0};
    g_auto(CrdWorksheetFlags) worksheet = {0};
    const GOptionEntry entries[] = {
        {"sheets", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags.sheets,
         _("How many different sheets; 1 by default"), "N"},
        {"questions", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags.questions,
         _("How many questions on each; 8 by default"), "N"},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags.seed,
         _("The same seed gives the same questions; 1 by default"), "N"},
        {"no-key", 0, 0, G_OPTION_ARG_NONE, &flags.no_key, _("Leave the answer key out"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, NULL);
    crd_worksheet_flags_add_to(&worksheet, context);
    const bool is_bare = g_strv_length(*arguments) == 1;
    if (!crd_parse_flags(context, arguments, error) || !crd_worksheet_flags_read(&worksheet, error))
        return false;
    if (!(*arguments)[1]) {
        g_autofree char *topics = list_topics();
        return is_bare ? crd_output_text(NULL, topics, error)
                       : crd_fail(error, "%s\n%s", _("Name a topic."), g_strchomp(topics));
    }
    CrdClassSet set;
    if (!read_set(&flags, *arguments + 1, &set, error))
        return false;
    g_autoptr(CrdHandout) handout = make_handout(&set, error);
    return handout && (worksheet.path ? crd_output_worksheet(&worksheet, handout, error)
                                      : output_text(handout, error));
}
