/* The flags of the hits command. */
#pragma once

#include "report/page.h"

bool crd_hits_read_to(const char *text, const CrdScenario *scenario, CrdView *view, GError **error);
bool crd_hits_read_beside_flag(const char *text, const CrdScenario *scenario, CrdView *view,
                               GError **error);
/* It follows --to, whose street the hands are then of. */
bool crd_hits_read_hands(const char *text, const CrdScenario *scenario, CrdView *view,
                         GError **error);
bool crd_hits_read_draws(const char *text, const CrdScenario *scenario, CrdView *view,
                         GError **error);

bool crd_hits_show_by(CrdView *view, const CrdScenario *scenario, const char *by, GError **error);
bool crd_hits_check_command(const CrdCommand *command, GError **error);
