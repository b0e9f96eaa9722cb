#include "app/welcome/invitations.h"

#include "app/widgets/widget.h"

#include <glib/gi18n.h>

const CrdInvitation crd_invitations[] = {
    {"kings-meet-aces",
     N_("You hold two kings at a table of nine. How often does someone have aces?"),
     N_("A scene for a story"), .cards = "KsKh AdAc"},
    {"second-ace", N_("At least one of your two cards is an ace. How often are both?"),
     N_("Conditional probability"), .cards = "AsAh"},
    {"bridge-hearts", N_("How many hearts are there in a bridge hand of 13 cards?"),
     N_("A distribution and its mean"), .chart = "split"},
    {"five-cards", N_("How rare is each hand of five cards?"), N_("Counting with combinations"),
     .cards = "QsQhQd7c7s"},
    {"fifth-heart", N_("You have four hearts, and two cards to come. Will a fifth arrive?"),
     N_("At least one"), .cards = "AhKh Qh7h2c ??"},
    {"ace-king-or-queens", N_("Ace-king against two queens: who wins more often?"),
     N_("Every way that the cards can fall"), .cards = "AsKh QdQc"},
};
const int crd_n_invitations = G_N_ELEMENTS(crd_invitations);

const CrdInvitation *crd_invitation_find(const char *name)
{
    for (int i = 0; i < crd_n_invitations; i++) {
        if (g_str_equal(crd_invitations[i].name, name))
            return &crd_invitations[i];
    }
    return NULL;
}

CrdScenarioFile crd_invitation_contents(const CrdInvitation *invitation)
{
    g_autofree char *path =
        g_strconcat(CRD_RESOURCES "questions/", invitation->name, ".cardinality", NULL);
    CrdScenarioFile contents = crd_scenario_file_blank(CRD_DEFAULT_PAGE);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) json = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
    if (!json || !crd_scenario_file_parse(g_bytes_get_data(json, NULL), &contents, &error))
        g_error("The question %s does not read: %s", invitation->name, error->message);
    return contents;
}
