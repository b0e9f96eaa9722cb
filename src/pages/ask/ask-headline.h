#pragma once

#include "report/report.h"

/* Returns whether there is an answer to chart. If not, the page has a chart that says why. */
bool crd_ask_compose_headline(CrdReport *report);
