#pragma once

#include "report.h"

extern const CrdPageInfo crd_equity_page;
