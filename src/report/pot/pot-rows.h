/* What the two charts of pot odds are made of. */
#pragma once

#include "core/pot-odds.h"
#include "report/pot/pot-chart.h"

#define CRD_POT_EQUITY_KEY "equity"
#define CRD_POT_VALUE_KEY "call-value"
#define CRD_POT_GOING_ON_KEY "goes-on"

CrdStakes crd_report_stakes(const CrdReport *report);

/* The value of a call is no share, so its mark has a part and no whole. This writes that part:
 * +22.5, 0, ≈ −3.1 ± 0.2. */
CrdFigure crd_format_chips(CrdShare chips);

/* The report owns it, and it has no marks yet. */
CrdChart *crd_report_add_pot_chart(CrdReport *report, CrdPlace place);

CrdMark *crd_pot_add_row(CrdChart *chart, const char *key, CrdPotFigure figure, const char *label);
void crd_pot_give_share(CrdMark *mark, CrdShare share, CrdTone tone);
/* A demand is a share that the stakes ask for, as some chips ÷ others. Returns it. */
CrdShare crd_pot_give_demand(CrdChart *chart, CrdMark *mark, double part, double whole);
void crd_pot_set_against(CrdMark *mark, CrdShare demand, const CrdReport *report);
