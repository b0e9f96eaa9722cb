#pragma once

#include "report/report.h"

/* Gives the report its caption. False if it has a fault in place of an answer. */
bool crd_boards_compose_headline(CrdReport *report);
