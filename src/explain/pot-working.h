/* The workings of pot odds. Each takes the name of its figure. */
#pragma once

#include "core/pot-odds.h"
#include "explain/working.h"

/* The bet ÷ the pot after the calls. */
CrdWorking *crd_price_working(CrdStakes stakes, const char *name);
/* The pot ÷ the pot after the bet. */
CrdWorking *crd_defence_working(CrdStakes stakes, const char *name);

/* With the margin of an estimated equity, on the scale of the pot. */
CrdCount crd_call_value_at(CrdStakes stakes, CrdShare equity);
CrdWorking *crd_call_value_working(CrdStakes stakes, CrdShare equity, const char *name);

/* Some live combos as a share of others, which `whole_words` names. */
CrdWorking *crd_combos_share_working(CrdShare share, const char *name, const char *whole_words);
