#include "notation/history-flags.h"

#include "config.h"
#include "notation/flag.h"
#include "notation/hand-scenario.h"
#include "notation/scenario-names.h"

#include <glib/gi18n.h>

void crd_history_flags_add_to(CrdHistoryFlags *flags, GOptionContext *context)
{
    const GOptionArg bytes = G_OPTION_ARG_FILENAME_ARRAY;
    const GOptionEntry entries[] = {
        {"history", 0, 0, bytes, &flags->file,
         N_("Start from a PokerStars or GGPoker hand history, which the other flags override"),
         N_("FILE")},
        {"hand", 0, 0, bytes, &flags->hand, N_("Which hand of the history, from 1"), "N"},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

void crd_history_flags_clear(CrdHistoryFlags *flags)
{
    g_clear_pointer(&flags->file, g_strfreev);
    g_clear_pointer(&flags->hand, g_strfreev);
    g_clear_pointer(&flags->read, crd_hand_history_unref);
}

static bool choose_hand(CrdHistoryFlags *flags, const char *number, CrdPlayedHand *hand,
                        GPtrArray *notices, GError **error)
{
    flags->index = crd_hand_history_first_readable(flags->read);
    if ((number && !crd_hand_history_find(flags->read, number, &flags->index, error)) ||
        !crd_hand_history_get(flags->read, flags->index, hand, error))
        return crd_flag_fail("hand", NULL, error);
    g_autoptr(GError) fault = NULL;
    if (!number && !crd_hand_history_get(flags->read, 0, &(CrdPlayedHand){0}, &fault))
        g_ptr_array_add(notices,
                        g_strdup_printf(_("The first hand is passed over: %s."), fault->message));
    const guint length = crd_hand_history_length(flags->read);
    if (!number && length > 1)
        g_ptr_array_add(notices,
                        g_strdup_printf(_("This is hand %u of %u. Choose another with --hand."),
                                        flags->index + 1, length));
    if (hand->doubtful_line)
        g_ptr_array_add(notices, crd_hand_doubt_notice(hand));
    return true;
}

bool crd_history_flags_apply(CrdHistoryFlags *flags, const char *street, CrdScenario *scenario,
                             GPtrArray *notices, GError **error)
{
    const char *path = NULL;
    const char *number = NULL;
    if (!crd_flag_value("history", flags->file, &path, error) ||
        !crd_flag_value("hand", flags->hand, &number, error))
        return false;
    if (!path)
        return !number || crd_fail(error, _("--hand chooses among the hands of a --history"));
    if (!flags->read)
        flags->read = crd_hand_history_read(path, error);
    if (!flags->read)
        return crd_flag_fail("history", NULL, error);
    CrdPlayedHand hand = {0};
    if (!choose_hand(flags, number, &hand, notices, error))
        return false;

    CrdStreet wanted = MAX(hand.last_round, CRD_FLOP);
    if (street && !crd_read_street(street, &wanted, error))
        return crd_flag_fail("street", street, error);
    if (hand.last_round == CRD_PREFLOP)
        g_ptr_array_add(notices, g_strdup(_("No flop was dealt. The seats are those who were in at "
                                            "your last decision, or else at the hand’s last.")));
    else if ((int)wanted > hand.last_round)
        g_ptr_array_add(notices, g_strdup(_("The hand ended before this street. The seats are "
                                            "those of its last round of betting.")));
    g_auto(CrdHandNotes) notes = {0};
    crd_hand_notes_take(&notes, &hand, scenario);
    crd_hand_lay_out(&hand, (CrdHandMoment){.round = MIN((int)wanted, hand.last_round)}, &notes,
                     scenario);
    return true;
}
