#include "cli/commands.h"
#include "cli/output.h"
#include "config.h"
#include "notation/range-reader.h"
#include "notation/range-writer.h"
#include "notation/scenario-flags.h"
#include "notation/scenario-names.h"
#include "notation/text.h"

#include <glib/gi18n.h>

bool crd_run_range_command(GStrv *arguments, GError **error)
{
    g_auto(GStrv) decks = NULL;
    g_auto(GStrv) dialects = NULL;
    const GOptionEntry entries[] = {
        {"to", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &dialects, N_("The notation to write"),
         "plain|pio|flopzilla|combos|texassolver"},
        {"deck", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &decks,
         N_("52 cards, or the 36 from six to ace"), "full|short"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(_("range TEXT|@FILE"));
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);

    const char *deck_name = NULL;
    const char *dialect_name = NULL;
    CrdDeck deck = CRD_DECK_FULL;
    CrdDialect dialect = CRD_DIALECT_PLAIN;
    if (!crd_parse_flags(context, arguments, error) ||
        !crd_flag_value("deck", decks, &deck_name, error) ||
        !crd_flag_value("to", dialects, &dialect_name, error))
        return false;
    if (deck_name && !crd_read_deck(deck_name, &deck, error))
        return crd_flag_fail("deck", NULL, error);
    if (dialect_name && !crd_read_dialect(dialect_name, &dialect, error))
        return crd_flag_fail("to", NULL, error);
    if (g_strv_length(*arguments) != 2)
        return crd_fail(
            error, _("Give one range, as TEXT or @FILE. Put quotes round one that has spaces"));

    const char *argument = (*arguments)[1];
    g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(CrdWrittenRange) range = crd_read_range_argument(argument, deck, notices, error);
    if (!range) {
        crd_error_locate(error, "range", argument);
        return false;
    }
    crd_describe_losses(&range->range, deck, dialect, notices);
    crd_output_notices(notices);
    g_autofree char *text = crd_write_range(&range->range, deck, dialect);
    /* TexasSolver would take a line end for a part of the last hand. */
    g_autofree char *line = g_strconcat(text, dialect == CRD_DIALECT_TEXASSOLVER ? "" : "\n", NULL);
    return crd_output_text(NULL, line, error);
}
