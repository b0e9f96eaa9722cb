#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "notation/calculator.h"
#include "notation/text.h"

#include <glib/gi18n.h>

/* It has no flags, so an expression may start with a minus, or come as several arguments. */
bool crd_run_count_command(GStrv *arguments, GError **error)
{
    char **words = *arguments + 1;
    if (*words && (g_str_equal(*words, "--help") || g_str_equal(*words, "-h")))
        return crd_output_text(NULL,
                               _("Usage: cardinality-cli count EXPRESSION\nPrints the exact value "
                                 "of numbers with + - * / ^ ! C(n,k) P(n,k) and brackets.\n"),
                               error);

    g_autofree char *text = g_strjoinv(" ", words + (*words && g_str_equal(*words, "--")));
    g_auto(MP_RAT) value;
    mpq_init(&value);
    CrdJob job = {0};
    CrdProgress *progress = crd_progress_start(&job);
    const bool has_value = crd_calculate(text, &value, &job, error);
    g_clear_pointer(&progress, crd_progress_end);
    if (!has_value) {
        crd_error_locate(error, "count", text);
        return false;
    }
    g_autofree char *digits = crd_write_exact(&value);
    g_autofree char *line = g_strconcat(digits, "\n", NULL);
    return crd_output_text(NULL, line, error);
}
